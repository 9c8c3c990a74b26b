/* The kit that a voyage starts with, and the choice of a tower or relic after each island. */
#ifndef SKERRY_VOYAGE_DRAFT_H
#define SKERRY_VOYAGE_DRAFT_H

#include "battle/battle.h"

/* A new draft has so many offers. A saved one may have any number, up to the limit. */
enum { DRAFT_OFFERS = 3, OFFERS_MAX = 9 };

/* One of the two is NONE. */
typedef struct {
    int32_t tower, relic;
} Offer;

/* Gives the ship the four towers that a voyage of this seed starts with. */
void draft_first_kit(Setup *ship, uint64_t seed);

/*
 * Draws three things that the ship lacks, leaving out the relics in `withheld` and those that its
 * kit has no use for. There is a tower among them while the kit has room for one; after that all
 * three are relics.
 */
void draft_draw(const Setup *ship, const Relics *withheld, uint64_t seed,
                Offer offers[DRAFT_OFFERS]);

const char *offer_name(Offer offer);
const char *offer_description(Offer offer);

#endif
