/* The map editor, as an App for the loop. */
#ifndef SKERRY_EDITOR_EDITOR_H
#define SKERRY_EDITOR_EDITOR_H

#include "editor/edited_file.h"
#include "screens/app.h"

typedef struct Editor Editor;

/*
 * Opens a map that can be at most MAP_PLAY_SIDE_MAX a side, with any draft that was left of it.
 * `keys` is made from editor_keys, and `play` gives the theme and the keys for a test game.
 */
Editor *editor_new(const Map *map, const char *path, Origin origin, const Keymap *keys,
                   const ViewerSettings *play);
App editor_app(Editor *editor);

/* Frees it, and appends a line that says where the work is. False if unsaved work was lost. */
bool editor_close(Editor *editor, Text *summary, Error *error);

#endif
