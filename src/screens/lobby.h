/* What the dialogs outside a game share: the title, and those that it leads to. */
#ifndef SKERRY_SCREENS_LOBBY_H
#define SKERRY_SCREENS_LOBBY_H

#include "screens/dialog.h"

enum { LOBBY_WIDTH = 46 };

/* Generates an island from a fresh seed. */
bool lobby_fresh_island(Map *map, Error *error);

/* Widens the menu to its longest choice. */
void lobby_fit(Menu *menu);

/* Draws a dialog over an island. `back_label` may be NULL. */
void lobby_draw_dialog(Dialog *dialog, Viewer *viewer, Canvas *canvas, const char *back_label);

/* These serve a dialog that goes back to the title. */
void lobby_draw(void *state, Viewer *viewer, Canvas *canvas);
bool lobby_press(void *state, Viewer *viewer, Press press);

/* Resumes the saved game whose GameKind is the choice's value. */
ChoiceRun choice_resume;

#endif
