/* The title screen. */
#ifndef SKERRY_SCREENS_TITLE_H
#define SKERRY_SCREENS_TITLE_H

#include "screens/viewer.h"

extern const ScreenType title_screen;

#endif
