/* The line over the map that warns of the coming waves, or teaches a first game. */
#ifndef SKERRY_SCREENS_TIPS_H
#define SKERRY_SCREENS_TIPS_H

#include "screens/viewer.h"

/* Appends the warning or the tip that applies now, if any does. */
void tips_write(const Viewer *viewer, Text *out);

#endif
