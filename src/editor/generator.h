/* The generator in the editor: rolling islands and lanes, and the row of settings. */
#ifndef SKERRY_EDITOR_GENERATOR_H
#define SKERRY_EDITOR_GENERATOR_H

#include "editor/state.h"

/* The options in a map's header, with a fresh seed if it has none. */
IslandOptions generator_options(const Map *map);

void generator_new_island(Editor *editor);
void generator_new_lanes(Editor *editor);

/* Takes a key in MODE_SETTINGS. False if it has no use there. */
bool generator_act(Editor *editor, EditAction action);

/* Append parts for page_draw_bar: the settings that fit a row, and what the chosen one does. */
void generator_write_row(const Editor *editor, int32_t width, Text *out);
void generator_write_help(const Editor *editor, Text *out);

#endif
