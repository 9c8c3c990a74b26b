/* Ground is ranked by walking distance from the lane, and each cache gets a band of the ranks. */
#include "gen/caches.h"

#include "map/bfs.h"

enum { CLEARANCE = 2, APART = 3, SIDE_PER_CACHE = 24, CACHES_MAX = 24, TRIES = 8 };

static bool any_within(const Map *map, Point at, int32_t radius, TileSet tiles)
{
    TileSet seen = 0;
    Rect square = rect_overlap(rect_around(at, radius), (Rect){0, 0, map->width, map->height});
    for (int32_t y = square.y; y < square.y + square.height; y++)
        for (int32_t x = square.x; x < square.x + square.width; x++)
            seen |= TILE_BIT(map->tiles[y * map->width + x]);
    return seen & tiles;
}

static bool bury(Map *map, const Bfs *ground, Point at)
{
    if (!bfs_steps(ground, at) || any_within(map, at, CLEARANCE, TILES_LANE) ||
        any_within(map, at, APART, TILE_BIT(TILE_CACHE)))
        return false;
    map->tiles[map_index(map, at)] = TILE_CACHE;
    return true;
}

/* The most remote cache is placed first, so that the others do not crowd it out. */
static void bury_in_the_open(Map *map, const Bfs *ground, Rng *rng, int32_t wanted)
{
    int32_t first = ground->count;
    while (first > 0 && ground->steps[ground->order[first - 1]] > CLEARANCE + 1)
        first--;
    for (int32_t part = wanted - 1; part >= 0 && first < ground->count; part--) {
        for (int32_t i = 0; i < 2 * TRIES; i++) {
            int32_t within = rng_below(rng, ground->count - first);
            int32_t rank = i < TRIES ? (part * (ground->count - first) + within) / wanted : within;
            if (bury(map, ground, bfs_point(ground, first + rank)))
                break;
        }
    }
}

void caches_bury(Map *map, const Layout *layout, const Footprint *footprint)
{
    Rng rng = rng_stream(layout->spec->seed, "caches");
    int32_t wanted =
        rng_between(&rng, 1, 2) + island_side(map->width, map->height) / SIDE_PER_CACHE;
    wanted = int_min(wanted, CACHES_MAX);
    Bfs ground = bfs_new(map);
    for (int32_t i = 0; i < footprint->dry_count; i++)
        bfs_start(&ground, footprint->tiles[i]);
    bfs_run(&ground, TILES_GROUND | TILES_DRY_LANE, DIRECTIONS_STRAIGHT, BFS_UNLIMITED);
    int32_t hidden = 0;
    for (int32_t i = 0; i < layout->cache_site_count && hidden < wanted; i++)
        hidden += bury(map, &ground, layout_tile(layout, layout->cache_sites[i]));
    if (hidden == 0)
        bury_in_the_open(map, &ground, &rng, wanted);
    bfs_free(&ground);
}
