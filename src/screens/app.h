/* A viewer as an App for the loop. It keeps the screens in step with the match. */
#ifndef SKERRY_SCREENS_APP_H
#define SKERRY_SCREENS_APP_H

#include "screens/viewer.h"
#include "term/loop.h"

App viewer_app(Viewer *viewer);

/*
 * Frees a viewer that the loop has left, and appends a line on how its game was left. False if that
 * could not be saved. `farewell` may be NULL.
 */
bool viewer_close(Viewer *viewer, Text *farewell, Error *error);

#endif
