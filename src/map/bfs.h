/* A breadth-first search over chosen kinds of tile: for regions, and for distances in steps. */
#ifndef SKERRY_MAP_BFS_H
#define SKERRY_MAP_BFS_H

#include "map/map.h"

#define BFS_UNLIMITED INT32_MAX

typedef struct {
    const Map *map;
    int32_t *steps; /* by tile: 0 if not reached, 1 on a start, 2 beside one, and so on */
    int32_t *order; /* the indices of the tiles reached, nearest first */
    int32_t count, capacity;
    int32_t done; /* how many of them have had their neighbours tried */
} Bfs;

Bfs bfs_new(const Map *map);
void bfs_free(Bfs *bfs);

/* Forgets what was reached. It takes time for each tile reached, and not for the whole map. */
void bfs_clear(Bfs *bfs);

/* Adds a start, on any kind of tile, unless it has been reached already. */
void bfs_start(Bfs *bfs, Point at);

/*
 * Searches from the new starts in DIRECTIONS_STRAIGHT or all DIRECTIONS, by at most `limit` steps.
 * Tiles that earlier runs reached stay as they are, so that one search can find many regions.
 */
void bfs_run(Bfs *bfs, TileSet over, int32_t directions, int32_t limit);

/* 0 beyond the edge. */
static inline int32_t bfs_steps(const Bfs *bfs, Point at)
{
    return map_contains(bfs->map, at) ? bfs->steps[map_index(bfs->map, at)] : 0;
}

static inline Point bfs_point(const Bfs *bfs, int32_t nth)
{
    return map_point(bfs->map, bfs->order[nth]);
}

#endif
