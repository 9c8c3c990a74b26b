/* Starting a game, and the screen that asks first if it would displace an unfinished one. */
#ifndef SKERRY_SCREENS_NEW_GAME_H
#define SKERRY_SCREENS_NEW_GAME_H

#include "screens/dialog.h"

extern const ScreenType new_game_screen;

/* Takes over a game that has just started, leaving {0} there, and plays it or asks first. */
void new_game_open(Viewer *viewer, Game *game);

/* The same for a voyage at the viewer's level. With NONE for a ship, the seed chooses. */
void new_game_open_voyage(Viewer *viewer, Seed seed, int32_t ship);

/* The same for a game from a fresh seed. */
void new_game_open_fresh(Viewer *viewer, GameKind kind, int32_t ship);

#endif
