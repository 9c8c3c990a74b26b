/* An offer: what is gained and what is paid. Drafts, ports and encounters all deal in these. */
#ifndef SKERRY_VOYAGE_OFFER_H
#define SKERRY_VOYAGE_OFFER_H

#include "battle/battle.h"

/* A draft has so many. A port has more, and a saved game may have any number up to the limit. */
enum { DRAFT_OFFERS = 3, OFFERS_MAX = 12 };

typedef struct {
    int32_t tower, relic, order; /* gained, or NONE: a TowerKind, a relic and a PowderKind */
    int32_t surrendered;         /* a relic that is given up, or NONE */
    Stores stores;               /* gained, or below zero, paid */
    int32_t chests;              /* the same */
    int32_t gold;                /* more on the next island, or less */
    int32_t danger;              /* percent more health for the next island's pirates, or less */
    int32_t gone;                /* 1 once it has been sold */
} Offer;

static inline Offer offer_of_nothing(void)
{
    return (Offer){NONE, NONE, NONE, .surrendered = NONE};
}

static inline Offer offer_of_relic(int32_t relic)
{
    return (Offer){NONE, relic, NONE, .surrendered = NONE};
}

/* Whether it has a tower, a relic or an order. The rest only change numbers. */
static inline bool offer_has_goods(const Offer *offer)
{
    return offer->tower != NONE || offer->relic != NONE || offer->order != NONE;
}

/* These three are of the main thing that it gives. The kind is "tower", "rare", "refit" and so on.
 */
const char *offer_name(const Offer *offer);
const char *offer_description(const Offer *offer);
const char *offer_kind(const Offer *offer);

/* These append a list, as "Drum, 2 powder", which is empty if there is nothing to tell. */
void offer_add_gains(const Offer *offer, Text *text);
void offer_add_costs(const Offer *offer, Text *text);

#endif
