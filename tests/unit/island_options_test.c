/* Island options as text, and what each does to the map. */
#include "support/test.h"

#include <string.h>

#include "base/mem.h"
#include "gen/scenery.h"
#include "support/islands.h"

static Map island_with(int32_t seed, const char *biome, const char *name, const char *value)
{
    IslandOptions options = islands_seeded(seed);
    assert_true(island_option_set(&options, "biome", biome, NULL));
    assert_true(island_option_set(&options, name, value, NULL));
    Map map;
    assert_true(island_generate(&options, &map, NULL));
    return map;
}

/* Frees the map. */
static int32_t count_tiles(Map map, Tile first, Tile last)
{
    int32_t count = 0;
    for (size_t i = 0; i < map_area(&map); i++)
        count += map.tiles[i] >= first && map.tiles[i] <= last;
    map_free(&map);
    return count;
}

static void values_are_read_as_people_type_them(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"size", "80X40", "80x40"},    {"biome", "Atoll", "atoll"},
        {"hoard", "center", "centre"}, {"hoard", "3, 4", "3,4"},
        {"persistence", ".5", "0.50"}, {"persistence", "0.125", "0.13"},
        {"lacunarity", "2", "2.00"},   {"branches", "both", "both"},
        {"docks", "3", "3"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        IslandOptions options = island_options_default();
        char value[32];
        assert_true(island_option_set(&options, cases[i][0], cases[i][1], NULL));
        assert_true(island_option_get(&options, cases[i][0], value, sizeof value));
        assert_string_equal(value, cases[i][2]);
    }
}

static void bad_values_are_named_and_change_nothing(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"size", "23x13"}, {"size", "24x12"},    {"size", "4097x20"},       {"size", "40"},
        {"size", "40x"},   {"biome", "arctic"},  {"hoard", "-1,2"},         {"hoard", "near"},
        {"docks", "4"},    {"docks", "1.5"},     {"persistence", "1.01"},   {"persistence", "."},
        {"relief", "1e1"}, {"sea-level", "0,4"}, {"length", "99999999999"}, {"seed", ""},
        {"depth", "1"},
    };
    const IslandOptions before = islands_seeded(1);
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        IslandOptions options = before;
        Error error;
        assert_false(island_option_set(&options, cases[i][0], cases[i][1], &error));
        assert_memory_equal(error.text, cases[i][0], strlen(cases[i][0]));
        assert_string_equal(islands_flags(&options).text, islands_flags(&before).text);
    }
}

static void the_header_and_the_resolved_options_make_the_same_island(void **state)
{
    (void)state;
    Rng rng = rng_stream(1, "header");
    for (int32_t made = 0; made < 25;) {
        IslandOptions options = islands_random_options(&rng);
        Map map, again;
        if (!island_generate(&options, &map, NULL))
            continue;
        options = made++ % 2 ? island_options_of(&map) : island_resolve(&options);
        assert_true(island_generate(&options, &again, NULL));
        assert_memory_equal(map.tiles, again.tiles, map_area(&map));
        assert_memory_equal(map.marks, again.marks, map_area(&map));
        map_free(&map);
        map_free(&again);
    }
}

static void every_terrain_setting_changes_the_land(void **state)
{
    (void)state;
    static const char *const names[] = {"scale",  "octaves",   "persistence", "lacunarity",
                                        "relief", "sea-level", "smooth"};
    IslandOptions seeded = islands_seeded(3), usual = island_resolve(&seeded);
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        IslandOptions nudged = usual;
        island_option_step(&nudged, names[i], -2);
        Map a, b;
        assert_true(island_generate(&usual, &a, NULL));
        assert_true(island_generate(&nudged, &b, NULL));
        assert_memory_not_equal(a.tiles, b.tiles, map_area(&a));
        map_free(&a);
        map_free(&b);
    }
}

static void relief_and_sea_level_do_what_they_say(void **state)
{
    (void)state;
    for (int32_t seed = 1; seed <= 10; seed++) {
        assert_int_equal(
            count_tiles(island_with(seed, "tropic", "relief", "0"), TILE_UPLAND, TILE_PEAK), 0);
        assert_true(count_tiles(island_with(seed, "tropic", "relief", "3"), TILE_HILL, TILE_PEAK) >
                    120);
        assert_in_range(
            count_tiles(island_with(seed, "tropic", "sea-level", "0.3"), TILE_SEA, TILE_SHALLOWS),
            200, 290);
        assert_in_range(
            count_tiles(island_with(seed, "tropic", "sea-level", "0.6"), TILE_SEA, TILE_SHALLOWS),
            300, 530);
    }
}

static void a_reroll_moves_the_lanes_and_leaves_the_coast(void **state)
{
    (void)state;
    for (int32_t seed = 1; seed <= 10; seed++) {
        Map a = island_with(seed, "tropic", "reroll", "0"),
            b = island_with(seed, "tropic", "reroll", "1");
        int32_t coast_moved = 0, lane_moved = 0;
        for (size_t i = 0; i < map_area(&a); i++) {
            coast_moved += tile_is_water((Tile)a.tiles[i]) != tile_is_water((Tile)b.tiles[i]);
            lane_moved += tile_is_lane((Tile)a.tiles[i]) != tile_is_lane((Tile)b.tiles[i]);
        }
        assert_in_range(coast_moved, 0, map_area(&a) / 8);
        assert_true(lane_moved > 20);
        assert_string_equal(map_name(&a), map_name(&b));
        map_free(&a);
        map_free(&b);
    }
}

static int32_t count_scenery(const Map *map)
{
    int32_t count = 0;
    for (size_t i = 0; i < map_area(map); i++)
        count += scenery_of_mark(map->marks[i]) != SCENERY_COUNT;
    return count;
}

static void scatter_dresses_its_share_and_moves_no_tile(void **state)
{
    (void)state;
    for (int32_t biome = 0; biome < BIOME_COUNT; biome++) {
        Map bare = island_with(1, biome_name((Biome)biome), "scatter", "0");
        Map map = island_with(1, biome_name((Biome)biome), "scatter", "100");
        int32_t room = count_tiles(map_clone(&map), TILE_SHALLOWS, TILE_HILL);
        assert_int_equal(count_scenery(&bare), 0);
        assert_int_equal(count_scenery(&map), room);
        scenery_scatter(&map, 30);
        assert_in_range(count_scenery(&map), room / 5, room * 2 / 5);
        assert_memory_equal(map.tiles, bare.tiles, map_area(&map));
        map_free(&bare);
        map_free(&map);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_are_read_as_people_type_them),
        cmocka_unit_test(bad_values_are_named_and_change_nothing),
        cmocka_unit_test(the_header_and_the_resolved_options_make_the_same_island),
        cmocka_unit_test(every_terrain_setting_changes_the_land),
        cmocka_unit_test(relief_and_sea_level_do_what_they_say),
        cmocka_unit_test(a_reroll_moves_the_lanes_and_leaves_the_coast),
        cmocka_unit_test(scatter_dresses_its_share_and_moves_no_tile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
