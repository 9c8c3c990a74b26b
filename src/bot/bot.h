/*
 * Bots that fight a battle by the player's own orders. voyage/pilot.h plays whole games with one.
 */
#ifndef SKERRY_BOT_BOT_H
#define SKERRY_BOT_BOT_H

#include "bot/buyer.h"

typedef enum {
    MOVE_THINK, /* ask again, with nothing changed */
    MOVE_ORDER, /* carry out the order */
    MOVE_TURN,  /* play a turn */
} Move;

typedef struct Bot Bot;

Bot *bot_new(Strategy strategy, uint64_t seed);
void bot_free(Bot *bot);

Strategy bot_strategy(const Bot *bot);

/* Its buyer, rated for this island, for other work. The bot begins again on any awaited wave. */
Buyer *bot_lend_buyer(Bot *bot, const Battle *battle);

/* Thinks for a few milliseconds at most. The battle must not be over. */
Move bot_move(Bot *bot, const Battle *battle, Order *order);

#endif
