/* Hedges, where two passes of a lane are near enough to tempt a crew across. */
#include "gen/hedges.h"

#include "map/spread.h"

/*
 * Gives each tile of ground the steps to the hoard of the lane nearest it. Where two such regions
 * meet and the steps saved would pay for the crossing, the further tile of the two is hedged.
 */
static void hedge_tide(Map *map, Point hoard, TileSet lane)
{
    Spread along = spread_new(map), across = spread_new(map);
    spread_start(&along, hoard);
    spread_run(&along, lane, DIRECTIONS_STRAIGHT, SPREAD_UNLIMITED);
    for (int32_t i = 0; i < along.count; i++)
        spread_start(&across, spread_point(&along, i));
    spread_run(&across, TILES_GROUND, DIRECTIONS_STRAIGHT, SPREAD_UNLIMITED);
    int32_t ground_cost = map_ground_cost(map);
    for (int32_t i = along.count; i < across.count; i++) {
        Point at = spread_point(&across, i);
        int32_t out = spread_steps(&across, at), *steps = &along.steps[across.order[i]];
        for (Direction side = NORTH; side <= WEST && !*steps; side++)
            if (spread_steps(&across, point_step(at, side)) == out - 1)
                *steps = spread_steps(&along, point_step(at, side));
        for (Direction side = NORTH; side <= WEST; side++) {
            Point next = point_step(at, side);
            int32_t crossing = out + spread_steps(&across, next) - 2;
            int32_t saved = int_abs(*steps - spread_steps(&along, next));
            if (spread_steps(&along, next) && saved > crossing * (ground_cost * 2 / 3 + 1))
                map->tiles[across.order[i]] = map_is_shore(map, at) ? TILE_ROCK : TILE_JUNGLE;
        }
    }
    spread_free(&along);
    spread_free(&across);
}

void hedges_grow(Map *map, const Track *track)
{
    hedge_tide(map, track->hoard, TILES_DRY_LANE);
    if (track_has_ford(track))
        hedge_tide(map, track->hoard, TILES_LANE);
}
