#include "map/spread.h"

#include "base/mem.h"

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

static void reach(Spread *spread, int32_t index, int32_t steps)
{
    if (spread->steps[index])
        return;
    if (spread->count == spread->capacity)
        spread->order =
            mem_reserve(spread->order, &spread->capacity, spread->count + 1, sizeof(int32_t));
    spread->steps[index] = steps;
    spread->order[spread->count++] = index;
}

void spread_start(Spread *spread, Point at)
{
    reach(spread, map_index(spread->map, at), 1);
}

void spread_run(Spread *spread, TileSet over, int32_t directions, int32_t limit)
{
    const Map *map = spread->map;
    for (; spread->done < spread->count; spread->done++) {
        Point at = spread_point(spread, spread->done);
        int32_t steps = spread->steps[spread->order[spread->done]];
        for (int32_t side = 0; side < directions && steps <= limit; side++) {
            Point next = point_step(at, (Direction)side);
            if (map_contains(map, next) && over & TILE_BIT(map_tile(map, next)))
                reach(spread, map_index(map, next), steps + 1);
        }
    }
}
