/* The row above the editor's map, and the two below it. */
#ifndef SKERRY_EDITOR_BARS_H
#define SKERRY_EDITOR_BARS_H

#include "editor/state.h"

void bars_draw(Editor *editor, Canvas *canvas);

/* The action for a click on the palette, or EDIT_NONE for one elsewhere. */
EditAction bars_pick(const Editor *editor, Point cell);

#endif
