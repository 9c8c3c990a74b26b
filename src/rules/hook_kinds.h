/* The places where an effect can hook into the rules. rules/hooks.h runs the hooks. */
#ifndef SKERRY_RULES_HOOK_KINDS_H
#define SKERRY_RULES_HOOK_KINDS_H

#include "base/list.h"

/* A number that the rules ask the effects to change. Beside each is what its Subject holds. */
typedef enum {
    /* Prices and pay. */
    STAT_PRICE_RISE, /* percent of the first copy's cost, for each copy standing */
    STAT_SALE,       /* percent of what was paid that selling returns */
    STAT_CACHE_PAY,  /* percent of its usual gold and doubloons */
    STAT_WAVE_BONUS,
    STAT_PORT_PRICE, /* percent */
    STAT_BOUNTY,     /* pirate: in hundredths of a piece */

    /* A grade of tower: kind, grade, and but for the first, at. */
    STAT_PRICE,   /* percent */
    STAT_FOOTING, /* 1 if it can stand on the tile */

    /* Its figures, which are kept until it, a neighbour, a counter or the wave changes. */
    STAT_HEIGHT_RANGE, /* the range that its height adds */
    STAT_RANGE,
    STAT_RELOAD, /* percent of its usual reload */
    STAT_MIGHT,  /* percent of its usual damage, fire included */
    STAT_SHOTS,  /* its `count` */
    STAT_SPLASH,
    STAT_POWER,
    STAT_DURATION,
    STAT_TRAITS,     /* Trait bits */
    STAT_STURDINESS, /* the health of a barricade, or of one marine */

    /* A tower as it fires: tower. */
    STAT_FIRING,       /* percent of its damage that this firing does */
    STAT_SHELL_FLIGHT, /* turns */
    STAT_REBOUND,      /* percent of its damage that a ball does on its way back from an obstacle */
    STAT_IN_SIGHT,     /* and pirate: 1 if it can aim at him */

    /* Hits: pirate, hit, and the tower if it has one. A share of health skips the first two. */
    STAT_BONUS,  /* percent more; add to it, so that a large build does not multiply out of reach */
    STAT_DAMAGE, /* a multiplier, so change it only by a share */
    STAT_ARMOUR,
    STAT_POWDER_MIGHT, /* percent; this one has no subject */

    /* Pirates: pirate. */
    STAT_HEALTH,         /* percent that he lands with; this one has only the kind */
    STAT_SPEED,          /* either way */
    STAT_LADEN,          /* percent of his speed that he keeps on the way home */
    STAT_HOMEWARD_SPEED, /* after that */
    STAT_HARDENING,      /* the grit that he gains from a hindrance */
    STAT_HIDDEN,         /* 1 if he stays so */
    STAT_CARRIES,        /* chests, if he carries any */
    STAT_CHEST_RECALL,   /* 1 if a chest that he drops goes straight to the hoard */

    /* The island. None of these may depend on a counter. */
    STAT_FOG,        /* 1 if there is any */
    STAT_SIGHT,      /* the range at which fog lifts from the lanes */
    STAT_ROUTE_OPEN, /* route, wave: 1 if crews may be sent that way */
    STAT_CAPTAIN,    /* of the last wave, or NONE */
    STAT_FORECAST,   /* 1 if the player is shown it */
    STAT_COUNT,
} Stat;

static inline bool stat_is_of_a_grade(Stat stat)
{
    return stat >= STAT_PRICE && stat <= STAT_STURDINESS;
}

static inline bool stat_is_a_figure(Stat stat)
{
    return stat >= STAT_HEIGHT_RANGE && stat <= STAT_STURDINESS;
}

/* A moment at which effects react. Beside each is what its Incident holds. */
typedef enum {
    ON_ARRIVAL,  /* at an island; a relic that is gained during a battle has its own at once */
    ON_SURVEY,   /* the land has been derived, and a law marks its tiles with SPOT_LAW */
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
    ON_POWDER,   /* an order has been given */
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
    int32_t held; /* its index among the battle's relics, or NONE for any other effect */
} ActiveEffect;

/* The effects in force, listed under each stat and then each trigger that they hook. */
typedef struct {
    LIST_OF(ActiveEffect) hooked;
    int32_t starts[HOOK_SLOTS + 1];
} HookTable;

#endif
