/* The battle as it is drawn: the map between its bars, with the panel beside or over it. */
#ifndef SKERRY_SCREENS_SCENE_H
#define SKERRY_SCREENS_SCENE_H

#include "screens/state.h"

void scene_draw(Play *play, Canvas *canvas);

/* What goes under a dialog. Returns the map's frame, and the cursor's cell if that is wanted. */
Rect scene_draw_backdrop(Play *play, Canvas *canvas, Point *cursor_cell);

/* The tile that was last drawn in a cell, if any. */
bool scene_pick(Play *play, Point cell, Point *tile);

/* Where the panel has room beside the map its key hides it, and elsewhere its key shows it. */
bool panel_is_shown(const Play *play);
bool panel_covers_map(const Play *play);

#endif
