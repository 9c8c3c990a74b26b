/* Numbered games for tests, surveys and benchmarks. */
#ifndef SKERRY_SUPPORT_GAMES_H
#define SKERRY_SUPPORT_GAMES_H

#include "voyage/pilot.h"

Game games_voyage(int32_t number, int32_t level);
/* Any 48 numbers in a row give every lane style in every biome. */
Game games_skirmish(int32_t number, int32_t level);

/* Plays the proof of the present island's par in a fresh game, and returns that game. */
Game games_prove(const Game *game);

/* Of the wave that is awaited or being fought, in percent. */
int32_t margin_of(const Battle *battle);

/* The index of the row with this id, which must exist. */
int32_t relic_named(const char *id);
int32_t level_named(const char *id);

#endif
