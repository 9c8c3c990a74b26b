#include "map/bfs.h"

#include "base/mem.h"

enum { FIRST_CAPACITY = 256 };

Bfs bfs_new(const Map *map)
{
    return (Bfs){.map = map, .steps = mem_zeroed(map_area(map), sizeof(int32_t))};
}

void bfs_free(Bfs *bfs)
{
    free(bfs->steps);
    free(bfs->order);
    *bfs = (Bfs){0};
}

void bfs_clear(Bfs *bfs)
{
    for (int32_t i = 0; i < bfs->count; i++)
        bfs->steps[bfs->order[i]] = 0;
    bfs->count = bfs->done = 0;
}

static void make_room(Bfs *bfs, int32_t needed)
{
    if (needed > bfs->capacity)
        bfs->order = mem_reserve(bfs->order, &bfs->capacity, int_max(needed, FIRST_CAPACITY),
                                 sizeof(int32_t));
}

void bfs_start(Bfs *bfs, Point at)
{
    int32_t index = map_index(bfs->map, at);
    if (bfs->steps[index])
        return;
    make_room(bfs, bfs->count + 1);
    bfs->steps[index] = 1;
    bfs->order[bfs->count++] = index;
}

/*
 * To avoid branches, a step off the map becomes a step of 0, and a tile that was reached before is
 * written to `order` but not counted.
 */
static inline void run(Bfs *bfs, TileSet over, int32_t directions, int32_t limit)
{
    const uint8_t *tiles = bfs->map->tiles;
    int32_t width = bfs->map->width, last_row = (bfs->map->height - 1) * width;
    int32_t *steps = bfs->steps, count = bfs->count;
    for (int32_t done = bfs->done; done < count; done++) {
        make_room(bfs, count + directions);
        int32_t index = bfs->order[done], x = index % width, here = steps[index];
        int32_t north = index >= width ? -width : 0, east = x < width - 1;
        int32_t south = index < last_row ? width : 0, west = -(x > 0);
        const int32_t offsets[] = {north,        east,         south,        west,
                                   north + east, south + east, south + west, north + west};
        for (int32_t side = 0; side < directions && here <= limit; side++) {
            int32_t next = index + offsets[side];
            int32_t fresh = (steps[next] == 0) & (int32_t)(over >> tiles[next]);
            steps[next] |= -fresh & (here + 1);
            bfs->order[count] = next;
            count += fresh;
        }
    }
    bfs->count = bfs->done = count;
}

void bfs_run(Bfs *bfs, TileSet over, int32_t directions, int32_t limit)
{
    /* A constant count lets the loop over the sides be unrolled. */
    if (directions == DIRECTIONS)
        run(bfs, over, DIRECTIONS, limit);
    else
        run(bfs, over, DIRECTIONS_STRAIGHT, limit);
}
