/* The places where an effect can hook into the rules. rules/hooks.h runs the hooks. */
#ifndef SKERRY_RULES_HOOK_KINDS_H
#define SKERRY_RULES_HOOK_KINDS_H

#include "base/list.h"

/* A number that the rules ask the effects to change. Beside each is what its Subject holds. */
typedef enum {
    /* Prices. */
    STAT_PRICE_RISE, /* percent of the first copy's cost, for each copy standing */
    STAT_COPIES,     /* how many of the copies standing raise the price */
    STAT_SALE,       /* percent of what was paid that selling returns */
    STAT_CACHE_GOLD,
    STAT_BOUNTY, /* pirate */

    /* A tower's figures, which are derived when it, a neighbour or a counter changes: kind, at. */
    STAT_HEIGHT_RANGE, /* the range that its height adds */
    STAT_RELOAD,       /* percent of its usual reload */
    STAT_MIGHT,        /* percent of its usual damage, of every sort */
    STAT_TRAITS,       /* Trait bits */
    STAT_STURDINESS,   /* the health of a barricade, or of one marine */

    /* Towers. */
    STAT_FOOTING,      /* kind, at: 1 if a tower for open ground can stand on the tile */
    STAT_FIRING,       /* tower: percent of its damage that this firing does */
    STAT_SHELL_FLIGHT, /* tower: turns */
    STAT_GRENADE_STUN, /* pirate: turns for which his grenade stuns a tower */

    /* Hits: pirate, hit, and the tower if it has one. */
    STAT_DAMAGE, /* a multiplier, so change it only by a share */
    STAT_ARMOUR,

    /* A kind of pirate, when the effects or their counters change: kind. */
    STAT_HABITS, /* Habit bits */
    STAT_GAIT,   /* of a kind that does not fly */

    /* Pirates: pirate. */
    STAT_HEALTH,         /* percent that he lands with; this one has only the kind */
    STAT_SPEED,          /* either way */
    STAT_LADEN,          /* percent of his speed that he keeps on the way home */
    STAT_HOMEWARD_SPEED, /* after that */
    STAT_HARDENING,      /* the grit that he gains from a hindrance */
    STAT_CHEST_RECALL,   /* 1 if a chest that he drops goes straight to the hoard */

    /* The island. The first two are asked for once, so they must not depend on a counter. */
    STAT_FOG,      /* 1 if there is any */
    STAT_SIGHT,    /* the range at which fog lifts from the lanes */
    STAT_TIDE,     /* of each wave, as it is drawn */
    STAT_CAPTAIN,  /* of the last wave, or NONE */
    STAT_FORECAST, /* 1 if the player is shown it */
    STAT_COUNT,
} Stat;

/* A moment at which effects react. Beside each is what its Incident holds. */
typedef enum {
    ON_MANIFEST, /* amount (the wave): its crews have been drawn, but not its captain */
    ON_LAUNCH,   /* amount (the gold left unspent) */
    ON_LAND,     /* pirate, amount (how many of his crew landed before him): nobody is near yet */
    ON_BEAT,     /* pirate */
    ON_HIT,      /* pirate, hit, tower: before its damage */
    ON_KILL,     /* pirate, hit, tower: at once */
    ON_DEATH,    /* pirate (a copy, with his chests): at the turn's end, so it may land others */
    ON_HACK,     /* pirate, tower (the barricade): each turn */
    ON_HOARD,    /* pirate: he has reached it, and has taken nothing yet */
    ON_THEFT,    /* pirate, amount (chests): from the hoard or off the lane */
    ON_LOSS,     /* pirate, amount (chests) */
    ON_WAVE_END,
    TRIGGER_COUNT,
} Trigger;

/* Stats and then triggers are numbered together, as slots. */
enum { FIRST_TRIGGER_SLOT = STAT_COUNT, HOOK_SLOTS = FIRST_TRIGGER_SLOT + (int32_t)TRIGGER_COUNT };

static inline int32_t trigger_slot(Trigger trigger)
{
    return FIRST_TRIGGER_SLOT + (int32_t)trigger;
}

/* An effect in force. */
typedef struct {
    const struct Effect *effect;
    int32_t held; /* its index among the battle's relics, or NONE for a level */
} ActiveEffect;

/* The effects in force, listed under each stat and then each trigger that they hook. */
typedef struct {
    LIST_OF(ActiveEffect) hooked;
    int32_t starts[HOOK_SLOTS + 1];
} HookTable;

#endif
