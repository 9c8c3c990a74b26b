/* Takes a game from stage to stage without fighting, for tests of what lies between the battles. */
#ifndef SKERRY_SUPPORT_SAILING_H
#define SKERRY_SUPPORT_SAILING_H

#include "support/games.h"

/* Gives an order in its text form, which must be carried out. */
void sailing_order(Game *game, const char *text);

/* Ends the battle as its last wave would, with so many chests and so much gold. Par kept ten. */
void sailing_win(Game *game, int32_t chests, int32_t gold);

/* From an island that is won: leaves it, takes the first offer, and sails the first course. */
void sailing_go_on(Game *game);

#endif
