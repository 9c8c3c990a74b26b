/* Jungle, rock, hedges and shade. */
#include "gen/cover.h"

#include "base/mem.h"
#include "map/spread.h"

/* Levels of the land's growth noise. Jungle takes its highs, and rock its lows. */
enum { GROWTH_NONE = 72, GROWTH_ON_VERGE = 14, ROCK_PER_HEIGHT = 6 };
enum { SHADE_SLOPE = 20, LEVEL_CRATER = TILE_PEAK * LEVELS_PER_TILE + LEVELS_PER_TILE * 4 / 5 };

static bool beside_lane(const Map *map, Point at)
{
    for (Direction side = NORTH; side <= WEST; side++)
        if (tile_is_lane(map_tile(map, point_step(at, side))))
            return true;
    return false;
}

/* Less grows on the verge of a lane, which is where towers are wanted. */
static Tile natural_cover(const Map *map, const Land *land, Point at, Tile ground)
{
    const BiomeInfo *biome = &biome_info[land->biome];
    int32_t growth = land->growth[map_index(map, at)];
    int32_t jungle = growth + biome->jungle - GROWTH_NONE;
    int32_t rock =
        biome->rock / 2 - growth - GROWTH_NONE + ROCK_PER_HEIGHT * (int32_t)(ground - TILE_BEACH);
    if (land->biome == BIOME_VOLCANO && ground == TILE_PEAK && land_level(land, at) >= LEVEL_CRATER)
        return TILE_ROCK;
    if (jungle > 0 && (ground == TILE_MEADOW || ground == TILE_UPLAND))
        return jungle > GROWTH_ON_VERGE || !beside_lane(map, at) ? TILE_JUNGLE : ground;
    if (rock > 0 && ground != TILE_PEAK && biome->rock > 0)
        return beside_lane(map, at) ? ground : TILE_ROCK;
    return ground;
}

static Cover wanted_cover(const Plan *plan, Point tile)
{
    Point way = point_sub(tile, plan->origin);
    Point at = {int_min((way.x + plan->zoom / 2) / plan->zoom, plan->width - 1),
                int_min((way.y + plan->zoom / 2) / plan->zoom, plan->height - 1)};
    return (Cover)plan->cover[plan_index(plan, at)];
}

/* A ruined wall may stand in the shallows, but not in a boat's way or on the edge of the map. */
static bool may_wade(const Map *map, const Track *track, Point at)
{
    for (int32_t i = 0; i < track->dock_count; i++)
        if (rect_contains(track_fairway(track, map, track->docks[i]), at))
            return false;
    return rect_contains((Rect){2, 2, map->width - 4, map->height - 4}, at);
}

static Tile covered(const Map *map, const Plan *plan, const Track *track, Point at)
{
    Tile ground = (Tile)map->tiles[map_index(map, at)];
    Cover cover = plan->cover ? wanted_cover(plan, at) : COVER_NATURAL;
    if (ground == TILE_SHALLOWS)
        return cover == COVER_ROCK && may_wade(map, track, at) ? TILE_ROCK : ground;
    if (cover == COVER_ROCK)
        return TILE_ROCK;
    if (cover == COVER_JUNGLE)
        return ground == TILE_BEACH || ground == TILE_PEAK ? ground : TILE_JUNGLE;
    if (plan->land->painted)
        return tile_is_obstacle(map_tile(plan->land->painted, at))
                   ? map_tile(plan->land->painted, at)
                   : ground;
    return cover == COVER_NATURAL ? natural_cover(map, plan->land, at, ground) : ground;
}

void cover_grow(Map *map, const Plan *plan, const Track *track)
{
    uint8_t *tile = map->tiles;
    for (Point at = {0, 0}; at.y < map->height; at.y++)
        for (at.x = 0; at.x < map->width; at.x++, tile++)
            if (*tile != TILE_SEA && *tile <= TILE_PEAK && point_chebyshev(at, track->hoard) > 1)
                *tile = (uint8_t)covered(map, plan, track, at);
}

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

void cover_hedge(Map *map, const Track *track)
{
    hedge_tide(map, track->hoard, TILES_DRY_LANE);
    if (track->count > track->dry_count)
        hedge_tide(map, track->hoard, TILES_LANE);
}

void cover_shade(Map *map, const Land *land)
{
    char marks[2][TILE_COUNT];
    for (int32_t tile = 0; tile < TILE_COUNT; tile++) {
        marks[false][tile] = tile_info[tile].glyph[1];
        marks[true][tile] = tile_info[tile].glyph[tile < TILE_MEADOW || tile > TILE_HILL];
    }
    int32_t span = int_max(land_side(map->width, map->height) / LAND_SIDE_DEFAULT, 1);
    int32_t width = map->width, height = map->height;
    const uint8_t *tile = map->tiles;
    char *mark = map->marks;
    for (int32_t y = 0; y < height; y++) {
        const uint8_t *above = &land->levels[int_max(y - span, 0) * width];
        const uint8_t *below = &land->levels[int_min(y + span, height - 1) * width];
        for (int32_t x = 0; x < width; x++) {
            int32_t fall = above[int_max(x - span, 0)] - below[int_min(x + span, width - 1)];
            *mark++ = marks[fall > SHADE_SLOPE][*tile++];
        }
    }
}
