/* Words for what is on a tile: land, a cache, a pirate or a tower. */
#ifndef SKERRY_VIEW_WORDS_TILE_H
#define SKERRY_VIEW_WORDS_TILE_H

#include "battle/query.h"
#include "view/page.h"

/* Phrase: a pirate's kind, his health and each of his statuses. */
void words_pirate(const Pirate *pirate, Text *out);
/* Phrase: what a cache holds, and whom it wakes. */
void words_cache(const Cache *cache, Text *out);
/* Phrase: the tower, pirate, cache or land on a tile. */
void words_tile(const Battle *battle, Point at, Text *out);
/* Phrase: what a new tower would cover from a free site. */
void words_site(const Battle *battle, int32_t kind, Point at, Text *out);
/* Phrase, each part after a comma: it is on the vault, and a new kind would add to harrying. */
void words_site_notes(const Battle *battle, int32_t kind, Point at, Text *out);
/* Phrase: a tower's name and level, or its speciality. */
void words_tower_name(const Tower *tower, Text *out);
/* What a tower is, and what it has done. */
void words_tower(const Tower *tower, Text *out);
/* The refits that are held for a kind of tower, if any are. */
void words_tower_refits(const Battle *battle, int32_t kind, Text *out);
/* Phrase: what an upgrade would make of a tower. */
void words_upgrade(const Battle *battle, const Tower *tower, int32_t grade, Text *out);
/* Phrase: its name and price, as "Upgrade 40g". */
void words_upgrade_price(const Battle *battle, const Tower *tower, int32_t grade, Text *out);

#endif
