/* What the two dialogs over an ended battle share: that of an island, and that of a game. */
#ifndef SKERRY_SCREENS_RESULTS_H
#define SKERRY_SCREENS_RESULTS_H

#include "screens/dialog.h"

/* Adds the choice to watch the game that set the island's par, if that game was won. */
void results_add_par(const Viewer *viewer, Choices *choices);
/* Takes over a recording, and shows it until the player comes back. */
void results_watch(Viewer *viewer, Match *recording);

/* The keys of a dialog, and those that show the map and the build. */
bool results_press(void *state, Viewer *viewer, Press press);

#endif
