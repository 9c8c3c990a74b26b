/*
 * Bots that fight a battle by the player's own orders. voyage/pilot.h plays whole games with one.
 */
#ifndef SKERRY_BOT_BOT_H
#define SKERRY_BOT_BOT_H

#include "battle/order.h"

typedef enum {
    BOT_RANDOM,
    BOT_GREEDY,  /* buys the best coverage for its gold, as the gold comes in */
    BOT_PLANNER, /* tries many plans in the simulation */
    BOT_CAMPER,  /* the planner, held to sites near the hoard */
    BOT_ONLY,    /* the planner, held to one kind */
    BOT_COUNT,
} BotKind;

typedef struct {
    BotKind kind;
    int32_t tower; /* for BOT_ONLY */
} Strategy;

/* "random", "greedy", "planner", "camper" or "only:TOWER". The error lists what would do. */
bool strategy_parse(Strategy *strategy, const char *name, Error *error);

typedef enum {
    MOVE_THINK, /* ask again, with nothing changed */
    MOVE_ORDER, /* carry out the order */
    MOVE_TURN,  /* play a turn */
} Move;

typedef struct Bot Bot;

Bot *bot_new(Strategy strategy, uint64_t seed);
void bot_free(Bot *bot);

/* Thinks for about a millisecond at most. The battle must not be over. */
Move bot_move(Bot *bot, const Battle *battle, Order *order);

#endif
