/*
 * Effects, and how the rules call them. A relic or a level is a row of figures and hooks. The rules
 * name no effect: they ask for a Stat to be modified, or announce a Trigger.
 *
 * Hooks run in the order in which their effects were bound, and once for each copy that is held.
 */
#ifndef SKERRY_RULES_HOOKS_H
#define SKERRY_RULES_HOOKS_H

#include "rules/events.h"
#include "rules/state.h"

/* Reactions nest at most CHAIN_MAX deep. A trigger that would go deeper is ignored. */
enum { CHAIN_MAX = 3, EFFECT_FIGURES = 3 };

typedef enum {
    HIT_DIRECT, /* an attack: a shot, a shell, a bell or a marine */
    HIT_BURN,
    HIT_BLAST,  /* a pirate has exploded */
    HIT_EFFECT, /* a relic's own doing */
} HitKind;

/* All that can happen to a pirate in one blow. */
typedef struct {
    HitKind kind;
    Tower *tower; /* takes the credit; NULL if there is none */
    int32_t damage;
    uint32_t traits;
    int32_t power, duration; /* as in TowerFigures, for the traits that use them */
    int32_t boost; /* percent more for this hit and the fire that it starts, besides its tower's */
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
    int32_t kind;
    Point at;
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

typedef struct Effect {
    const char *id, *name;
    const char *description;
    int32_t figures[EFFECT_FIGURES];
    const char *rank;   /* of a level, as "infamy 3" */
    const char *counts; /* what its counter counts, as "kills", if the player is to see it */
    uint32_t needs;     /* drafts offer it only to a kit with one of these Traits, if any */
    Modifier *modifies[STAT_COUNT];
    Reaction *reacts[TRIGGER_COUNT];
} Effect;

/* A row's figures are written once, as numerals in its description, so the two cannot differ. */
/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses): the pieces are string literals, to be joined */
#define SAYS(words)                 .description = words
#define SAYS1(a, x, b)              .description = a #x b, .figures = {x}
#define SAYS2(a, x, b, y, c)        .description = a #x b #y c, .figures = {x, y}
#define SAYS3(a, x, b, y, c, z, d)  .description = a #x b #y c #z d, .figures = {x, y, z}
/* NOLINTEND(bugprone-macro-parentheses) */
/* clang-format on */

/* Puts these effects in force in place of any others, and derives the pirates' natures. */
void hooks_bind(Battle *battle, const ActiveEffect *effects, int32_t count);
void hooks_derive_natures(Battle *battle);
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
