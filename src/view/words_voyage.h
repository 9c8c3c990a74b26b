/* Words for a voyage: the islands ahead, and those behind. view/words.h says what a phrase is. */
#ifndef SKERRY_VIEW_WORDS_VOYAGE_H
#define SKERRY_VIEW_WORDS_VOYAGE_H

#include "view/medium.h"
#include "view/page.h"
#include "voyage/game.h"

/* An island on offer: its land, waves, tides, fleet, law, boss, prize and risk. */
void words_island_ahead(const Game *game, int32_t island, Medium medium, Text *out);

/* Phrase: who holds the chart's last island. False, adding nothing, if no boss does. */
bool words_voyage_end(const Game *game, Text *out);

/* A table of the islands so far, with the chests lost on each beside those that par lost. */
void words_visits(const Game *game, Text *out);
/* The same for only the last few. */
void words_last_visits(const Game *game, int32_t most, Text *out);

/* The tower that did most in the whole game. Nothing if none did any damage. */
void words_best_tower(const Game *game, Text *out);
/* The few that did most on the present island, each with a bar for its share of the damage. */
void words_best_towers(const Battle *battle, int32_t most, Text *out);

#endif
