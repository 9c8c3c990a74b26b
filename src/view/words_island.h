/* Words for one island's battle: its fleet, its law, its dares, its boss and its towers' work. */
#ifndef SKERRY_VIEW_WORDS_ISLAND_H
#define SKERRY_VIEW_WORDS_ISLAND_H

#include "battle/query.h"
#include "view/page.h"
#include "voyage/game.h"

/* Phrase: the law's name and what it does. False, adding nothing, if there is none. */
bool words_island_law(const Battle *battle, Text *out);
/* The fleet, the law and the dares that have been taken. */
void words_island_terms(const Battle *battle, Text *out);

/* Phrase: whole sentences on whom the next dare invites, for how long, and its pay. */
void words_dare_on_offer(const Game *game, Text *out);

/* Phrase: a boss's name, his health as a bar so many cells long, and what he is doing. */
void words_boss_bar(const Pirate *boss, int32_t cells, Text *out);

/* Between waves: the percent of the last one's damage that a tower did. */
int32_t tower_share_of_wave(const Battle *battle, const Tower *tower);
/* Phrase: those shares for each kind of tower, the largest first, cut to the columns. */
void words_shares(const Battle *battle, int32_t columns, Text *out);
/* What each tower did in the last wave, a line each. */
void words_towers_work(const Battle *battle, Text *out);

#endif
