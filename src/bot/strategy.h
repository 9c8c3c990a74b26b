/* The kinds of bot, their names, and the limits that some are held to. */
#ifndef SKERRY_BOT_STRATEGY_H
#define SKERRY_BOT_STRATEGY_H

#include "battle/battle.h"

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

/* Whether both the strategy and the kit allow a kind of tower. */
bool strategy_allows(Strategy strategy, const Battle *battle, int32_t kind);

/* The part of the map in which it may build. */
Rect strategy_area(Strategy strategy, const Battle *battle);

#endif
