/* Starting a game, and the screen that asks first if it would displace an unfinished one. */
#ifndef SKERRY_SCREENS_NEW_GAME_H
#define SKERRY_SCREENS_NEW_GAME_H

#include "screens/dialog.h"

extern const ScreenType new_game_screen;

/* Takes over a game that has just started, leaving {0} there, and plays it or asks first. */
void new_game_open(Viewer *viewer, Game *game);

/* The same for a voyage at the viewer's level. */
void new_game_open_voyage(Viewer *viewer, Seed seed);

/* The same for a game from a fresh seed, whose GameKind is the choice's value. */
ChoiceRun choice_new_game;

#endif
