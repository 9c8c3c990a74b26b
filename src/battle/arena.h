/*
 * What copies of a battle share: the island as it began, caches of what is slow to derive, and
 * scratch space for a turn. No result may depend on what a cache holds.
 */
#ifndef SKERRY_BATTLE_ARENA_H
#define SKERRY_BATTLE_ARENA_H

#include "base/hash.h"
#include "battle/crowd.h"
#include "battle/cuts.h"
#include "battle/ways.h"

enum { SIGHT_MEMO_BITS = 13 };

struct Arena {
    int32_t users;
    Map map;
    uint64_t tiles_hash;
    uint8_t *heights;
    Routes routes;
    bool keeps_to_lane; /* no route cuts across ground, so no tower can be in a crew's way */
    Ways ways;
    Cuts cuts;
    Crowd crowd;
    uint64_t sight_memo[1 << SIGHT_MEMO_BITS];
};

/* NULL if the map cannot be played. It starts with no users. */
Arena *arena_new(const Map *map, Error *error);

/* Moves a battle, which may be {0}, to this arena. Its map and spots are then the first ones. */
void arena_enter(Battle *battle, Arena *arena);
/* The last to leave frees the arena. */
void arena_leave(Battle *battle);

/* sight_clear() on the battle's map as it is now. Both tiles are on the map. */
bool arena_sees(const Battle *battle, Point from, Point to);

#endif
