/* Ground is ranked by its walk from the lane, and each cache takes its own part of the ranks. */
#include "gen/caches.h"

#include "map/spread.h"

enum { CLEARANCE = 2, APART = 3, SIDE_PER_CACHE = 24, CACHES_MAX = 24, THROWS = 8 };

static bool any_within(const Map *map, Point at, int32_t radius, TileSet tiles)
{
    TileSet seen = 0;
    Rect square = rect_overlap(rect_around(at, radius), (Rect){0, 0, map->width, map->height});
    for (int32_t y = square.y; y < square.y + square.height; y++)
        for (int32_t x = square.x; x < square.x + square.width; x++)
            seen |= TILE_BIT(map->tiles[y * map->width + x]);
    return seen & tiles;
}

static bool bury(Map *map, const Spread *ground, Point at)
{
    if (!spread_steps(ground, at) || any_within(map, at, CLEARANCE, TILES_LANE) ||
        any_within(map, at, APART, TILE_BIT(TILE_CACHE)))
        return false;
    map->tiles[map_index(map, at)] = TILE_CACHE;
    return true;
}

/* From the most remote inward, so that the best spots are not crowded out. */
static void bury_in_the_open(Map *map, const Spread *ground, Rng *rng, int32_t wanted)
{
    int32_t first = ground->count;
    while (first > 0 && ground->steps[ground->order[first - 1]] > CLEARANCE + 1)
        first--;
    for (int32_t part = wanted - 1; part >= 0 && first < ground->count; part--) {
        for (int32_t i = 0; i < 2 * THROWS; i++) {
            int32_t within = rng_below(rng, ground->count - first);
            int32_t rank = i < THROWS ? (part * (ground->count - first) + within) / wanted : within;
            if (bury(map, ground, spread_point(ground, first + rank)))
                break;
        }
    }
}

void caches_bury(Map *map, const Plan *plan, const Track *track)
{
    Rng rng = rng_stream(plan->brief->seed, "caches");
    int32_t wanted = rng_between(&rng, 1, 2) + land_side(map->width, map->height) / SIDE_PER_CACHE;
    wanted = int_min(wanted, CACHES_MAX);
    Spread ground = spread_new(map);
    for (int32_t i = 0; i < track->dry_count; i++)
        spread_start(&ground, track->tiles[i]);
    spread_run(&ground, TILES_GROUND | TILES_DRY_LANE, DIRECTIONS_STRAIGHT, SPREAD_UNLIMITED);
    int32_t hidden = 0;
    for (int32_t i = 0; i < plan->hideout_count && hidden < wanted; i++)
        hidden += bury(map, &ground, plan_tile(plan, plan->hideouts[i]));
    if (hidden == 0)
        bury_in_the_open(map, &ground, &rng, wanted);
    spread_free(&ground);
}
