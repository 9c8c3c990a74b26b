/* The page that shows the ship and all that is aboard, with what each thing does. */
#ifndef SKERRY_SCREENS_BUILD_H
#define SKERRY_SCREENS_BUILD_H

#include "screens/viewer.h"

extern const ScreenType build_screen;

/* Opens it if this is its key, and there is a game. */
bool build_press(Viewer *viewer, Press press);
/* Appends that key as a part for a bar. */
void build_hint(const Viewer *viewer, Text *out);

#endif
