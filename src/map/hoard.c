#include "map/hoard.h"

#include "map/bfs.h"

bool hoard_find(const Map *map, Point *at)
{
    int32_t index = map_next(map, TILE_HOARD, 0);
    *at = index < 0 ? (Point){0, 0} : map_point(map, index);
    return index >= 0;
}

bool hoard_move(Map *map, Point at, Error *error)
{
    if (!map_contains(map, at))
        return FAIL(error, "the hoard cannot be at %d,%d: the map runs from 0,0 to %d,%d", at.x,
                    at.y, map->width - 1, map->height - 1);
    for (int32_t old = 0; (old = map_next(map, TILE_HOARD, old)) >= 0;)
        map_set_tile(map, map_point(map, old), TILE_LANE);
    map_set_tile(map, at, TILE_HOARD);
    return true;
}

bool hoard_central_site(const Map *map, TileSet kinds, Point *site)
{
    /* An even side has two middle tiles. This takes the one at side / 2, as other engines would. */
    Point middle = {map->width / 2, map->height / 2};
    int64_t least = INT64_MAX;
    for (Point at = {0, 0}; at.y < map->height; at.y++) {
        for (at.x = 0; at.x < map->width; at.x++) {
            int64_t distance = point_distance_squared(at, middle);
            if (distance < least && kinds & TILE_BIT(map_tile(map, at))) {
                least = distance;
                *site = at;
            }
        }
    }
    return least < INT64_MAX;
}

bool hoard_move_centre(Map *map, Error *error)
{
    Point site;
    if (!hoard_central_site(map, TILES_DRY_LANE, &site) &&
        !hoard_central_site(map, TILES_GROUND, &site))
        return FAIL(error, "the map has no lane or ground to put the hoard on");
    return hoard_move(map, site, error);
}

bool hoard_move_far(Map *map, Error *error)
{
    Bfs lane = bfs_new(map);
    for (int32_t dock = 0; (dock = map_next(map, TILE_DOCK, dock)) >= 0; dock++)
        bfs_start(&lane, map_point(map, dock));
    int32_t dock_tiles = lane.count;
    bfs_run(&lane, TILES_DRY_LANE, DIRECTIONS_STRAIGHT, BFS_UNLIMITED);
    bool moved = lane.count > dock_tiles
                     ? hoard_move(map, bfs_point(&lane, lane.count - 1), error)
                     : FAIL(error, "the hoard cannot be far from the docks: no lane leaves one");
    bfs_free(&lane);
    return moved;
}
