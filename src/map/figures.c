#include "map/figures.h"

#include "base/mem.h"
#include "map/bfs.h"
#include "map/heights.h"
#include "map/hoard.h"

/* Sites are judged for a gun of this range. */
enum { SITE_REACH = 3 };

const FigureInfo figure_info[FIGURE_COUNT] = {
    [FIGURE_LAND] = {"land", "land", "tiles that are dry at high tide"},
    [FIGURE_LANE_TILES] = {"lane_tiles", "lane tiles", "with fords, docks and the hoard"},
    [FIGURE_LANE_WIDTH] = {"lane_width", "lane width", "on average"},
    [FIGURE_LENGTH] = {"length", "length", "lane tiles from the furthest dock to the hoard"},
    [FIGURE_TURNS] = {"turns", "turns", "quarter turns on the longest main route"},
    [FIGURE_DOCKS] = {"dock_count", "docks", "places where crews land"},
    [FIGURE_BRANCHES] = {"branches", "branches", "ways to the hoard, over all docks"},
    [FIGURE_FORDS] = {"fords", "fords", "crossings that open at low tide"},
    [FIGURE_CACHES] = {"caches", "caches", "buried prizes"},
    [FIGURE_SITES] = {"sites", "sites", "tiles to build on within 3 of a route"},
    [FIGURE_BEST_COVERAGE] = {"best_coverage", "best coverage",
                              "route tiles in sight within 3 of the best site"},
};

int32_t figures_length(const Map *map, const Routes *routes)
{
    if (!routes->has_hoard)
        return 0;
    Bfs lane = bfs_new(map);
    bfs_start(&lane, routes->hoard);
    bfs_run(&lane, TILES_DRY_LANE, DIRECTIONS_STRAIGHT, BFS_UNLIMITED);
    int32_t length = 0;
    for (int32_t i = 0; i < routes->dock_count; i++)
        length = int_max(length, bfs_steps(&lane, routes->docks[i]));
    bfs_free(&lane);
    return length;
}

static bool is_right_angle_or_more(Point a, Point b)
{
    return point_dot(a, b) <= 0;
}

/* A turn is a right angle or more since the last, so the zigzag of a slanting lane has none. */
static int32_t count_turns(const Route *route)
{
    if (route->length < 2)
        return 0;
    int32_t turns = 0;
    /* Between turns there can be only two headings. */
    Point first = point_sub(route->tiles[1], route->tiles[0]), second = first;
    for (int32_t i = 2; i < route->length; i++) {
        Point step = point_sub(route->tiles[i], route->tiles[i - 1]);
        if (is_right_angle_or_more(step, first) || is_right_angle_or_more(step, second)) {
            first = second = step;
            turns++;
        } else if (!point_equal(step, first)) {
            second = step;
        }
    }
    return turns;
}

static int32_t turns_of_longest(const Routes *routes)
{
    const Route *longest = NULL;
    for (int32_t i = 0; i < routes->route_count; i++) {
        const Route *route = &routes->routes[i];
        if (route->branch == 0 && (!longest || route->length > longest->length))
            longest = route;
    }
    return longest ? count_turns(longest) : 0;
}

static int32_t count_fords(const Map *map)
{
    Bfs fords = bfs_new(map);
    int32_t count = 0;
    for (int32_t index = 0; (index = map_next(map, TILE_FORD, index)) >= 0; index++) {
        count += !fords.steps[index];
        bfs_start(&fords, map_point(map, index));
        bfs_run(&fords, TILE_BIT(TILE_FORD), DIRECTIONS, BFS_UNLIMITED);
    }
    bfs_free(&fords);
    return count;
}

static void count_tiles(Figures *figures, const Map *map)
{
    int32_t counts[TILE_COUNT] = {0};
    for (size_t i = 0; i < map_area(map); i++)
        counts[map->tiles[i]]++;
    for (Tile tile = 0; tile < TILE_COUNT; tile++) {
        if (!tile_is_water(tile) && tile != TILE_FORD)
            figures->values[FIGURE_LAND] += counts[tile];
        if (tile_is_lane(tile))
            figures->values[FIGURE_LANE_TILES] += counts[tile];
    }
    figures->values[FIGURE_CACHES] = counts[TILE_CACHE];
}

/*
 * Adds a route tile to the coverage of each site in reach. Counts are stored plus 1, so that 0
 * means no site.
 */
static void add_coverage(const Map *map, const uint8_t *heights, Point hoard, Point at,
                         uint8_t *coverage)
{
    for (int32_t dy = -SITE_REACH; dy <= SITE_REACH; dy++) {
        for (int32_t dx = -SITE_REACH; dx <= SITE_REACH; dx++) {
            Point site = {at.x + dx, at.y + dy};
            if (dx * dx + dy * dy > SITE_REACH * SITE_REACH ||
                !tile_is_buildable(map_tile(map, site)) ||
                point_chebyshev(site, hoard) <= HOARD_CLEARANCE)
                continue;
            uint8_t *count = &coverage[map_index(map, site)];
            *count = (uint8_t)(int_max(*count, 1) + sight_clear(map, heights, site, at));
        }
    }
}

static void measure_sites(Figures *figures, const Map *map, const Routes *routes)
{
    Bfs walked = bfs_new(map);
    for (int32_t i = 0; i < routes->route_count; i++)
        for (int32_t step = 0; step < routes->routes[i].length; step++)
            bfs_start(&walked, routes->routes[i].tiles[step]);
    uint8_t *heights = heights_derive(map), *coverage = mem_zeroed(map_area(map), 1);
    for (int32_t i = 0; i < walked.count; i++)
        add_coverage(map, heights, routes->hoard, bfs_point(&walked, i), coverage);
    for (int32_t index = 0; index < (int32_t)map_area(map); index++) {
        figures->values[FIGURE_SITES] += coverage[index] > 0;
        if (coverage[index] - 1 > figures->values[FIGURE_BEST_COVERAGE]) {
            figures->values[FIGURE_BEST_COVERAGE] = coverage[index] - 1;
            figures->best_site = map_point(map, index);
        }
    }
    free(coverage);
    free(heights);
    bfs_free(&walked);
}

Figures figures_measure(const Map *map, const Routes *routes)
{
    Figures figures = {0};
    count_tiles(&figures, map);
    figures.values[FIGURE_LANE_WIDTH] = routes->lane_width;
    figures.values[FIGURE_LENGTH] = figures_length(map, routes);
    figures.values[FIGURE_TURNS] = turns_of_longest(routes);
    figures.values[FIGURE_DOCKS] = routes->dock_count;
    figures.values[FIGURE_BRANCHES] = routes->route_count;
    figures.values[FIGURE_FORDS] = count_fords(map);
    if (routes->route_count > 0)
        measure_sites(&figures, map, routes);
    return figures;
}
