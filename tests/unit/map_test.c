#include "support/test.h"

#include "base/mem.h"
#include "map/faults.h"
#include "map/heights.h"
#include "map/hoard.h"
#include "support/grids.h"

static void assert_faults(const char *rows, bool playable, const char *expected)
{
    Map map = grid_drawn(rows);
    Routes routes = routes_find(&map);
    Faults faults = faults_find(&map, &routes);
    Text found = {0};
    for (int32_t i = 0; i < faults.count; i++) {
        Error words = fault_describe(faults.list[i]);
        text_addf(&found, "%s%s", i ? "; " : "", words.text);
    }
    assert_string_equal(text_string(&found), expected);
    assert_int_equal(faults.playable, playable);
    text_free(&found);
    routes_free(&routes);
    map_free(&map);
}

static void fatal_faults_are_placed(void **state)
{
    (void)state;
    assert_faults("=#$,\n", true, "");
    assert_faults(",,\n", false, "the map has no hoard ($$); the map has no dock (==)");
    assert_faults("=$#$,\n", false, "the hoard at 3,0 is one too many");
    assert_faults(",($(\n", false, "the map has no dock (==); the hoard at 2,0 is walled off");
    assert_faults("=+$,\n", false,
                  "the hoard at 2,0 is walled off; "
                  "the dock at 0,0 cannot reach the hoard at high tide");
    assert_faults("=$,(=\n", false, "the dock at 4,0 cannot reach the hoard at high tide");
}

static void warnings_are_placed(void **state)
{
    (void)state;
    assert_faults("=#$\n", true, "the map has no ground to build on");
    assert_faults("=,$\n", true,
                  "no unbroken lane joins the dock at 0,0 to the hoard; "
                  "pirates cut across the ground at 1,0");
    assert_faults(",,,,,,\n"
                  ",=##$,\n"
                  ",,#,,#\n",
                  true,
                  "the dock at 1,1 touches no water; the lane has a dead end at 2,2; "
                  "the lane at 5,2 joins no dock and no hoard");
    assert_faults("=###$\n"
                  "=####\n"
                  ",,#,,\n",
                  true, "");
}

static void play_has_a_size_limit(void **state)
{
    (void)state;
    for (int32_t width = MAP_PLAY_SIDE_MAX; width <= MAP_PLAY_SIDE_MAX + 1; width++) {
        Map map = map_new(width, 1);
        map_set_tile(&map, (Point){0, 0}, TILE_DOCK);
        map_set_tile(&map, (Point){1, 0}, TILE_HOARD);
        assert_int_equal(map_playable(&map, NULL), width == MAP_PLAY_SIDE_MAX);
        map_free(&map);
    }
}

static void the_hoard_moves(void **state)
{
    (void)state;
    Map map = grid_drawn("=$####(#\n");
    assert_true(hoard_move_far(&map, NULL));
    assert_int_equal(map_next(&map, TILE_HOARD, 0), 5);
    assert_true(hoard_move_centre(&map, NULL));
    assert_int_equal(map_next(&map, TILE_HOARD, 0), 4);
    assert_true(hoard_move(&map, (Point){6, 0}, NULL));
    assert_false(hoard_move(&map, (Point){8, 0}, NULL));
    assert_int_equal(map_next(&map, TILE_HOARD, 0), 6);
    assert_int_equal(map_tile(&map, (Point){4, 0}), TILE_LANE);
    map_free(&map);
}

static void lanes_lie_low_and_climb_gently(void **state)
{
    (void)state;
    Map map = grid_drawn("~.^^^^^^^\n"
                         "=#######$\n"
                         "~.^^^&&^^\n");
    uint8_t *heights = heights_derive(&map);
    assert_memory_equal(heights + map.width, "\1\1\1\2\3\3\3\3\3\0\1\4\4\4\4\4", 16);
    free(heights);
    map_free(&map);

    Rng rng = {1};
    map = grid_jumble(200, 200, &rng);
    heights = heights_derive(&map);
    for (int32_t i = 0; i < (int32_t)map_area(&map); i++) {
        Tile tile = map_tile(&map, map_point(&map, i));
        assert_int_equal(heights[i] == 0, tile_is_water(tile));
        for (int32_t side = 0; side < DIRECTIONS && tile_is_lane(tile); side++) {
            Point next = point_step(map_point(&map, i), (Direction)side);
            if (tile_is_lane(map_tile(&map, next)))
                assert_true(heights[map_index(&map, next)] <= heights[i] + 1);
        }
    }
    free(heights);
    map_free(&map);
}

static bool sees_along(const char *row)
{
    Map map = grid_drawn(row);
    uint8_t *heights = heights_derive(&map);
    bool clear = sight_clear(&map, heights, (Point){0, 0}, (Point){map.width - 1, 0});
    free(heights);
    map_free(&map);
    return clear;
}

static void ridges_and_obstacles_block_sight(void **state)
{
    (void)state;
    assert_true(sees_along(",,,,#\n"));
    assert_true(sees_along("&~~~(\n"));
    assert_true(sees_along("/,^,#\n"));
    assert_false(sees_along(",,^,#\n"));
    assert_false(sees_along(",,&,#\n"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fatal_faults_are_placed),
        cmocka_unit_test(warnings_are_placed),
        cmocka_unit_test(play_has_a_size_limit),
        cmocka_unit_test(the_hoard_moves),
        cmocka_unit_test(lanes_lie_low_and_climb_gently),
        cmocka_unit_test(ridges_and_obstacles_block_sight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
