/*
 * Effects, and how the rules call them. A relic, a ship, a law or a level is a row of figures and
 * hooks. The rules name no effect: they ask for a Stat to be modified, or announce a Trigger.
 *
 * Hooks run in the order in which their effects were bound, and once for each copy that is held.
 */
#ifndef SKERRY_RULES_HOOKS_H
#define SKERRY_RULES_HOOKS_H

#include "rules/events.h"
#include "rules/state.h"

/* Reactions nest at most CHAIN_MAX deep. A trigger that would go deeper is ignored. */
enum { CHAIN_MAX = 3 };

typedef enum {
    HIT_DIRECT, /* an attack: a shot, a shell, a bell or a marine */
    HIT_BURN,
    HIT_EFFECT, /* a relic's own doing */

    /* These are a share of somebody's health, and only the victim's statuses change them. */
    HIT_SHARE, /* a relic's own doing */
    HIT_BLAST, /* a pirate has exploded */
    HIT_POWDER,
} HitKind;

/* All that can happen to a pirate in one blow. */
typedef struct {
    HitKind kind;
    Tower *tower; /* takes the credit; NULL if there is none */
    int32_t damage;
    uint32_t traits;
    int32_t power, duration; /* as in TowerFigures, for the traits that use them */
    int32_t boost;  /* percent more for this hit and the fire that it starts, besides its tower's */
    int32_t struck; /* how many pirates an attack hits at once */
} Hit;

/* What a hook knows of its own effect. */
typedef struct {
    const int32_t *figures;
    int32_t counter; /* a reaction may change it, and a relic then keeps the change */
} Self;

/* What a stat is of. Each Stat says which members are set. */
typedef struct {
    const Battle *battle;
    const Pirate *pirate;
    const Tower *tower;
    const Hit *hit;
    int32_t kind, grade;
    Point at;
    int32_t route, wave;
} Subject;

/* What has just happened. Each Trigger says which members are set, besides the first two. */
typedef struct {
    Battle *battle;
    Events *events;
    Pirate *pirate;
    Tower *tower;
    const Hit *hit;
    int32_t amount;
} Incident;

/* Returns the stat's new value. */
typedef int32_t Modifier(const Self *self, const Subject *of, int32_t value);
typedef void Reaction(Self *self, const Incident *on);

typedef enum { SORT_COMMON, SORT_RARE, SORT_CURSED, SORT_REFIT, SORT_COUNT } Sort;

typedef struct Effect {
    const char *id, *name;
    const char *description;
    int32_t figures[ROW_FIGURES];
    const char *rank; /* of a level, as "infamy 3" */

    /* Of a relic. */
    Sort sort;
    const char *counts; /* what its counter counts, as "kills", if the player is to see it */
    uint32_t needs;     /* it is offered only to a build with one of these Traits, if any */
    uint32_t gives;     /* Traits that a build has by it, though no tower does */

    /* Of a refit. Its hooks run only for its kind of tower, unless it is `wide`. */
    TowerKind tower;
    bool wide;

    Modifier *modifies[STAT_COUNT];
    Reaction *reacts[TRIGGER_COUNT];
} Effect;

/* Puts these effects in force in place of any others. */
void hooks_bind(Battle *battle, const ActiveEffect *effects, int32_t count);
/* `to` keeps its own memory. */
void hook_table_copy(HookTable *to, const HookTable *from);

int32_t hooks_run_modifiers(Stat stat, const Subject *of, int32_t value);
void hooks_run_reactions(Trigger trigger, const Incident *on);

static inline bool hooks_any(const Battle *battle, int32_t slot)
{
    return battle->hooks.starts[slot] != battle->hooks.starts[slot + 1];
}

/*
 * The value as the effects leave it. The rest are members of the Subject, as `.pirate = pirate`.
 * These are macros so that a stat or trigger with no hooks costs one comparison.
 */
#define MODIFIED(in, stat, value, ...)                                                             \
    (hooks_any(in, stat)                                                                           \
         ? hooks_run_modifiers(stat, &(Subject){.battle = (in), __VA_ARGS__}, value)               \
         : (value))

/* For a stat that has no subject but the battle. */
static inline int32_t battle_stat(const Battle *battle, Stat stat, int32_t value)
{
    return hooks_run_modifiers(stat, &(Subject){.battle = battle}, value);
}

/* The rest are members of the Incident, as `.events = events`. */
#define REACT(in, trigger, ...)                                                                    \
    (hooks_any(in, trigger_slot(trigger))                                                          \
         ? hooks_run_reactions(trigger, &(Incident){.battle = (in), __VA_ARGS__})                  \
         : (void)0)

#endif
