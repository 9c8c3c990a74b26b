#include "map/routes.h"

#include "base/mem.h"
#include "map/bfs.h"
#include "map/detours.h"
#include "map/hoard.h"

/*
 * Each branch costs a flood of the map and a search of its lane. These bound that work on a vast
 * map that is mostly lane, and are far more than any that can be played will use.
 */
enum {
    FLOODED_TILES_MAX = 12 * MAP_SIDE_MAX * MAP_SIDE_MAX,
    SEARCHED_TILES_MAX = MAP_SIDE_MAX * MAP_SIDE_MAX,
};

typedef struct {
    const Map *map;
    Routes *routes;
    Flow *flow;
    Detours *detours;
    int32_t floods_left;
} Finder;

/* Of the tiles that the search reached from `first` on, the one nearest their middle. */
static Point middle_tile(const Bfs *tiles, int32_t first)
{
    int64_t x = 0, y = 0, count = tiles->count - first;
    for (int32_t i = first; i < tiles->count; i++) {
        x += bfs_point(tiles, i).x;
        y += bfs_point(tiles, i).y;
    }
    Point middle = {(int32_t)(x / count), (int32_t)(y / count)};
    Point best = bfs_point(tiles, first);
    for (int32_t i = first; i < tiles->count; i++)
        if (point_distance_squared(bfs_point(tiles, i), middle) <
            point_distance_squared(best, middle))
            best = bfs_point(tiles, i);
    return best;
}

static void find_docks(Routes *routes, const Map *map)
{
    Bfs docks = bfs_new(map);
    int32_t capacity = 0;
    for (int32_t index = 0; (index = map_next(map, TILE_DOCK, index)) >= 0; index++) {
        if (docks.steps[index])
            continue;
        int32_t first = docks.count;
        bfs_start(&docks, map_point(map, index));
        bfs_run(&docks, TILE_BIT(TILE_DOCK), DIRECTIONS, BFS_UNLIMITED);
        routes->docks =
            mem_reserve(routes->docks, &capacity, routes->dock_count + 1, sizeof(Point));
        routes->docks[routes->dock_count++] = middle_tile(&docks, first);
    }
    bfs_free(&docks);
}

/* A long lane's width is twice its area over its perimeter. Returns the area. */
static int32_t measure_lane(Routes *routes, const Map *map)
{
    int32_t area = 0, joins = 0;
    for (int32_t y = 0; y < map->height; y++) {
        const uint8_t *row = &map->tiles[map_index(map, (Point){0, y})];
        for (int32_t x = 0; x < map->width; x++) {
            if (!tile_is_lane((Tile)row[x]))
                continue;
            area++;
            joins += x > 0 && tile_is_lane((Tile)row[x - 1]);
            joins += y > 0 && tile_is_lane((Tile)row[x - map->width]);
        }
    }
    int32_t perimeter = 4 * area - 2 * joins;
    routes->lane_width = area ? int_max(1, (2 * area + perimeter / 2) / perimeter) : 1;
    return area;
}

static Route walk(const Finder *finder, int32_t dock)
{
    Route route = {.dock = dock};
    int32_t capacity = 0;
    Point at = finder->routes->docks[dock];
    for (Direction next = NORTH; next != NOWHERE; at = point_step(at, next)) {
        if (route.length == capacity)
            route.tiles = mem_reserve(route.tiles, &capacity, route.length + 1, sizeof at);
        route.tiles[route.length++] = at;
        route.fords |= map_tile(finder->map, at) == TILE_FORD;
        next = flow_direction(finder->flow, at);
    }
    return route;
}

static void favour(const Route *route, const Map *map, int32_t lane_width, int32_t factor,
                   Flow *flow)
{
    Bfs own = bfs_new(map);
    for (int32_t i = 0; i < route->length; i++)
        bfs_start(&own, route->tiles[i]);
    /* A route hugs the inside of a bend, so the spread must be wide enough to reach the outside. */
    bfs_run(&own, TILES_LANE, DIRECTIONS_STRAIGHT, 2 * lane_width - 1);
    for (int32_t index = 0; index < (int32_t)map_area(map); index++) {
        if (!tile_is_lane((Tile)map->tiles[index]) || own.steps[index])
            continue;
        Point at = map_point(map, index);
        int32_t weight = int_min(flow_weight(flow, at) * factor, FLOW_WEIGHT_MAX);
        flow_set_weight(flow, at, (uint16_t)weight);
    }
    bfs_free(&own);
}

void routes_favour(const Routes *routes, int32_t route, const Map *map, int32_t factor, Flow *flow)
{
    const Route *line = routes->guides[route].length ? routes->guides : routes->routes;
    favour(&line[route], map, routes->lane_width, factor, flow);
}

/* A route is a branch only if it differs from every other route from its dock. */
static bool is_branch(const Finder *finder, int32_t trunk, const Route *route)
{
    const Routes *routes = finder->routes;
    for (int32_t i = trunk; i < routes->route_count; i++)
        if (!detours_differ(finder->detours, route, &routes->routes[i]))
            return false;
    return true;
}

/* Sends a deckhand along a sketch. True if that makes a branch, which then owns the sketch. */
static bool try_branch(Finder *finder, int32_t trunk, const Route *sketch)
{
    Routes *routes = finder->routes;
    if (routes->route_count - trunk == BRANCHES_MAX || finder->floods_left == 0)
        return false;
    finder->floods_left--;
    FlowCosts costs = flow_lane_costs(finder->map, sketch->fords ? TIDE_LOW : TIDE_HIGH);
    flow_weigh(finder->flow, finder->map, &costs);
    favour(sketch, finder->map, routes->lane_width, ROUTES_FAVOUR, finder->flow);
    flow_flood(finder->flow, &routes->hoard, 1);
    Route route = walk(finder, sketch->dock);
    route.fords |= sketch->fords; /* a ford of one tile can be stepped past, but not at high tide */
    route.branch = routes->route_count - trunk;
    if (!is_branch(finder, trunk, &route)) {
        free(route.tiles);
        return false;
    }
    routes->guides[routes->route_count] = *sketch;
    routes->routes[routes->route_count++] = route;
    return true;
}

/* Adds the branches of the last route. If it has a ford, one place is kept for that. */
static void add_branches(Finder *finder)
{
    int32_t trunk = finder->routes->route_count - 1;
    const Route *route = &finder->routes->routes[trunk];
    Route sketches[2 * BRANCHES_MAX];
    int32_t fords = 0;
    if (map_next(finder->map, TILE_FORD, 0) >= 0)
        fords = detours_find(finder->detours, route, TIDE_LOW, sketches, BRANCHES_MAX - 1);
    int32_t splits = detours_find(finder->detours, route, TIDE_HIGH, sketches + fords,
                                  BRANCHES_MAX - 1 - (fords > 0));
    /* The splits are tried first, though they are stored last. */
    for (int32_t i = 0; i < splits + fords; i++) {
        Route *sketch = &sketches[(fords + i) % (splits + fords)];
        if (!try_branch(finder, trunk, sketch))
            free(sketch->tiles);
    }
}

/* Fills in all but the routes, and returns the area of the lane. */
static int32_t find_ends(Routes *routes, const Map *map)
{
    routes->has_hoard = hoard_find(map, &routes->hoard);
    find_docks(routes, map);
    routes->cut_off = mem_zeroed((size_t)routes->dock_count, sizeof(bool));
    return measure_lane(routes, map);
}

Routes routes_find(const Map *map)
{
    Routes routes = {0};
    int32_t lane_area = find_ends(&routes, map);
    if (routes.dock_count == 0)
        return routes;

    Finder finder = {map, &routes, flow_to_hoard(map, TIDE_HIGH),
                     detours_new(map, routes.lane_width),
                     FLOODED_TILES_MAX / (int32_t)map_area(map)};
    Route trunks[DOCKS_MAX];
    int32_t trunk_count = 0;
    for (int32_t dock = 0; dock < routes.dock_count; dock++) {
        routes.cut_off[dock] = flow_distance(finder.flow, routes.docks[dock]) == FLOW_UNREACHED;
        if (dock < DOCKS_MAX && !routes.cut_off[dock])
            trunks[trunk_count++] = walk(&finder, dock);
    }
    routes.routes = mem_zeroed((size_t)trunk_count * BRANCHES_MAX, sizeof(Route));
    routes.guides = mem_zeroed((size_t)trunk_count * BRANCHES_MAX, sizeof(Route));
    for (int32_t i = 0; i < trunk_count; i++) {
        routes.routes[routes.route_count++] = trunks[i];
        if (2 * (i + 1) * lane_area <= SEARCHED_TILES_MAX)
            add_branches(&finder);
    }
    detours_free(finder.detours);
    flow_free(finder.flow);
    return routes;
}

Routes routes_begin(const Map *map)
{
    Routes routes = {.routes = mem_zeroed(ROUTES_MAX, sizeof(Route)),
                     .guides = mem_zeroed(ROUTES_MAX, sizeof(Route))};
    find_ends(&routes, map);
    return routes;
}

int32_t routes_nearest_dock(const Routes *routes, Point at)
{
    int32_t nearest = 0;
    for (int32_t dock = 1; dock < routes->dock_count; dock++)
        if (point_distance_squared(routes->docks[dock], at) <
            point_distance_squared(routes->docks[nearest], at))
            nearest = dock;
    return nearest;
}

bool routes_add(Routes *routes, const Map *map, Route route, Route guide, Error *error)
{
    Route *added = &routes->routes[routes->route_count];
    *added = route;
    routes->guides[routes->route_count++] = guide;
    if (route.length == 0 || map_tile(map, route.tiles[0]) != TILE_DOCK)
        return FAIL(error, "it does not start at a dock");
    if (!routes->has_hoard || !point_equal(route.tiles[route.length - 1], routes->hoard))
        return FAIL(error, "it does not end at the hoard");
    added->dock = routes_nearest_dock(routes, route.tiles[0]);
    routes->docks[added->dock] = route.tiles[0];
    for (const Route *earlier = routes->routes; earlier < added; earlier++)
        added->branch += earlier->dock == added->dock;
    return true;
}

void routes_free(Routes *routes)
{
    for (int32_t i = 0; i < routes->route_count; i++) {
        free(routes->routes[i].tiles);
        free(routes->guides[i].tiles);
    }
    free(routes->guides);
    free(routes->routes);
    free(routes->docks);
    free(routes->cut_off);
    *routes = (Routes){0};
}
