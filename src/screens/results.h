/* What the two dialogs over an ended battle share: that of an island, and that of a game. */
#ifndef SKERRY_SCREENS_RESULTS_H
#define SKERRY_SCREENS_RESULTS_H

#include "screens/dialog.h"

enum { RESULTS_WIDTH = 44 };

/* Whether the terminal has room for the table of islands. */
bool results_have_room(const Viewer *viewer);
/* Appends that table, if it has. */
void results_write_visits(const Viewer *viewer, Text *out);

/* Adds the choice to watch the game that set the island's par, if that game was won. */
void results_add_par(const Viewer *viewer, Choices *choices);
/* Takes over a recording, and shows it until the player comes back. */
void results_watch(Viewer *viewer, Match *recording);

void results_draw(void *state, Viewer *viewer, Canvas *canvas);
bool results_press(void *state, Viewer *viewer, Press press);

#endif
