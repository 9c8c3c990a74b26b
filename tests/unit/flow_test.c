#include "support/test.h"

#include "base/mem.h"
#include "support/grids.h"
#include "support/heap_flow.h"

/* The first direction whose step is allowed and accounts for the whole distance. */
static Direction first_cheapest(const Flow *flow, Point at)
{
    for (int32_t side = 0; side < DIRECTIONS && flow_distance(flow, at) != FLOW_UNREACHED; side++) {
        Point next = point_step(at, (Direction)side);
        int64_t step = side < DIRECTIONS_STRAIGHT ? FLOW_STRAIGHT : FLOW_DIAGONAL;
        if (flow_weight(flow, (Point){next.x, at.y}) && flow_weight(flow, (Point){at.x, next.y}) &&
            flow_distance(flow, next) == flow_distance(flow, at) - step * flow_weight(flow, next))
            return (Direction)side;
    }
    return NOWHERE;
}

static void assert_matches_heap(Flow *flow, const Map *map, const FlowCosts *costs,
                                const Point *goals, int32_t goal_count)
{
    int64_t *expected = mem_zeroed(map_area(map), sizeof *expected);
    heap_flow(map, costs, goals, goal_count, expected);
    flow_weigh(flow, map, costs);
    flow_flood(flow, goals, goal_count);
    for (int32_t i = 0; i < (int32_t)map_area(map); i++) {
        Point at = map_point(map, i);
        assert_int_equal(flow_distance(flow, at), expected[i]);
        assert_int_equal(flow_direction(flow, at), first_cheapest(flow, at));
    }
    free(expected);
}

static FlowCosts random_costs(Rng *rng)
{
    static const int32_t heaviest[] = {1, 3, 64, FLOW_WEIGHT_MAX};
    int32_t most = heaviest[rng_below(rng, COUNT_OF(heaviest))];
    FlowCosts costs;
    for (int32_t tile = 0; tile < TILE_COUNT; tile++)
        costs.weights[tile] = (uint16_t)(rng_percent(rng, 20) ? 0 : rng_between(rng, 1, most));
    return costs;
}

static void random_grids_match_a_heap(void **state)
{
    (void)state;
    Rng rng = {1};
    for (int32_t round = 0; round < 200; round++) {
        int32_t width = rng_between(&rng, 1, 48), height = rng_between(&rng, 1, 32);
        Map map = grid_jumble(width, height, &rng);
        Flow *flow = flow_new(width, height);
        for (int32_t goal_count = 3; goal_count >= 0; goal_count--) {
            Point goals[3];
            for (int32_t i = 0; i < goal_count; i++)
                goals[i] = map_point(&map, rng_below(&rng, width * height));
            FlowCosts costs = random_costs(&rng);
            assert_matches_heap(flow, &map, &costs, goals, goal_count);
        }
        flow_free(flow);
        map_free(&map);
    }
}

static void wide_fronts_match_a_heap(void **state)
{
    (void)state;
    Rng rng = {2};
    Map map = grid_random(300, 200, &rng);
    Flow *flow = flow_new(map.width, map.height);
    Point goals[300];
    for (int32_t x = 0; x < COUNT_OF(goals); x++)
        goals[x] = (Point){x, 100};
    FlowCosts costs = flow_lane_costs(&map, TIDE_HIGH);
    assert_matches_heap(flow, &map, &costs, goals, COUNT_OF(goals));
    costs.weights[TILE_MEADOW] = 1;
    assert_matches_heap(flow, &map, &costs, goals, COUNT_OF(goals));
    flow_free(flow);
    map_free(&map);
}

static void distances_pass_32_bits(void **state)
{
    (void)state;
    Rng rng = {3};
    Map map = grid_maze(401, 401, TILE_MEADOW, &rng);
    Flow *flow = flow_new(map.width, map.height);
    FlowCosts costs = {{[TILE_MEADOW] = FLOW_WEIGHT_MAX, [TILE_HOARD] = 1}};
    assert_matches_heap(flow, &map, &costs, &(Point){1, 1}, 1);
    int32_t beyond = 0;
    for (int32_t i = 0; i < (int32_t)map_area(&map); i++) {
        int64_t distance = flow_distance(flow, map_point(&map, i));
        beyond += distance != FLOW_UNREACHED && distance > UINT32_MAX;
    }
    assert_true(beyond > 0);
    flow_free(flow);
    map_free(&map);
}

static void fords_open_at_low_tide(void **state)
{
    (void)state;
    Map map = grid_drawn("$#+#,\n");
    Flow *high = flow_to_hoard(&map, TIDE_HIGH), *low = flow_to_hoard(&map, TIDE_LOW);
    assert_int_equal(flow_distance(high, (Point){4, 0}), FLOW_UNREACHED);
    assert_int_equal(flow_distance(low, (Point){4, 0}), 4 * FLOW_STRAIGHT);
    assert_int_equal(flow_distance(low, (Point){5, 0}), FLOW_UNREACHED);
    assert_int_equal(flow_direction(low, (Point){-9, 70}), NOWHERE);
    flow_free(high);
    flow_free(low);
    map_free(&map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_grids_match_a_heap),
        cmocka_unit_test(wide_fronts_match_a_heap),
        cmocka_unit_test(distances_pass_32_bits),
        cmocka_unit_test(fords_open_at_low_tide),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
