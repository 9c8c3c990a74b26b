/* The battle as it is drawn: the map between its bars, with the panel beside or over it. */
#ifndef SKERRY_SCREENS_SCENE_H
#define SKERRY_SCREENS_SCENE_H

#include "screens/viewer.h"

/* It has the form of a ScreenType's `draw`, and does not use `state`. */
void scene_draw(void *state, Viewer *viewer, Canvas *canvas);

/* The same behind a dialog. Returns the map's frame, and the cursor's cell if that is wanted. */
Rect scene_draw_behind(Viewer *viewer, Canvas *canvas, Point *cursor_cell);

/* The tile that was last drawn in a cell, if any. */
bool scene_pick(Viewer *viewer, Point cell, Point *tile);

#endif
