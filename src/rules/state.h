/*
 * One island's battle, as plain data. Anyone may read it; only orders and turns change it.
 * battle/records.c lists its stored facts, and the rest is derived from those.
 */
#ifndef SKERRY_RULES_STATE_H
#define SKERRY_RULES_STATE_H

#include "map/hoard.h"
#include "rules/arena.h"
#include "rules/hook_kinds.h"

typedef enum { PHASE_BUILD, PHASE_WAVE, PHASE_WON, PHASE_LOST, PHASE_COUNT } Phase;

typedef enum {
    SPOT_SEEN = 1 << 0,
    SPOT_TAR = 1 << 1,
    SPOT_FIRE = 1 << 2,
    SPOT_CHEST = 1 << 3,
    SPOT_ROUTE = 1 << 4, /* lane that a route runs along, and not a dead end or a stray patch */
    SPOT_DUG = 1 << 5,   /* ground or lane that a spade has made */
    SPOT_LAW = 1 << 6,   /* the island's law touches it */
} SpotFlag;

/* What lies on one tile. */
typedef struct {
    uint16_t flags; /* SpotFlag bits */
    uint16_t tower; /* its index plus one, or 0 */
} Spot;

typedef struct {
    Setup setup;
    int32_t phase;
    int32_t wave; /* from 0: the one being fought or awaited, or at the end the last one fought */
    int32_t turn;
    int32_t gold;
    int32_t coppers; /* hundredths of a piece of gold, which bounties add up */
    int32_t spent;   /* gold, on building and upgrading */
    int32_t chests;  /* not yet lost: in the hoard, dropped or being carried */
    int32_t culprit; /* the PirateKind who last got away with a chest, or NONE */
    Stores stores;
    Relics relics;
    LIST_OF(Wave) waves;
    LIST_OF(Crew) crews; /* in order of wave */
    LIST_OF(Tower) towers;
    LIST_OF(Tower) breached; /* barricades that will be mended when the wave ends */
    LIST_OF(Pirate) pirates;
    LIST_OF(Charge) charges;
    LIST_OF(Shell) shells;
    LIST_OF(Patch) patches;
    LIST_OF(Point) dropped; /* one for each chest lying on the lane */
    LIST_OF(Scar) scars;
    LIST_OF(Undo) undos;

    Arena *arena;         /* copies share it, so keep them on one thread */
    const Routes *routes; /* the arena's; they are stored with its map */

    /* Derived. */
    Map map;          /* as it is now, with its scars */
    uint8_t *heights; /* row by row, as are the spots */
    Spot *spots;
    int32_t hoard;                                       /* chests in the hoard now */
    uint64_t land_key, lane_key, tower_key, barrier_key; /* name the layout, for the caches */
    HookTable hooks;
    bool barred; /* the law has closed the lane that it marks */
    bool stale;  /* something that towers' figures depend on has changed in this step */
} Battle;

/* Moves a battle, which may be {0}, to this arena. Its land is then as it began. */
void battle_enter(Battle *battle, Arena *arena);
void battle_leave(Battle *battle);

/* The manifest of a wave, from 0. Its tide and its tally are in `battle->waves`. */
const Crew *battle_crews(const Battle *battle, int32_t wave, int32_t *count);

/* Puts a crew last in its wave. Nobody may be ashore, since later crews change their indices. */
void battle_add_crew(Battle *battle, Crew crew);

/* The map as the battle began on it, which is the one to save. */
static inline const Map *battle_first_map(const Battle *battle)
{
    return &battle->arena->map;
}

static inline bool battle_is_over(const Battle *battle)
{
    return battle->phase >= PHASE_WON;
}

/* The wave being fought or awaited. */
static inline Wave *battle_wave(const Battle *battle)
{
    return &battle->waves.items[battle->wave];
}

/* Fire, panic and most habits work once a beat. */
enum { BEAT = 4 };

static inline bool battle_on_beat(const Battle *battle)
{
    return battle_wave(battle)->turns % BEAT == 0;
}

/* These two want a tile that is on the map. */
static inline Spot *battle_spot(const Battle *battle, Point at)
{
    return &battle->spots[map_index(&battle->map, at)];
}

static inline int32_t battle_height(const Battle *battle, Point at)
{
    return battle->heights[map_index(&battle->map, at)];
}

/* Whether the tile has any of these SpotFlags. */
static inline bool battle_spot_has(const Battle *battle, Point at, uint32_t flags)
{
    return map_contains(&battle->map, at) && (battle_spot(battle, at)->flags & flags);
}

/* NULL if there is none. It is good until the next order or turn. */
static inline Tower *battle_tower_at(const Battle *battle, Point at)
{
    int32_t tower = map_contains(&battle->map, at) ? battle_spot(battle, at)->tower : 0;
    return tower ? &battle->towers.items[tower - 1] : NULL;
}

#endif
