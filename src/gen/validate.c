/* Checks a painted map against the track that it was painted from. */
#include "gen/validate.h"

#include "gen/length.h"
#include "map/routes.h"
#include "map/spread.h"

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
 * Each step of a track joins two tiles. A narrow lane with any other number of joins touches itself
 * or is broken.
 */
static bool well_laid(const Map *map, const Track *track)
{
    int32_t edges = 0, served = 0, sides = 0;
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
            served += joined < DIRECTIONS_STRAIGHT && has_site_near(map, at);
        }
    }
    return 5 * served >= 4 * edges &&
           (track->lane_width > 1 || sides == 2 * (track->count - track->dock_count));
}

static bool long_enough(const Map *map, const Track *track, int32_t target)
{
    Spread lane = spread_new(map);
    spread_start(&lane, track->hoard);
    spread_run(&lane, TILES_DRY_LANE, DIRECTIONS_STRAIGHT, SPREAD_UNLIMITED);
    int32_t shortest = INT32_MAX, longest = 0;
    for (int32_t i = 0; i < track->dock_count; i++) {
        int32_t steps = spread_steps(&lane, dock_tile(track->docks[i], track->lane_width));
        shortest = int_min(shortest, steps);
        longest = int_max(longest, steps);
    }
    spread_free(&lane);
    return shortest > 0 && length_meets(longest, target);
}

/* No shortcut can pay if crossing the narrowest gap costs more than the longest route. */
static bool may_tempt(const Map *map, const Track *track, Tide tide)
{
    return track->gaps[tide] * map_ground_cost(map) <= track->longest;
}

static bool cheapest_keeps_to_lane(const Map *map, const Track *track, Tide tide)
{
    Flow *flow = flow_to_hoard(map, tide);
    bool kept = true;
    for (int32_t i = 0; i < track->dock_count; i++) {
        Point at = dock_tile(track->docks[i], track->lane_width);
        for (; kept && !point_equal(at, track->hoard);
             at = point_step(at, flow_direction(flow, at)))
            kept = tile_is_lane(map_tile(map, at));
    }
    flow_free(flow);
    return kept;
}

/* The game must find each branch in the picture, and a crew that it sends there must keep to it. */
static bool branches_are_walked(const Map *map, const Track *track)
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
    return kept && splits == track->splits && fords == track_has_ford(track);
}

static bool lane_is_walked(const Map *map, const Track *track)
{
    bool fords = track_has_ford(track), wide = track->lane_width > 1;
    bool tempts = may_tempt(map, track, TIDE_LOW);
    if (fords && tempts && !cheapest_keeps_to_lane(map, track, TIDE_LOW))
        return false;
    /*
     * The long way round is worth more to leave, a later dock's branch may double back, and on a
     * wide lane a ford may save nothing.
     */
    if ((track->splits && tempts) || ((fords || track->splits) && (wide || track->dock_count > 1)))
        return branches_are_walked(map, track);
    return !may_tempt(map, track, TIDE_HIGH) || cheapest_keeps_to_lane(map, track, TIDE_HIGH);
}

Verdict validate_island(const Map *map, const Track *track, int32_t target_length)
{
    if (!well_laid(map, track) || !long_enough(map, track, target_length))
        return VERDICT_FLAWED;
    return lane_is_walked(map, track) ? VERDICT_SOUND : VERDICT_SHORTCUT;
}
