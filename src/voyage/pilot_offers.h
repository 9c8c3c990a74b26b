/*
 * How the planner answers drafts, ports and encounters, and picks its course. Goods are assayed,
 * and all else is put at fixed rates. Worth is in percent more strength for one island.
 */
#ifndef SKERRY_VOYAGE_PILOT_OFFERS_H
#define SKERRY_VOYAGE_PILOT_OFFERS_H

#include "bot/assay.h"
#include "bot/bot.h"
#include "voyage/game_order.h"

/* Start from {0}. */
typedef struct {
    Assay assay;
    uint64_t key;               /* of the choice that is being weighed */
    uint64_t build;             /* the key of the one that the assay was started on */
    Offer offers[OFFERS_MAX];   /* or the islands that can be sailed to, as if they were offers */
    int32_t worths[OFFERS_MAX]; /* of their goods */
    int32_t count;
    int32_t assayed; /* the offer in hand, or NONE while it is the build itself */
    bool assaying;
} Valuer;

/* Does a slice of the choice that the game awaits. True once `order` is the answer. */
bool valuer_choose(Valuer *valuer, Bot *bot, const Game *game, GameOrder *order);

void valuer_free(Valuer *valuer);

#endif
