/* The records that a battle is made of. Every stored member is an int32_t. */
#ifndef SKERRY_RULES_PIECES_H
#define SKERRY_RULES_PIECES_H

#include "base/fields.h"
#include "base/list.h"
#include "content/powder.h"
#include "content/statuses.h"
#include "content/towers.h"

/* Nothing in play passes these, so nothing overflows or outgrows a save. */
enum {
    KIT_MAX = 6,
    CHESTS_MAX = 10,
    WAVES_MAX = 100,
    DEPTH_MAX = 20,
    SCALE_MAX = 10000000,
    POWDER_MAX = 6,
    SPADES_MAX = 9,
    DOUBLOONS_MAX = 9999,
    CHARGES_MAX = 100, /* lying on the island */
    FRAILTY_LEAST = -2000,
    STRENGTH_MAX = 100000,
    TOWERS_MAX = 1000,
    PIRATES_MAX = 20000,
    CREWS_MAX = 1000,
    SHELLS_MAX = 20000,
    UNDOS_MAX = 2000,
    COPIES_MAX = 1000, /* of one relic */
    TALLY_MAX = 1000000000,
    HEALTH_MAX = 100000000,
    TOWER_HEALTH_MAX = 10000, /* a pirate may have to hack through all of it */
    TIMER_MAX = 10000,
};

/* A new battle has this many waves. A saved one may have any number, up to the limit. */
enum { WAVES_FEWEST = 4, WAVE_COUNT = 8 };

/* What a battle is started with, besides its map and its relics. */
typedef struct {
    int32_t kit[KIT_MAX]; /* TowerKinds, in the order of their keys */
    int32_t kit_count;
    int32_t chests;  /* on landing */
    int32_t level;   /* an index into level_info */
    int32_t depth;   /* islands already cleared: tougher kinds come sooner */
    int32_t captain; /* the PirateKind who leads the last wave, or NONE */
    int32_t scale;   /* pirates' health in percent; it may be changed until the first launch */
    int32_t ship;    /* an index into ship_info */
    int32_t orders;  /* a bit for each PowderKind that has been gained, besides the ship's own */
    int32_t fleet;   /* an index into fleet_info, or NONE for the map's seed to choose */
    int32_t law;     /* an index into law_info, or NONE */
    int32_t waves;   /* to draw; 0 is WAVE_COUNT */
} Setup;

/* What is carried from island to island, and spent. */
typedef struct {
    int32_t doubloons, powder, spades;
} Stores;

/* A relic or a refit that the player holds. */
typedef struct {
    int32_t relic; /* an index for relic_at */
    int32_t copies;
    int32_t counter; /* for its hooks to use; it lasts the whole voyage */
} Held;

/* In the order of their indices, with each relic at most once. */
typedef LIST_OF(Held) Relics;

typedef struct {
    int32_t kind, grade, aim;
    Point at;
    int32_t paid;
    int32_t wait;   /* turns until it has reloaded; below zero, turns that it has stood ready */
    int32_t stun;   /* turns */
    int32_t health; /* of a barricade, or of all a guardhouse's marines */
    int32_t damage, kills;               /* done so far */
    int32_t damage_before, kills_before; /* the last launch */
    int32_t rallied;                     /* 1 for the rest of a wave */
    int32_t drilling, former_aim; /* 1 while it is learning a new aim, and fires by the former */

    /* Derived. */
    TowerFigures figures; /* with height, effects and neighbours counted */
    Point post;           /* where its marines stand; its own tile if it has none */
} Tower;

/* What holds of a pirate for good. */
typedef enum {
    STATE_HOMEWARD = 1 << 0,
    STATE_CANNOT_RISE = 1 << 1, /* he has risen once, or has been laid to rest */
    STATE_SHREDDED = 1 << 2,
    STATE_PRIMED = 1 << 3,
    STATE_MATE = 1 << 4, /* leads, whatever his kind */
    STATE_BLED = 1 << 5, /* only once, or enough such towers would beat any health */
} PirateState;

typedef struct {
    int32_t kind, crew; /* `crew` is an index into the battle's crews */
    Point fine, velocity;
    Point anchor;   /* the last tile of his way that he reached; he is on it or next to it */
    int32_t effort; /* distance tried since then */
    int32_t health, full_health;
    int32_t scratch; /* hundredths of a point of damage, which add up until they make a point */
    int32_t chests;  /* a thief has at least one */
    int32_t state;   /* PirateState bits */
    int32_t statuses[STATUS_COUNT]; /* turns left of each */
    int32_t heat, burner; /* damage a beat while he burns, and the tile index of who lit him */
    int32_t grit;         /* grows as he is held, dragged or scared, until none of them works */
    int32_t mended;       /* health that surgeons have given him */
    int32_t elite;
    int32_t harried; /* a bit for each TowerKind that has hurt him */
    int32_t phase;   /* how many of his ploys a boss has begun */
} Pirate;

/* A line of a wave's manifest. */
typedef struct {
    int32_t wave, kind, count;
    int32_t route;       /* an index into the battle's routes, or NONE for a guardian */
    Point from;          /* the dock, or the guardian's cache */
    int32_t delay, span; /* the first lands `delay` turns after the launch, the rest over `span` */
    int32_t frailty;     /* percent taken off their health; below zero, added to it */
    int32_t reached;     /* how many have got to the hoard */
    int32_t elite;
    int32_t poverty; /* percent taken off their bounty */
    int32_t dare;    /* the number, from 1, of the dare that invited them; or 0 */
} Crew;

typedef struct {
    int32_t tide;     /* a Tide */
    int32_t strength; /* pirates' health in percent, before the setup's scale */

    /* The tally, which grows as the wave is fought. */
    int32_t turns, kills;
    int32_t reached, reached_health; /* who got to the hoard, and the health that they had left */
    int32_t lost, gnawed;            /* chests and gold */
    int32_t walked;                  /* tiles, by all pirates together: less is a safer defence */
    int32_t damage;                  /* done to pirates, from any source */
    int32_t fired;                   /* powder orders */
} Wave;

typedef struct {
    Point from, to; /* the tower and the tile that it will land on */
    int32_t flight, left;
    int32_t damage, boost; /* as in a Hit */
} Shell;

typedef enum { PATCH_TAR, PATCH_FIRE, PATCH_COUNT } PatchKind;

/* Tar or fire on a tile. Burning jungle smoulders on, with no turns left, until the wave ends. */
typedef struct {
    int32_t kind;
    Point at;
    int32_t left;
    int32_t heat, owner; /* as a pirate's heat and burner */
} Patch;

/* A powder order that has been given, and has not yet gone off. */
typedef struct {
    int32_t kind;
    Point at;
    int32_t fuse; /* turns left; 0 for a keg that nobody has lit */
} Charge;

typedef enum {
    SCAR_CLEARED, /* jungle burnt, or a cache dug */
    SCAR_SCOUTED, /* fog lifted, within `range` */
    SCAR_GROWN,   /* jungle that a boss has called up */
    SCAR_SUNK,    /* ground that a boss has levelled, within `range` */

    /* Spadework. */
    SCAR_BENT, /* `at` was the middle of the straight, and was pushed out to that `side` */
    SCAR_MOUNDED,
    SCAR_FELLED, /* the jungle and rock on the tile and round it */
    SCAR_COUNT,
} ScarKind;

/* A lasting change to the island. They are made again in order when it is loaded. */
typedef struct {
    int32_t kind;
    Point at;
    int32_t range;
    int32_t side; /* a straight Direction */
} Scar;

/* How to take back one order. */
typedef struct {
    Tower tower;       /* as it was before the order; if there was none, only `at` counts */
    int32_t verb;      /* a Verb */
    int32_t index;     /* of the tower */
    int32_t gold;      /* before the order */
    int32_t doubloons; /* that it paid */
} Undo;

static inline bool setup_carries(const Setup *setup, int32_t kind)
{
    for (int32_t i = 0; i < setup->kit_count; i++)
        if (setup->kit[i] == kind)
            return true;
    return false;
}

static inline int32_t setup_waves(const Setup *setup)
{
    return setup->waves ? setup->waves : WAVE_COUNT;
}

/* Adds to each store, within its limits. */
static inline void stores_add(Stores *stores, Stores more)
{
    stores->doubloons = int_clamp(stores->doubloons + more.doubloons, 0, DOUBLOONS_MAX);
    stores->powder = int_clamp(stores->powder + more.powder, 0, POWDER_MAX);
    stores->spades = int_clamp(stores->spades + more.spades, 0, SPADES_MAX);
}

static inline Aim tower_aim(const Tower *tower)
{
    return (Aim)(tower->drilling ? tower->former_aim : tower->aim);
}

static inline Point pirate_tile(const Pirate *pirate)
{
    return (Point){pirate->fine.x >> FINE_SHIFT, pirate->fine.y >> FINE_SHIFT};
}

static inline Gait pirate_gait(const Pirate *pirate)
{
    return pirate_info[pirate->kind].gait;
}

static inline bool pirate_flies(const Pirate *pirate)
{
    return pirate_gait(pirate) == GAIT_FLY;
}

/* Whether he has any of these habits. */
static inline bool pirate_has(const Pirate *pirate, uint32_t habits)
{
    return (pirate_info[pirate->kind].habits | elite_info[pirate->elite].habits) & habits;
}

static inline bool pirate_is(const Pirate *pirate, StatusKind status)
{
    return pirate->statuses[status] > 0;
}

static inline Point tile_centre(Point at)
{
    return (Point){at.x * FINE + FINE / 2, at.y * FINE + FINE / 2};
}

/* Puts him in the middle of a tile, which becomes his anchor. */
static inline void pirate_place(Pirate *pirate, Point at)
{
    pirate->anchor = at;
    pirate->fine = tile_centre(at);
    pirate->effort = 0;
}

static inline void tally_add(int32_t *tally, int32_t amount)
{
    *tally = int_min(*tally + amount, TALLY_MAX);
}

/* Rounded toward zero, and no more than TALLY_MAX. */
static inline int32_t percent_of(int32_t value, int32_t percent)
{
    int64_t share = (int64_t)value * percent / 100;
    return share < TALLY_MAX ? (int32_t)share : TALLY_MAX;
}

/* `value` and so many percent more. */
static inline int32_t more_by(int32_t value, int32_t percent)
{
    return percent_of(value, 100 + percent);
}

#endif
