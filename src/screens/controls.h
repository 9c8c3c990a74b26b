/* The keys that several screens share: those that change the view, and those of the clock. */
#ifndef SKERRY_SCREENS_CONTROLS_H
#define SKERRY_SCREENS_CONTROLS_H

#include "screens/viewer.h"

/* The cursor, the overlays and the panel. False for any other action. */
bool controls_view(Viewer *viewer, Action action);

/* Pause, step and speed. False for any other action. */
bool controls_clock(Viewer *viewer, Action action);

/*
 * A click on the map moves the cursor, and a second on the same tile is Enter. Returns the action
 * that is left for the screen to take: a key's own, and for most clicks ACTION_NONE.
 */
Action controls_click(Viewer *viewer, Press press);

#endif
