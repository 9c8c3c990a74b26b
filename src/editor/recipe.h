/* The generator in the editor: rolling islands and lanes, and the row of settings. */
#ifndef SKERRY_EDITOR_RECIPE_H
#define SKERRY_EDITOR_RECIPE_H

#include "editor/state.h"

/* The options in a map's header, with a fresh seed if it has none. */
IslandOptions recipe_of(const Map *map);

void recipe_new_island(Editor *editor);
void recipe_new_lanes(Editor *editor);

/* Takes a key in MODE_SETTINGS. False if it has no use there. */
bool recipe_act(Editor *editor, Edit edit);

/* Append parts for page_draw_bar: the settings that fit a row, and what the chosen one does. */
void recipe_write_row(const Editor *editor, int32_t width, Text *out);
void recipe_write_help(const Editor *editor, Text *out);

#endif
