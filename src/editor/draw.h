/* The editor's screen: the map with its marks, and what lies beside or over it. */
#ifndef SKERRY_EDITOR_DRAW_H
#define SKERRY_EDITOR_DRAW_H

#include "editor/state.h"

void draw_editor(Editor *editor, Canvas *canvas);

/* The tile that was last drawn in a cell, if any. */
bool draw_pick_tile(Editor *editor, Point cell, Point *tile);

#endif
