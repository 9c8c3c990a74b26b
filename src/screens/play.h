/* The former names of screens/app.h, for the editor, which still uses them. */
#ifndef SKERRY_SCREENS_PLAY_H
#define SKERRY_SCREENS_PLAY_H

#include "screens/app.h"

typedef Viewer Play;
typedef ViewerSettings PlaySettings;

#define play_app viewer_app
#define play_close viewer_close

#endif
