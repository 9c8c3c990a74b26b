/*
 * Orders: all that a player, a bot or a replay can do to a battle. The text form is one of
 *
 *     build TOWER X Y      upgrade X Y [SPECIALITY]      sell X Y      aim X Y AIM
 *     dig X Y              undo                          launch
 */
#ifndef SKERRY_BATTLE_ORDER_H
#define SKERRY_BATTLE_ORDER_H

#include "battle/battle.h"

typedef enum {
    VERB_BUILD,
    VERB_UPGRADE,
    VERB_SELL,
    VERB_AIM,
    VERB_DIG,
    VERB_UNDO,
    VERB_LAUNCH,
    VERB_COUNT,
} Verb;

/* What the verb does not use is ignored. It has no padding, so memcmp can compare two. */
typedef struct {
    Verb verb;
    Point at;
    int32_t tower; /* the TowerKind to build, or the one whose speciality `grade` is */
    int32_t grade; /* to upgrade to */
    int32_t aim;
    int32_t recorded; /* 1 in a replay: it was allowed when given, so it need only be possible */
} Order;

typedef struct {
    const char *id, *usage, *description;
} VerbInfo;

extern const VerbInfo verb_info[VERB_COUNT];

typedef struct {
    char text[64];
} OrderText;

OrderText order_text(const Order *order);
/* Takes any case, and any run of spaces, tabs or commas between words. */
bool order_parse(Order *order, const char *text, Error *error);

/* Whether the order can act now, and if not, why. With a NULL `error` no words are made. */
bool order_check(const Battle *battle, const Order *order, Error *error);
/* Checks the order and carries it out. One that fails changes nothing. `events` may be NULL. */
bool order_apply(Battle *battle, const Order *order, Events *events, Error *error);

/* The part of a build order's check that is about the site: not the kit, the phase or the gold. */
bool site_check(const Battle *battle, int32_t kind, Point at, Error *error);

static inline Order order_build(int32_t kind, Point at)
{
    return (Order){.verb = VERB_BUILD, .at = at, .tower = kind};
}

static inline Order order_upgrade(const Tower *tower, int32_t grade)
{
    return (Order){.verb = VERB_UPGRADE, .at = tower->at, .tower = tower->kind, .grade = grade};
}

#endif
