#include "map/sight.h"

/* The line runs this far above the ground at both ends, so that a lane's bank does not hide it. */
enum { EYE_HEIGHT = 1 };

bool sight_clear(const Map *map, const uint8_t *heights, Point from, Point to)
{
    int32_t steps = point_chebyshev(from, to);
    int32_t eye = heights[map_index(map, from)] + EYE_HEIGHT;
    int32_t rise = heights[map_index(map, to)] + EYE_HEIGHT - eye;
    for (int32_t step = 1; step < steps; step++) {
        int32_t index = map_index(map, line_point(from, to, step));
        if (tile_is_obstacle((Tile)map->tiles[index]) ||
            heights[index] * steps > eye * steps + rise * step)
            return false;
    }
    return true;
}
