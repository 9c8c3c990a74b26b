/* The editor's questions: what to clear, how to quit, and the map's name. */
#ifndef SKERRY_EDITOR_DIALOGS_H
#define SKERRY_EDITOR_DIALOGS_H

#include "editor/state.h"

/* The menu of MODE_CLEAR or MODE_QUIT, which the caller frees. */
Menu dialog_menu(const Editor *editor);
void dialog_press(Editor *editor, Key key);

/* Takes a key in MODE_NAME. */
void dialog_type(Editor *editor, KeyCode key);

#endif
