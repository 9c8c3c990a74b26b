/*
 * What copies of a battle share: the island as it began, caches of what is slow to derive, and
 * scratch space for a turn. No result may depend on what a cache holds.
 */
#ifndef SKERRY_RULES_ARENA_H
#define SKERRY_RULES_ARENA_H

#include "map/routes.h"
#include "rules/crowd.h"

enum { SIGHT_CACHE_BITS = 13 };

/* Something derived for every tile, and the key of the layout that it was derived for. */
typedef struct {
    uint64_t key;
    void *tiles;
} TileCache;

typedef struct {
    int32_t users;
    Map map;
    uint8_t *heights;
    Routes routes;
    uint64_t hash;      /* of the tiles and the routes */
    bool keeps_to_lane; /* no route cuts across ground, so no tower can be in a crew's way */

    TileCache ways[GAIT_COUNT + ROUTES_MAX][2]; /* to the hoard, and home */
    TileCache cuts_on_foot[TIDE_LOW + 1], cuts_wading;
    uint64_t sight[1 << SIGHT_CACHE_BITS];

    Flow *flow;
    int32_t *trail;
    Crowd crowd;
    LIST_OF(int32_t) fallen; /* pirates killed this turn, whose deaths are yet to be settled */
    int32_t chain;           /* how many reactions are running, one inside another */
} Arena;

/* It copies the map and takes the routes over. It starts with no users. */
Arena *arena_new(const Map *map, Routes routes);

/* The last user to let go frees it. */
void arena_release(Arena *arena);

#endif
