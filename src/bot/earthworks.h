/* Chooses where a spade does most for the defence that a bot has, or means to have. */
#ifndef SKERRY_BOT_EARTHWORKS_H
#define SKERRY_BOT_EARTHWORKS_H

#include "bot/buyer.h"

enum { EARTHWORK_VERBS = 3, EARTHWORKS_PER_VERB = 3 };

/* Start from {0}. */
typedef struct {
    Battle vision; /* the battle with the towers that are yet to be bought */
    Battle scratch;
} Earthworks;

/*
 * Finds an order that both `battle` and the vision allow, and gives it in the vision. False if none
 * would help. The buyer must be prepared, and must be restarted before it buys again.
 */
bool earthworks_choose(Earthworks *works, Buyer *buyer, const Battle *battle, Order *order);

void earthworks_free(Earthworks *works);

#endif
