/* A breadth-first search over chosen kinds of tile: for regions, and for distances in steps. */
#ifndef SKERRY_MAP_SPREAD_H
#define SKERRY_MAP_SPREAD_H

#include "map/map.h"

#define SPREAD_UNLIMITED INT32_MAX

typedef struct {
    const Map *map;
    int32_t *steps; /* by tile: 0 if not reached, 1 on a start, 2 beside one, and so on */
    int32_t *order; /* the indices of the tiles reached, nearest first */
    int32_t count, capacity;
    int32_t done; /* how many of them have had their neighbours tried */
} Spread;

Spread spread_new(const Map *map);
void spread_free(Spread *spread);

/* Forgets what was reached. It takes time for each tile reached, and not for the whole map. */
void spread_clear(Spread *spread);

/* Adds a start, on any kind of tile, unless it has been reached already. */
void spread_start(Spread *spread, Point at);

/*
 * Spreads from the new starts in DIRECTIONS_STRAIGHT or all DIRECTIONS, by at most `limit` steps.
 * Tiles that earlier runs reached stay as they are, so that one search can find many regions.
 */
void spread_run(Spread *spread, TileSet over, int32_t directions, int32_t limit);

/* 0 beyond the edge. */
static inline int32_t spread_steps(const Spread *spread, Point at)
{
    return map_contains(spread->map, at) ? spread->steps[map_index(spread->map, at)] : 0;
}

static inline Point spread_point(const Spread *spread, int32_t nth)
{
    return map_point(spread->map, spread->order[nth]);
}

#endif
