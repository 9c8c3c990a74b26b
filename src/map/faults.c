#include "map/faults.h"

#include <string.h>

#include "map/bfs.h"

_Static_assert(MAP_PLAY_SIDE_MAX == 512 && DOCKS_MAX == 16, "the texts below name these limits");

/* The position goes where the @ is. */
const FaultInfo fault_info[FAULT_KINDS] = {
    [FAULT_TOO_LARGE] = {"too_large", true, false,
                         "the map is too large to play: the limit is 512x512"},
    [FAULT_NO_HOARD] = {"no_hoard", true, false, "the map has no hoard ($$)"},
    [FAULT_EXTRA_HOARD] = {"extra_hoard", true, true, "the hoard at @ is one too many"},
    [FAULT_NO_DOCK] = {"no_dock", true, false, "the map has no dock (==)"},
    [FAULT_HOARD_WALLED_OFF] = {"hoard_walled_off", true, true, "the hoard at @ is walled off"},
    [FAULT_DOCK_WALLED_OFF] = {"dock_walled_off", true, true,
                               "the dock at @ cannot reach the hoard at high tide"},
    [FAULT_EXTRA_DOCK] = {"extra_dock", false, true,
                          "the dock at @ is not used: crews land at the first 16"},
    [FAULT_INLAND_DOCK] = {"inland_dock", false, true, "the dock at @ touches no water"},
    [FAULT_BROKEN_LANE] = {"broken_lane", false, true,
                           "no unbroken lane joins the dock at @ to the hoard"},
    [FAULT_SHORTCUT] = {"shortcut", false, true, "pirates cut across the ground at @"},
    [FAULT_DEAD_END] = {"dead_end", false, true, "the lane has a dead end at @"},
    [FAULT_STRAY_LANE] = {"stray_lane", false, true, "the lane at @ joins no dock and no hoard"},
    [FAULT_NO_GROUND] = {"no_ground", false, false, "the map has no ground to build on"},
};

static const Point no_place = {0, 0};

static void add(Faults *faults, FaultKind kind, Point at)
{
    faults->playable &= !fault_info[kind].fatal;
    if (faults->counts[kind]++ < FAULTS_OF_A_KIND_MAX)
        faults->list[faults->count++] = (Fault){kind, at};
    else
        faults->unlisted++;
}

static bool is_too_large(const Map *map)
{
    return map->width > MAP_PLAY_SIDE_MAX || map->height > MAP_PLAY_SIDE_MAX;
}

static int32_t count_beside(const Map *map, Point at, TileSet tiles)
{
    int32_t count = 0;
    for (int32_t side = 0; side < DIRECTIONS_STRAIGHT; side++)
        count += (tiles & TILE_BIT(map_tile(map, point_step(at, (Direction)side)))) != 0;
    return count;
}

static bool is_hoard_walled_off(const Map *map, const Routes *routes)
{
    if (routes->dock_count > 0)
        return !memchr(routes->cut_off, false, (size_t)routes->dock_count);
    return map_area(map) > 1 && !count_beside(map, routes->hoard, TILES_DRY_LANE | TILES_GROUND);
}

static void find_fatal(Faults *faults, const Map *map, const Routes *routes)
{
    if (is_too_large(map))
        add(faults, FAULT_TOO_LARGE, no_place);
    if (!routes->has_hoard)
        add(faults, FAULT_NO_HOARD, no_place);
    for (int32_t i = map_index(map, routes->hoard); (i = map_next(map, TILE_HOARD, i + 1)) >= 0;)
        add(faults, FAULT_EXTRA_HOARD, map_point(map, i));
    if (routes->dock_count == 0)
        add(faults, FAULT_NO_DOCK, no_place);
    if (!routes->has_hoard)
        return;
    if (is_hoard_walled_off(map, routes))
        add(faults, FAULT_HOARD_WALLED_OFF, routes->hoard);
    for (int32_t i = 0; i < routes->dock_count; i++)
        if (routes->cut_off[i])
            add(faults, FAULT_DOCK_WALLED_OFF, routes->docks[i]);
}

static void check_docks(Faults *faults, const Routes *routes, Bfs *search)
{
    for (int32_t i = 0; i < routes->dock_count; i++) {
        bfs_start(search, routes->docks[i]);
        bfs_run(search, TILE_BIT(TILE_DOCK), DIRECTIONS, BFS_UNLIMITED);
        bool on_shore = false;
        for (int32_t tile = 0; tile < search->count; tile++)
            on_shore |= map_is_shore(search->map, bfs_point(search, tile));
        bfs_clear(search);
        if (i >= DOCKS_MAX)
            add(faults, FAULT_EXTRA_DOCK, routes->docks[i]);
        else if (!on_shore)
            add(faults, FAULT_INLAND_DOCK, routes->docks[i]);
    }
}

static void find_broken_lanes(Faults *faults, const Routes *routes, Bfs *search)
{
    bfs_start(search, routes->hoard);
    bfs_run(search, TILES_DRY_LANE, DIRECTIONS_STRAIGHT, BFS_UNLIMITED);
    for (int32_t i = 0; i < routes->dock_count; i++)
        if (!routes->cut_off[i] && !bfs_steps(search, routes->docks[i]))
            add(faults, FAULT_BROKEN_LANE, routes->docks[i]);
    bfs_clear(search);
}

/* Reports each place where a route steps off the lane, once however many routes share it. */
static void find_shortcuts(Faults *faults, const Routes *routes, Bfs *seen)
{
    for (int32_t i = 0; i < routes->route_count; i++) {
        const Point *tiles = routes->routes[i].tiles;
        for (int32_t step = 1; step < routes->routes[i].length; step++) {
            if (tile_is_lane(map_tile(seen->map, tiles[step])) ||
                !tile_is_lane(map_tile(seen->map, tiles[step - 1])) || bfs_steps(seen, tiles[step]))
                continue;
            bfs_start(seen, tiles[step]);
            add(faults, FAULT_SHORTCUT, tiles[step]);
        }
    }
    bfs_clear(seen);
}

/* Whether a tile is in a square of four lane tiles. */
static bool is_wide(const Map *map, Point at)
{
    for (int32_t corner = DIRECTIONS_STRAIGHT; corner < DIRECTIONS; corner++) {
        Point far = point_step(at, (Direction)corner);
        if (tile_is_lane(map_tile(map, far)) && tile_is_lane(map_tile(map, (Point){far.x, at.y})) &&
            tile_is_lane(map_tile(map, (Point){at.x, far.y})))
            return true;
    }
    return false;
}

/* A tile that juts out from the edge of a wide lane is not a dead end. */
static bool is_dead_end(const Map *map, Point at)
{
    Tile tile = map_tile(map, at);
    if (tile == TILE_DOCK || tile == TILE_HOARD || count_beside(map, at, TILES_LANE) != 1)
        return false;
    Direction side = NORTH;
    while (!tile_is_lane(map_tile(map, point_step(at, side))))
        side++;
    return !is_wide(map, point_step(at, side));
}

static void find_loose_lanes(Faults *faults, const Routes *routes, Bfs *search)
{
    const Map *map = search->map;
    if (routes->has_hoard)
        bfs_start(search, routes->hoard);
    for (int32_t i = 0; (i = map_next(map, TILE_DOCK, i)) >= 0; i++)
        bfs_start(search, map_point(map, i));
    bfs_run(search, TILES_LANE, DIRECTIONS_STRAIGHT, BFS_UNLIMITED);
    for (int32_t i = 0; i < search->count; i++)
        if (is_dead_end(map, bfs_point(search, i)))
            add(faults, FAULT_DEAD_END, bfs_point(search, i));
    for (int32_t i = 0; i < (int32_t)map_area(map); i++) {
        if ((map->tiles[i] != TILE_LANE && map->tiles[i] != TILE_FORD) || search->steps[i])
            continue;
        add(faults, FAULT_STRAY_LANE, map_point(map, i));
        bfs_start(search, map_point(map, i));
        bfs_run(search, TILES_LANE, DIRECTIONS, BFS_UNLIMITED);
    }
    bfs_clear(search);
}

static bool has_ground(const Map *map)
{
    for (size_t i = 0; i < map_area(map); i++)
        if (tile_is_buildable((Tile)map->tiles[i]))
            return true;
    return false;
}

Faults faults_find(const Map *map, const Routes *routes)
{
    Faults faults = {.playable = true};
    find_fatal(&faults, map, routes);
    Bfs search = bfs_new(map);
    check_docks(&faults, routes, &search);
    if (routes->has_hoard)
        find_broken_lanes(&faults, routes, &search);
    find_shortcuts(&faults, routes, &search);
    find_loose_lanes(&faults, routes, &search);
    bfs_free(&search);
    if (!has_ground(map))
        add(&faults, FAULT_NO_GROUND, no_place);
    return faults;
}

Error fault_describe(Fault fault)
{
    const char *text = fault_info[fault.kind].text, *place = strchr(text, '@');
    Error words;
    if (place)
        error_set(&words, "%.*s%d,%d%s", (int)(place - text), text, fault.at.x, fault.at.y,
                  place + 1);
    else
        error_set(&words, "%s", text);
    return words;
}

bool map_playable(const Map *map, Error *error)
{
    if (is_too_large(map))
        return FAIL(error, "%s, and it is %dx%d", fault_info[FAULT_TOO_LARGE].text, map->width,
                    map->height);
    Routes routes = routes_find(map);
    Faults faults = {.playable = true};
    find_fatal(&faults, map, &routes);
    routes_free(&routes);
    if (faults.playable)
        return true;
    Error first = fault_describe(faults.list[0]);
    if (faults.count == 1)
        return FAIL(error, "%s", first.text);
    Error second = fault_describe(faults.list[1]);
    return FAIL(error, "%s, and %s", first.text, second.text);
}
