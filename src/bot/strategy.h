/* The kinds of bot, their names, and the limits that some are held to. */
#ifndef SKERRY_BOT_STRATEGY_H
#define SKERRY_BOT_STRATEGY_H

#include "battle/battle.h"

typedef enum {
    BOT_RANDOM,
    BOT_GREEDY,  /* buys the best coverage for its gold, as the gold comes in */
    BOT_SHOPPER, /* has no plan: it only tries purchases against the forecast */
    BOT_PLANNER, /* tries many plans in the simulation, and uses every mechanic */
    BOT_CAMPER,  /* the planner, held to sites near the hoard */
    BOT_ONLY,    /* the planner, held to one kind */
    BOT_COUNT,
} BotKind;

/* What the planner can be denied, to show that it matters. */
typedef enum {
    MECHANIC_NONE,
    MECHANIC_DRAFTS, /* it then picks at random */
    MECHANIC_PORT,
    MECHANIC_POWDER,
    MECHANIC_SPADES, /* and barricades */
    MECHANIC_DARES,  /* and caches */
    MECHANIC_COUNT,
} Mechanic;

typedef struct {
    BotKind kind;
    int32_t tower; /* for BOT_ONLY */
    Mechanic without;
} Strategy;

IdOf mechanic_id;

/* A kind's name, or "only:TOWER". The error lists what would do. */
bool strategy_parse(Strategy *strategy, const char *name, Error *error);

/* Denies the planner the mechanic of this name. It fails for any other bot. */
bool strategy_deny(Strategy *strategy, const char *name, Error *error);

static inline bool strategy_plans(Strategy strategy)
{
    return strategy.kind >= BOT_PLANNER;
}

static inline bool strategy_uses(Strategy strategy, Mechanic mechanic)
{
    return strategy_plans(strategy) && strategy.without != mechanic;
}

/* Whether both the strategy and the kit allow a kind of tower. */
bool strategy_allows(Strategy strategy, const Battle *battle, int32_t kind);

/* The part of the map in which it may build. */
Rect strategy_area(Strategy strategy, const Battle *battle);

#endif
