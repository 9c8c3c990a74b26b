/* Takes a game from stage to stage without fighting, for tests of what lies between the battles. */
#ifndef SKERRY_SUPPORT_SAILING_H
#define SKERRY_SUPPORT_SAILING_H

#include "support/games.h"

/* A voyage at the normal level, whose first island is ready for orders but has not been sized. */
Game sailing_start(int32_t number, int32_t ship);

/* Gives an order in its text form, which must be carried out. */
void sailing_order(Game *game, const char *text);

/* Fails unless it is refused, with these words among the reason, and changes nothing. */
void sailing_refuses(Game *game, const char *text, const char *reason);
/* Gives `pick` or `buy` for the offer at an index. */
void sailing_take(Game *game, int32_t offer);

/* Plays the wave that is awaited, as if nobody came. */
void sailing_hold_wave(Game *game);

/* Ends the battle as its last wave would, with so many chests and so much gold. Par kept ten. */
void sailing_win(Game *game, int32_t chests, int32_t gold);

/* From an island that is won: leaves it, takes the first offer, and sails the first course. */
void sailing_go_on(Game *game);

/* Wins the island, passes its draft up, and stops in port with so many chests and doubloons. */
void sailing_to_port(Game *game, int32_t chests, int32_t doubloons);

#endif
