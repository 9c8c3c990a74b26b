/* The editor's screen: the map with its marks, and what lies beside or over it. */
#ifndef SKERRY_EDITOR_LAYOUT_H
#define SKERRY_EDITOR_LAYOUT_H

#include "editor/state.h"

void layout_draw(Editor *editor, Canvas *canvas);

/* The tile that was last drawn in a cell, if any. */
bool layout_pick(Editor *editor, Point cell, Point *tile);

#endif
