#include "map/heights.h"

#include "base/mem.h"
#include "map/bfs.h"

/* For land that touches no bare ground at all. */
enum { HEIGHT_DEFAULT = 2 };

#define TILES_COVERED                                                                              \
    (TILES_LANE | TILE_BIT(TILE_JUNGLE) | TILE_BIT(TILE_ROCK) | TILE_BIT(TILE_CACHE))

/* The lowest bare ground round a tile, or 0 if there is none. */
static uint8_t lowest_ground(const Map *map, Point at)
{
    uint8_t lowest = 0;
    for (int32_t side = 0; side < DIRECTIONS; side++) {
        uint8_t height = tile_info[map_tile(map, point_step(at, (Direction)side))].height;
        if (height && (!lowest || height < lowest))
            lowest = height;
    }
    return lowest;
}

static uint8_t height_from_nearer(const Bfs *covered, const uint8_t *heights, Point at)
{
    for (int32_t side = 0; side < DIRECTIONS_STRAIGHT; side++) {
        Point next = point_step(at, (Direction)side);
        if (bfs_steps(covered, next) == bfs_steps(covered, at) - 1)
            return heights[map_index(covered->map, next)];
    }
    return HEIGHT_DEFAULT;
}

/* Gives each covered tile the height of the nearest bare ground. */
static void fill_covered(const Map *map, uint8_t *heights)
{
    Bfs covered = bfs_new(map);
    for (Point at = {0, 0}; at.y < map->height; at.y++) {
        for (at.x = 0; at.x < map->width; at.x++) {
            Tile tile = map_tile(map, at);
            uint8_t height = tile_info[tile].height;
            if (TILES_COVERED & TILE_BIT(tile)) {
                height = lowest_ground(map, at);
                if (height)
                    bfs_start(&covered, at);
                else
                    height = HEIGHT_DEFAULT;
            }
            heights[map_index(map, at)] = height;
        }
    }
    int32_t starts = covered.count;
    bfs_run(&covered, TILES_COVERED, DIRECTIONS_STRAIGHT, BFS_UNLIMITED);
    for (int32_t i = starts; i < covered.count; i++)
        heights[covered.order[i]] = height_from_nearer(&covered, heights, bfs_point(&covered, i));
    bfs_free(&covered);
}

static void sink_lanes(const Map *map, uint8_t *heights)
{
    for (size_t i = 0; i < map_area(map); i++) {
        if (map->tiles[i] == TILE_FORD || map->tiles[i] == TILE_DOCK)
            heights[i] = 1;
        else if (tile_is_lane((Tile)map->tiles[i]) && heights[i] > 1)
            heights[i]--;
    }
}

/* Lowers each lane tile beside a lane tile of this height to at most one above it. */
static void limit_lane_slope(const Map *map, uint8_t *heights, uint8_t height)
{
    for (int32_t i = 0; i < (int32_t)map_area(map); i++) {
        if (!tile_is_lane((Tile)map->tiles[i]) || heights[i] != height)
            continue;
        for (int32_t side = 0; side < DIRECTIONS; side++) {
            Point next = point_step(map_point(map, i), (Direction)side);
            if (tile_is_lane(map_tile(map, next)) && heights[map_index(map, next)] > height)
                heights[map_index(map, next)] = (uint8_t)(height + 1);
        }
    }
}

uint8_t *heights_derive(const Map *map)
{
    uint8_t *heights = mem_zeroed(map_area(map), 1);
    fill_covered(map, heights);
    sink_lanes(map, heights);
    /* No lane is above HEIGHT_MAX - 1, so only tiles two or more below that have any to lower. */
    for (int32_t height = 1; height <= HEIGHT_MAX - 3; height++)
        limit_lane_slope(map, heights, (uint8_t)height);
    return heights;
}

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
