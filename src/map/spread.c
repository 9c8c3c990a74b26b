#include "map/spread.h"

#include "base/mem.h"

enum { FIRST_CAPACITY = 256 };

Spread spread_new(const Map *map)
{
    return (Spread){.map = map, .steps = mem_zeroed(map_area(map), sizeof(int32_t))};
}

void spread_free(Spread *spread)
{
    free(spread->steps);
    free(spread->order);
    *spread = (Spread){0};
}

void spread_clear(Spread *spread)
{
    for (int32_t i = 0; i < spread->count; i++)
        spread->steps[spread->order[i]] = 0;
    spread->count = spread->done = 0;
}

static void make_room(Spread *spread, int32_t needed)
{
    if (needed > spread->capacity)
        spread->order = mem_reserve(spread->order, &spread->capacity,
                                    int_max(needed, FIRST_CAPACITY), sizeof(int32_t));
}

void spread_start(Spread *spread, Point at)
{
    int32_t index = map_index(spread->map, at);
    if (spread->steps[index])
        return;
    make_room(spread, spread->count + 1);
    spread->steps[index] = 1;
    spread->order[spread->count++] = index;
}

/*
 * To avoid branches, a step off the map becomes a step of 0, and a tile that was reached before is
 * written to `order` but not counted.
 */
static inline void run(Spread *spread, TileSet over, int32_t directions, int32_t limit)
{
    const uint8_t *tiles = spread->map->tiles;
    int32_t width = spread->map->width, last_row = (spread->map->height - 1) * width;
    int32_t *steps = spread->steps, count = spread->count;
    for (int32_t done = spread->done; done < count; done++) {
        make_room(spread, count + directions);
        int32_t index = spread->order[done], x = index % width, here = steps[index];
        int32_t north = index >= width ? -width : 0, east = x < width - 1;
        int32_t south = index < last_row ? width : 0, west = -(x > 0);
        const int32_t offsets[] = {north,        east,         south,        west,
                                   north + east, south + east, south + west, north + west};
        for (int32_t side = 0; side < directions && here <= limit; side++) {
            int32_t next = index + offsets[side];
            int32_t fresh = (steps[next] == 0) & (int32_t)(over >> tiles[next]);
            steps[next] |= -fresh & (here + 1);
            spread->order[count] = next;
            count += fresh;
        }
    }
    spread->count = spread->done = count;
}

void spread_run(Spread *spread, TileSet over, int32_t directions, int32_t limit)
{
    /* A constant count lets the loop over the sides be unrolled. */
    if (directions == DIRECTIONS)
        run(spread, over, DIRECTIONS, limit);
    else
        run(spread, over, DIRECTIONS_STRAIGHT, limit);
}
