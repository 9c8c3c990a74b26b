/*
 * One island's battle, as plain data. Anyone may read it; only orders and turns change it.
 * Every stored fact is an int32_t, listed once in battle/records.h for the hash and the save.
 */
#ifndef SKERRY_BATTLE_BATTLE_H
#define SKERRY_BATTLE_BATTLE_H

#include "base/list.h"
#include "battle/events.h"
#include "content/pirates.h"
#include "content/towers.h"
#include "effects/relics.h"
#include "map/hoard.h"
#include "map/routes.h"

enum {
    NONE = -1,
    KIT_MAX = 6,
    CHESTS_MAX = 10,
    WAVE_COUNT = 8,
    DEPTH_MAX = 20,
    SCALE_MAX = 10000,
    STRENGTH_MAX = 100000,
    TOWERS_MAX = 1000,
    PIRATES_MAX = 20000,
};

typedef struct {
    int32_t kit[KIT_MAX]; /* TowerKinds, in the order of their keys */
    int32_t kit_count;
    int32_t relics;  /* relic_bit() of each */
    int32_t chests;  /* on landing */
    int32_t level;   /* a Level */
    int32_t depth;   /* islands already cleared: tougher kinds come sooner */
    int32_t captain; /* the PirateKind who leads the last wave, or NONE */
    int32_t scale;   /* pirates' health in percent. Nothing else depends on it, so it may be set
                        in a battle that has not launched its first wave. */
} Setup;

typedef struct {
    int32_t kind, grade, aim;
    Point at;
    int32_t paid;
    int32_t wait;   /* turns until it has reloaded; below zero, turns that it has stood ready */
    int32_t stun;   /* turns */
    int32_t health; /* of a barricade, or of all a guardhouse's marines */
    int32_t damage, kills; /* done so far */

    /* Derived. */
    TowerFigures figures; /* with height, relics and neighbours counted */
    Point post;           /* where its marines stand; its own tile if it has none */
} Tower;

typedef enum {
    STATE_HOMEWARD = 1 << 0,
    STATE_RISEN = 1 << 1, /* or laid to rest: he will not rise */
    STATE_SHREDDED = 1 << 2,
    STATE_PRIMED = 1 << 3,
    STATE_MATE = 1 << 4, /* leads, whatever his kind */
} PirateState;

typedef struct {
    int32_t kind, crew; /* `crew` is an index into the battle's crews */
    Point fine, velocity;
    Point anchor;   /* the last tile of his way that he reached; he is on it or next to it */
    int32_t effort; /* distance tried since then */
    int32_t health, full_health;
    int32_t chests;                                                 /* a thief has at least one */
    int32_t state;                                                  /* PirateState bits */
    int32_t stun, panic, slow, haste, mark, burn, spotted, blessed; /* turns left of each */
    int32_t heat, burner; /* damage a beat while he burns, and the tile index of who lit him */
    int32_t grit;         /* grows as he is held, dragged or scared, until none of them works */
    int32_t mended;       /* health that surgeons have given him */
} Pirate;

/* A line of a wave's manifest. */
typedef struct {
    int32_t wave, kind, count;
    int32_t route;       /* an index into the routes, which gives the dock; NONE for a guardian */
    Point from;          /* the dock, or the guardian's cache */
    int32_t delay, span; /* the first lands `delay` turns after the launch, the rest over `span` */
    int32_t frailty;     /* percent taken off their health */
    int32_t reached;     /* how many have got to the hoard */
} Crew;

typedef struct {
    int32_t tide;     /* a Tide */
    int32_t strength; /* pirates' health in percent, before the setup's scale */

    /* The tally, which grows as the wave is fought. */
    int32_t turns, kills;
    int32_t reached, reached_health; /* who got to the hoard, and the health that they had left */
    int32_t lost, gnawed;            /* chests and gold */
    int32_t walked;                  /* tiles, by all pirates together: less is a safer defence */
} Wave;

typedef struct {
    Point from, to; /* the tower and the tile that it will land on */
    int32_t flight, left;
    int32_t damage;
} Shell;

typedef enum { PATCH_TAR, PATCH_FIRE, PATCH_COUNT } PatchKind;

/* Tar or fire on a tile. Burning jungle smoulders on, with no turns left, until the wave ends. */
typedef struct {
    int32_t kind;
    Point at;
    int32_t left;
    int32_t heat, owner; /* as a pirate's heat and burner */
} Patch;

typedef enum { SCAR_CLEARED, SCAR_SCOUTED, SCAR_COUNT } ScarKind;

/* A lasting change to the island: jungle burnt or a cache dug, or fog lifted round a tile. */
typedef struct {
    int32_t kind;
    Point at;
    int32_t range;
} Scar;

/* How to take back one order. */
typedef struct {
    Tower tower;   /* as it was before the order; for a dig, only `at` counts */
    int32_t verb;  /* a Verb */
    int32_t index; /* of the tower */
    int32_t gold;  /* before the order */
} Undo;

typedef enum { PHASE_BUILD, PHASE_WAVE, PHASE_WON, PHASE_LOST, PHASE_COUNT } Phase;

typedef enum {
    SPOT_SEEN = 1 << 0,
    SPOT_TAR = 1 << 1,
    SPOT_FIRE = 1 << 2,
    SPOT_CHEST = 1 << 3,
    SPOT_ROUTE = 1 << 4, /* lane that a route runs along, and not a dead end or a stray patch */
} SpotFlag;

/* What lies on one tile. */
typedef struct {
    uint16_t flags; /* SpotFlag bits */
    uint16_t tower; /* its index plus one, or 0 */
} Spot;

/* All that never changes in a battle, and its caches. Copies share one, so keep to one thread. */
typedef struct Arena Arena;

typedef struct {
    Setup setup;
    int32_t phase;
    int32_t wave; /* from 0: the one being fought or awaited, or at the end the last one fought */
    int32_t turn;
    int32_t gold;
    int32_t chests;  /* not yet lost: in the hoard, dropped or being carried */
    int32_t culprit; /* the PirateKind who last got away with a chest, or NONE */
    LIST_OF(Wave) waves;
    LIST_OF(Crew) crews; /* in order of wave */
    LIST_OF(Tower) towers;
    LIST_OF(Pirate) pirates;
    LIST_OF(Shell) shells;
    LIST_OF(Patch) patches;
    LIST_OF(Point) dropped; /* one for each chest lying on the lane */
    LIST_OF(Scar) scars;
    LIST_OF(Undo) undos;

    /* Derived. */
    Arena *arena;
    Map map;                /* as it is now, with burnt jungle and dug caches as bare ground */
    const uint8_t *heights; /* row by row, as are the spots */
    const Routes *routes;
    Spot *spots;
    int32_t hoard;                             /* chests in the hoard now */
    uint64_t land_key, tower_key, barrier_key; /* name the layout, for the arena's caches */
} Battle;

/* The first four towers, ten chests, the normal level, no relics or captain, and a scale of 100. */
Setup setup_default(void);
bool setup_carries(const Setup *setup, int32_t kind);

/*
 * Starts a battle on its own copy of the map. Fails, leaving `battle` as {0}, if the map is too
 * large or has no hoard that every dock can reach.
 */
bool battle_start(Battle *battle, const Map *map, const Setup *setup, Error *error);

/* Safe on {0}, which it leaves behind. */
void battle_free(Battle *battle);

/* `to` is {0} or any battle. Its memory is reused, so repeated copies allocate nothing. */
void battle_copy(Battle *to, const Battle *from);

/* Plays one turn of the wave, and does nothing in any other phase. `events` may be NULL. */
void battle_step(Battle *battle, Events *events);

/* Of every stored fact, and of the map's tiles. */
uint64_t battle_hash(const Battle *battle);

/* The map as the battle began on it, which is the one to save. */
const Map *battle_first_map(const Battle *battle);

static inline bool battle_is_over(const Battle *battle)
{
    return battle->phase >= PHASE_WON;
}

static inline bool battle_has_relic(const Battle *battle, Relic relic)
{
    return battle->setup.relics & relic_bit((int32_t)relic);
}

/* Whether the rule of a level of infamy is in force. */
static inline bool battle_has_rule(const Battle *battle, Level level)
{
    return battle->setup.level >= (int32_t)level;
}

static inline bool battle_has_forecast(const Battle *battle)
{
    return !battle_has_rule(battle, LEVEL_NO_FORECAST);
}

/* The wave being fought or awaited. */
static inline Wave *battle_wave(const Battle *battle)
{
    return &battle->waves.items[battle->wave];
}

static inline Point pirate_tile(const Pirate *pirate)
{
    return (Point){pirate->fine.x >> FINE_SHIFT, pirate->fine.y >> FINE_SHIFT};
}

#endif
