/* Orders: all that a player or a bot can do to a battle. */
#ifndef SKERRY_BATTLE_ORDER_H
#define SKERRY_BATTLE_ORDER_H

#include "battle/battle.h"
#include "battle/verbs.h"
#include "rules/sites.h"

/* What the verb does not use is ignored. It has no padding, so memcmp can compare two. */
typedef struct {
    Verb verb;
    Point at;
    int32_t tower; /* the TowerKind to build, or the one whose speciality `grade` is */
    int32_t grade; /* to upgrade to */
    int32_t aim;
    int32_t powder; /* the PowderKind to fire */
} Order;

/* Whether the order can act now, and if not, why. With a NULL `error` no words are made. */
bool order_check(const Battle *battle, const Order *order, Error *error);
/* Checks the order and carries it out. One that fails changes nothing. `events` may be NULL. */
bool order_apply(Battle *battle, const Order *order, Events *events, Error *error);

/* The scar that an order of spadework would leave, whether or not there is a spade for it. */
bool order_scar(const Battle *battle, const Order *order, Scar *scar, Error *error);

static inline Order order_build(int32_t kind, Point at)
{
    return (Order){.verb = VERB_BUILD, .at = at, .tower = kind};
}

static inline Order order_fire(int32_t kind, Point at)
{
    return (Order){.verb = VERB_FIRE, .at = at, .powder = kind};
}

static inline Order order_upgrade(const Tower *tower, int32_t grade)
{
    return (Order){.verb = VERB_UPGRADE, .at = tower->at, .tower = tower->kind, .grade = grade};
}

#endif
