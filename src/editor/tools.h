/* What the keys do while the map is being painted. */
#ifndef SKERRY_EDITOR_TOOLS_H
#define SKERRY_EDITOR_TOOLS_H

#include "editor/state.h"

void tools_act(Editor *editor, EditAction action);

/* Moves the cursor to a tile of the map, and draws if a stroke is under way. */
void tools_move(Editor *editor, Point to);

#endif
