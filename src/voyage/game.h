/* A game's life: its start, its copies, its work and its turns. voyage/state.h has what it holds.
 */
#ifndef SKERRY_VOYAGE_GAME_H
#define SKERRY_VOYAGE_GAME_H

#include "voyage/score.h"

/* `level` is an index into level_info, and `ship` one into ship_info, or NONE. */

/* With no ship it is the sloop's. Fails as battle_start does, leaving {0}. */
bool game_start_skirmish(Game *game, const Map *map, int32_t level, int32_t ship, Error *error);
/* With no ship, the seed chooses. */
void game_start_voyage(Game *game, const Seed *seed, int32_t level, int32_t ship);

/* Safe on {0}, which it leaves behind. */
void game_free(Game *game);
/* `to` is {0} or any game. A sizing under way starts again in the copy, to the same end. */
void game_copy(Game *to, const Game *from);

/* In STAGE_SIZING, does about a millisecond of it. True while there is more to do. */
bool game_work(Game *game);
void game_finish_work(Game *game);

/* Plays one turn if a wave is being fought. `events` may be NULL. */
void game_turn(Game *game, Events *events);

/*
 * Starts the skirmish that set the present island's par, in `fresh`, which is {0} or any other
 * game. Once its work is done, `fresh->proof` holds the orders that win it.
 */
void game_start_proof(Game *fresh, const Game *game);

/*
 * The battle that an island of the chart would open with, for its tides and crews; their health is
 * not yet sized. The caller frees it.
 */
Battle game_island_battle(const Game *game, int32_t island);

/* Of the next tower of a kind: on this island, or once its battle is over, on the next. */
int32_t game_price(const Game *game, int32_t kind);

/* Appends one sentence on how the game ended, or on where it stands. */
void game_describe(const Game *game, Text *text);

#endif
