/* Drawing what is offered. The odds lean toward what the player holds, and what can use it. */
#ifndef SKERRY_VOYAGE_DRAFT_H
#define SKERRY_VOYAGE_DRAFT_H

#include "base/rng.h"
#include "voyage/state.h"

typedef enum {
    GOODS_NONE,
    GOODS_RELIC, /* of any sort but a refit */
    GOODS_COMMON,
    GOODS_RARE,
    GOODS_CURSED,
    GOODS_REFIT,
    GOODS_TOWER,
    GOODS_ORDER,
} Goods;

/* Closes any open offers, and returns the stream from which to draw new ones. */
Rng draft_begin(Game *game);

/*
 * Goods that the player can take and use, and that are not on offer already. It has none if there
 * are none left. Only relics heed `family`, which may be NONE.
 */
Offer draft_goods(const Game *game, Rng *rng, Goods goods, int32_t family);

/* Opens a draft: a refit, a relic, and a third thing of any kind. */
void draft_open(Game *game);

/* Whether one opens once so many of a battle's waves have been fought. There are two such times. */
bool draft_follows(const Battle *battle, int32_t fought);

/* A bit for each Family that this voyage meets most: the ship's own, and three more by the seed. */
uint32_t draft_families(const Game *game);

#endif
