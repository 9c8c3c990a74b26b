#include "support/test.h"

#include "gen/island.h"
#include "map/faults.h"
#include "map/figures.h"
#include "map/hoard.h"
#include "support/grids.h"

static const char split_and_ford[] = ",,,,,,,,,,,,,,,,\n"
                                     ",,,,,#######,,,,\n"
                                     ",,,,,#,,,,,#,,,,\n"
                                     ",,,,,#,,,,,#,,,,\n"
                                     "=#####+++++####$\n"
                                     ",,#,,,,,,,,,,#,,\n"
                                     ",,#,,,,,,,,,,#,,\n"
                                     ",,#,,,,,,,,,,#,,\n"
                                     ",,#,,,,,,,,,,#,,\n"
                                     ",,############,,\n";

static const char winding[] = "=########,,\n"
                              ",,,,,,,,#,,\n"
                              ",,#######,,\n"
                              ",,#,,,,,,,,\n"
                              ",,###,,,,,,\n"
                              ",,,,######$\n";

/* Each tile becomes a square, and the hoard stays one tile. */
static Map enlarged(const char *rows, int32_t scale)
{
    Map small = grid_drawn(rows), map = map_new(small.width * scale, small.height * scale);
    for (int32_t i = 0; i < (int32_t)map_area(&map); i++) {
        Point at = map_point(&map, i);
        map_set_tile(&map, at, map_tile(&small, (Point){at.x / scale, at.y / scale}));
    }
    Point hoard;
    hoard_find(&map, &hoard);
    hoard_move(&map, hoard, NULL);
    map_free(&small);
    return map;
}

static Flow *favoured_flow(const Map *map, const Routes *routes, int32_t nth)
{
    Flow *flow = flow_new(map->width, map->height);
    FlowCosts costs = flow_lane_costs(map, routes->routes[nth].fords ? TIDE_LOW : TIDE_HIGH);
    flow_weigh(flow, map, &costs);
    routes_favour(routes, nth, map, ROUTES_FAVOUR, flow);
    flow_flood(flow, &routes->hoard, 1);
    return flow;
}

static void assert_walked(const Map *map, const Routes *routes, int32_t nth)
{
    const Route *route = &routes->routes[nth];
    Flow *flow = favoured_flow(map, routes, nth);
    Point at = routes->docks[route->dock];
    for (int32_t i = 0; i < route->length; i++, at = point_step(at, flow_direction(flow, at)))
        assert_true(point_equal(at, route->tiles[i]));
    assert_true(point_equal(route->tiles[route->length - 1], routes->hoard));
    flow_free(flow);
}

/* Frees the map. */
static void assert_routes(Map map, int32_t count, int32_t fords)
{
    Routes routes = routes_find(&map);
    assert_int_equal(routes.route_count, count);
    for (int32_t i = 0; i < count; i++) {
        assert_walked(&map, &routes, i);
        fords -= routes.routes[i].fords;
    }
    assert_int_equal(fords, 0);
    routes_free(&routes);
    map_free(&map);
}

static void width_makes_no_branch_and_hides_none(void **state)
{
    (void)state;
    for (int32_t scale = 1; scale <= 9; scale++) {
        assert_routes(enlarged(winding, scale), 1, 0);
        assert_routes(enlarged(split_and_ford, scale), 3, 1);
    }
}

static void boulders_and_loops_on_stalks_are_no_branches(void **state)
{
    (void)state;
    assert_routes(grid_drawn("=###########\n"
                             "=##(###((##$\n"
                             "=###########\n"),
                  1, 0);
    assert_routes(grid_drawn("=##########$\n"
                             ",,,,,#,,,,,,\n"
                             ",,,#####,,,,\n"
                             ",,,#,,,#,,,,\n"
                             ",,,#,,,#,,,,\n"
                             ",,,#####,,,,\n"),
                  1, 0);
}

static void each_dock_has_its_own_branches(void **state)
{
    (void)state;
    assert_routes(grid_drawn("=##,,#######,,,\n"
                             ",,#,,#,,,,,#,,,\n"
                             "=#####,,,,,###$\n"
                             ",,,,,#,,,,,#,,#\n"
                             ",,,,,#######,,#\n"
                             ",,,,,,,,,,,,,,=\n"),
                  5, 0);
}

static void a_wide_lane_is_favoured_from_edge_to_edge(void **state)
{
    (void)state;
    Map map = enlarged(split_and_ford, 4);
    Routes routes = routes_find(&map);
    Flow *flow = favoured_flow(&map, &routes, 0);
    for (int32_t y = 4; y < 8; y++)
        for (int32_t x = 20; x < 48; x++)
            assert_int_equal(flow_weight(flow, (Point){x, y}), 1);
    assert_int_equal(flow_weight(flow, (Point){30, 38}), ROUTES_FAVOUR);
    flow_free(flow);
    routes_free(&routes);
    map_free(&map);
}

static void assert_found_as_asked(const IslandOptions *options, const Map *map)
{
    Routes routes = routes_find(map);
    assert_int_equal(routes.dock_count, options->docks);
    assert_int_equal(faults_find(map, &routes).count, 0);
    int32_t found = BRANCH_NONE;
    for (int32_t i = 0; i < routes.route_count; i++) {
        assert_walked(map, &routes, i);
        if (routes.routes[i].branch > 0)
            found |= routes.routes[i].fords ? BRANCH_FORD : BRANCH_SPLIT;
    }
    assert_int_equal(found, options->branches);
    routes_free(&routes);
}

static void generated_branches_are_found(void **state)
{
    (void)state;
    Rng rng = {1};
    for (int32_t round = 0; round < 96; round++) {
        IslandOptions options = island_options_default();
        options.seed = seed_nth(&(Seed){"0"}, round);
        options.lanes = round % LANES_COUNT;
        options.branches = rng_below(&rng, BRANCH_BOTH + 1);
        options.docks = rng_between(&rng, 1, 2);
        options.lane_width = rng_between(&rng, 1, 3);
        options.width *= options.lane_width + 1;
        options.height *= options.lane_width + 1;
        Map map;
        assert_true(island_generate(&options, &map, NULL));
        assert_found_as_asked(&options, &map);
        map_free(&map);
    }
}

static void figures_match_a_count_by_hand(void **state)
{
    (void)state;
    Map map = grid_drawn(split_and_ford);
    Routes routes = routes_find(&map);
    Figures figures = figures_measure(&map, &routes);
    assert_int_equal(figures.values[FIGURE_LAND], 155);
    assert_int_equal(figures.values[FIGURE_LANE_TILES], 47);
    assert_int_equal(figures.values[FIGURE_LENGTH], 22);
    assert_int_equal(figures.values[FIGURE_TURNS], 4);
    assert_int_equal(figures.values[FIGURE_BRANCHES], 3);
    assert_int_equal(figures.values[FIGURE_FORDS], 1);
    routes_free(&routes);
    map_free(&map);

    map = grid_drawn("(((,((((((\n"
                     "=########$\n");
    routes = routes_find(&map);
    figures = figures_measure(&map, &routes);
    assert_int_equal(figures.values[FIGURE_SITES], 1);
    assert_int_equal(figures.values[FIGURE_BEST_COVERAGE], 5);
    assert_int_equal(figures.best_site.x, 3);
    routes_free(&routes);
    map_free(&map);
}

static void assert_joined(const Map *map, const Routes *routes, const Route *route)
{
    assert_true(point_equal(route->tiles[0], routes->docks[route->dock]));
    assert_true(point_equal(route->tiles[route->length - 1], routes->hoard));
    for (int32_t i = 1; i < route->length; i++) {
        Tile tile = map_tile(map, route->tiles[i]);
        assert_int_equal(point_chebyshev(route->tiles[i - 1], route->tiles[i]), 1);
        assert_false(tile_is_water(tile) || tile_is_obstacle(tile));
        assert_true(tile != TILE_FORD || route->fords);
    }
}

static void any_map_has_sound_routes(void **state)
{
    (void)state;
    Rng rng = {1};
    for (int32_t round = 0; round < 400; round++) {
        int32_t width = rng_between(&rng, 1, 30), height = rng_between(&rng, 1, 20);
        Map map = grid_jumble(width, height, &rng);
        for (int32_t i = 0; i < width * height * (round % 3); i++)
            map_set_tile(&map, map_point(&map, rng_below(&rng, width * height)), TILE_LANE);
        if (round % 2)
            hoard_move_centre(&map, NULL);
        Routes routes = routes_find(&map);
        for (int32_t i = 0; i < routes.route_count; i++)
            assert_joined(&map, &routes, &routes.routes[i]);
        assert_int_equal(figures_measure(&map, &routes).values[FIGURE_BRANCHES],
                         routes.route_count);
        assert_int_equal(faults_find(&map, &routes).playable, map_playable(&map, NULL));
        routes_free(&routes);
        map_free(&map);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(width_makes_no_branch_and_hides_none),
        cmocka_unit_test(boulders_and_loops_on_stalks_are_no_branches),
        cmocka_unit_test(each_dock_has_its_own_branches),
        cmocka_unit_test(a_wide_lane_is_favoured_from_edge_to_edge),
        cmocka_unit_test(generated_branches_are_found),
        cmocka_unit_test(figures_match_a_count_by_hand),
        cmocka_unit_test(any_map_has_sound_routes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
