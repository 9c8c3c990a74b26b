/* The line that warns of the coming waves, or teaches one new thing when it first matters. */
#ifndef SKERRY_SCREENS_TIPS_H
#define SKERRY_SCREENS_TIPS_H

#include "screens/viewer.h"

/* Chooses the tip to show, and retires one that has done its work. */
void tips_settle(Viewer *viewer);

/* Appends the warning or the tip that is shown now. False if there is none. */
bool tips_write(const Viewer *viewer, Text *out);

#endif
