#include "gen/validate.h"

#include "gen/length.h"
#include "map/bfs.h"
#include "map/routes.h"

enum { SITE_REACH = 2 };

static bool has_site_near(const Map *map, Point at)
{
    for (int32_t side = 0; side < DIRECTIONS; side++)
        if (tile_is_buildable(map_tile(map, point_step(at, (Direction)side))))
            return true;
    FOR_EACH_POINT(near, rect_around(at, SITE_REACH))
        if (tile_is_buildable(map_tile(map, near)))
            return true;
    return false;
}

/*
 * Checks that most lane tiles have a site for a tower, and counts the joins between lane tiles.
 * Each step of the footprint makes one, so a narrow lane with any other count touches itself or is
 * broken.
 */
static bool is_well_formed(const Map *map, const Footprint *footprint)
{
    int32_t edges = 0, with_site = 0, sides = 0;
    const uint8_t *tile = map->tiles;
    for (Point at = {0, 0}; at.y < map->height; at.y++) {
        for (at.x = 0; at.x < map->width; at.x++) {
            if (!tile_is_lane((Tile)*tile++))
                continue;
            int32_t joined = 0;
            for (Direction side = NORTH; side <= WEST; side++)
                joined += tile_is_lane(map_tile(map, point_step(at, side)));
            sides += joined;
            edges += joined < DIRECTIONS_STRAIGHT;
            with_site += joined < DIRECTIONS_STRAIGHT && has_site_near(map, at);
        }
    }
    return 5 * with_site >= 4 * edges &&
           (footprint->lane_width > 1 || sides == 2 * (footprint->count - footprint->dock_count));
}

static bool has_target_length(const Map *map, const Footprint *footprint, int32_t target)
{
    Bfs lane = bfs_new(map);
    bfs_start(&lane, footprint->hoard);
    bfs_run(&lane, TILES_DRY_LANE, DIRECTIONS_STRAIGHT, BFS_UNLIMITED);
    int32_t shortest = INT32_MAX, longest = 0;
    for (int32_t i = 0; i < footprint->dock_count; i++) {
        int32_t steps = bfs_steps(&lane, dock_tile(footprint->docks[i], footprint->lane_width));
        shortest = int_min(shortest, steps);
        longest = int_max(longest, steps);
    }
    bfs_free(&lane);
    return shortest > 0 && length_meets(longest, target);
}

/* No shortcut can pay if crossing the narrowest gap costs more than the longest route. */
static bool shortcut_may_pay(const Map *map, const Footprint *footprint, Tide tide)
{
    return footprint->gaps[tide] * map_ground_cost(map) <= footprint->longest;
}

static bool cheapest_keeps_to_lane(const Map *map, const Footprint *footprint, Tide tide)
{
    Flow *flow = flow_to_hoard(map, tide);
    bool kept = true;
    for (int32_t i = 0; i < footprint->dock_count; i++) {
        Point at = dock_tile(footprint->docks[i], footprint->lane_width);
        for (; kept && !point_equal(at, footprint->hoard);
             at = point_step(at, flow_direction(flow, at)))
            kept = tile_is_lane(map_tile(map, at));
    }
    flow_free(flow);
    return kept;
}

/* The game must find each branch in the picture, and a crew that it sends there must keep to it. */
static bool branches_are_walked(const Map *map, const Footprint *footprint)
{
    Routes routes = routes_find(map);
    bool kept = true, splits = false, fords = false;
    for (const Route *route = routes.routes; route < routes.routes + routes.route_count; route++) {
        splits |= route->branch > 0 && !route->fords;
        fords |= route->fords;
        for (int32_t i = 0; i < route->length; i++)
            kept &= tile_is_lane(map_tile(map, route->tiles[i]));
    }
    routes_free(&routes);
    return kept && splits == footprint->splits && fords == footprint_has_ford(footprint);
}

static bool lane_is_walked(const Map *map, const Footprint *footprint)
{
    bool fords = footprint_has_ford(footprint), wide = footprint->lane_width > 1;
    bool may_pay = shortcut_may_pay(map, footprint, TIDE_LOW);
    if (fords && may_pay && !cheapest_keeps_to_lane(map, footprint, TIDE_LOW))
        return false;
    /*
     * Every route needs checking in three cases: a shortcut pays more on the long side of a split,
     * a later dock's branch may double back, and on a wide lane a ford may save nothing.
     */
    if ((footprint->splits && may_pay) ||
        ((fords || footprint->splits) && (wide || footprint->dock_count > 1)))
        return branches_are_walked(map, footprint);
    return !shortcut_may_pay(map, footprint, TIDE_HIGH) ||
           cheapest_keeps_to_lane(map, footprint, TIDE_HIGH);
}

Verdict validate_island(const Map *map, const Footprint *footprint, int32_t target_length)
{
    if (!is_well_formed(map, footprint) || !has_target_length(map, footprint, target_length))
        return VERDICT_INVALID;
    return lane_is_walked(map, footprint) ? VERDICT_VALID : VERDICT_SHORTCUT;
}
