/* Taking an offer: whether the player can, and what it then changes. */
#ifndef SKERRY_VOYAGE_DEALS_H
#define SKERRY_VOYAGE_DEALS_H

#include "voyage/state.h"

/* Whether he has room for what it gives, and can pay what it asks. `error` may be NULL. */
bool deal_check(const Game *game, const Offer *offer, Error *error);

/* It must have passed its check. It leaves the list of offers as it is. */
void deal_make(Game *game, const Offer *offer);

#endif
