/* The editor's questions: what to clear, how to quit, and the map's name. */
#ifndef SKERRY_EDITOR_QUESTIONS_H
#define SKERRY_EDITOR_QUESTIONS_H

#include "editor/state.h"

/* The menu of MODE_CLEAR or MODE_QUIT, which the caller frees. */
Menu question_menu(const Editor *editor);
void question_press(Editor *editor, Key key);

/* Takes a key in MODE_NAME. */
void question_type_name(Editor *editor, KeyCode key);

#endif
