/* Buried caches: what each holds, and digging them. */
#ifndef SKERRY_RULES_CACHES_H
#define SKERRY_RULES_CACHES_H

#include "rules/events.h"
#include "rules/state.h"

typedef struct {
    int32_t gold, doubloons;
    int32_t chests;   /* the richest give back one that was lost */
    int32_t guardian; /* a PirateKind */
    bool digging;     /* ordered, and to be dug at the launch */
} Cache;

/* False if there is no cache on the tile. It answers for one in the fog too. */
bool battle_cache(const Battle *battle, Point at, Cache *cache);

/* The guardian's line in the manifest is the only record that a cache is to be dug. */
void cache_order_dig(Battle *battle, Point at);
void cache_cancel_dig(Battle *battle, Point at);

/* At the launch, pays out those that were ordered. */
void caches_dig(Battle *battle, Events *events);

#endif
