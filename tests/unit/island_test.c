/* The guarantees and the variety of islands, on samples of what tests/survey runs in full. */
#include "support/test.h"

#include <string.h>

#include "base/mem.h"
#include "gen/attempts.h"
#include "gen/carve.h"
#include "gen/length.h"
#include "map/figures.h"
#include "support/islands.h"

static Reading expect_sound(const IslandOptions *options, bool may_refuse)
{
    bool refused;
    Reading reading = islands_try(options, &refused);
    if (reading.fault || (refused && !may_refuse))
        fail_msg("%s:%s", reading.fault ? reading.fault : "refused", islands_flags(options).text);
    return reading;
}

/* Rows are given with one character for each tile. */
static const char *fault_in(const char *header, const char *const rows[5])
{
    Text text = {0};
    text_addf(&text, "skerry map 1\nsize: 10x7\n%s\n\n", header);
    for (int32_t y = 0; y < 5; y++) {
        for (const char *tile = rows[y]; *tile; tile++)
            text_addf(&text, "%c%c", *tile, *tile);
        text_add(&text, "\n");
    }
    text_add(&text, "\n");
    const char *fault = guarantees_read(text_string(&text)).fault;
    text_free(&text);
    return fault ? fault : "";
}

static void the_checker_finds_each_kind_of_fault(void **state)
{
    (void)state;
    static const struct {
        const char *fault, *header, *rows[5];
    } cases[] = {
        {"", "target-length: 14", {" =######,", " ,,,,,,#,", " ,$#####,", "", ""}},
        {"cut off", "target-length: 14", {" =###+##,", " ,,,,,,#,", " ,$#####,", "", ""}},
        {"dead end", "target-length: 14", {" =######,", " ,,,,,,#,", " ,$#####,", " ,,,#", ""}},
        {"stray", "target-length: 14", {" =######,", " ,,,,,,#,", " ,$#####,", "", " ,##"}},
        {"corner", "target-length: 14", {" =#####,,", " ,,,,,##,", " ,,$##,#,", " ,,,,###,", ""}},
        {"target", "target-length: 16", {" =######,", " ,,,,,,#,", " ,$#####,", "", ""}},
        {"cuts across",
         "target-length: 14\nground-cost: 2",
         {" =######,", " ,,,,,,#,", " ,$#####,", "", ""}},
        {"defended", "target-length: 14", {" =######&", " &&&&&&#&", " ,$#####&", "", ""}},
        {"cliff", "target-length: 14", {" =######,", " ,,,,^,#,", " ,$#####,", "", ""}},
        {"as asked",
         "target-length: 14\ndocks: 2",
         {" =######,", " ,,,,,,#,", " ,$#####,", "", ""}},
        {"open sea", "target-length: 13", {" ,=#####,", " ,,,,,,#,", " ,$#####,", "", ""}},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const char *fault = fault_in(cases[i].header, cases[i].rows);
        if (*cases[i].fault ? !strstr(fault, cases[i].fault) : *fault != '\0')
            fail_msg("'%s' was read as '%s'", cases[i].fault, fault);
    }
}

static void the_checker_measures_a_wide_lane_round_the_inside_of_its_bends(void **state)
{
    (void)state;
    /* The middle line has 15 tiles. */
    static const char *const rows[] = {" =######,", " =######,", " ,,,,,##,", " ,$#####,",
                                       " ,######,"};
    assert_non_null(strstr(fault_in("target-length: 15\nlane-width: 2", rows), "target"));
    assert_null(strstr(fault_in("target-length: 13\nlane-width: 2", rows), "target"));
}

static void every_style_in_every_biome_is_sound(void **state)
{
    (void)state;
    for (int32_t i = 0; i < 20 * LANES_COUNT * BIOME_COUNT; i++) {
        IslandOptions options = islands_seeded(i);
        options.lanes = i % LANES_COUNT;
        options.biome = i / LANES_COUNT % BIOME_COUNT;
        Reading reading = expect_sound(&options, false);
        assert_false(reading.fallback);
        assert_in_range(reading.length, 54, 99);
    }
}

static void every_style_can_have_every_branch_and_dock(void **state)
{
    (void)state;
    for (int32_t i = 0; i < LANES_COUNT * 4 * ISLAND_DOCKS_MAX; i++) {
        IslandOptions options = islands_seeded(i);
        options.lanes = i % LANES_COUNT;
        options.branches = i / LANES_COUNT % 4;
        options.docks = 1 + i / LANES_COUNT / 4;
        expect_sound(&options, false);
    }
}

static void every_style_is_sound_at_other_sizes(void **state)
{
    (void)state;
    static const Point sizes[] = {{24, 13}, {24, 70}, {300, 15}, {160, 84}, {390, 280}};
    for (int32_t i = 0; i < LANES_COUNT * COUNT_OF(sizes); i++) {
        IslandOptions options = islands_seeded(i);
        options.lanes = i % LANES_COUNT;
        options.width = sizes[i / LANES_COUNT].x;
        options.height = sizes[i / LANES_COUNT].y;
        options.lane_width = options.height > 80 ? 1 + i % 3 : 1;
        assert_false(expect_sound(&options, false).fallback);
    }
}

static int32_t painted_length(const Layout *layout)
{
    Map map = map_new(layout->land->width, layout->land->height);
    Footprint footprint = footprint_of(layout);
    carve_lanes(&map, layout->land, &footprint);
    Routes routes = routes_find(&map);
    int32_t length = figures_length(&map, &routes);
    routes_free(&routes);
    footprint_free(&footprint);
    map_free(&map);
    return length;
}

static void a_layout_knows_the_length_that_its_map_will_have(void **state)
{
    (void)state;
    Rng rng = rng_stream(1, "plans");
    for (int32_t i = 0; i < LANES_COUNT * (LANE_WIDTH_MAX - 1); i++) {
        IslandOptions options = islands_random_wide(&rng, i);
        options.length = NOT_GIVEN;
        options = island_resolve(&options);
        Land land = land_generate(&options);
        LaneSpec spec = spec_choose(&options, &land);
        Layout layout = layout_new(&spec, &land);
        Attempts attempts = attempts_begin(&layout, lane_styles[spec.style], 100);
        assert_true(attempts_next(&attempts));
        assert_int_equal(length_of_layout(&layout), painted_length(&layout));
        layout_free(&layout);
        land_free(&land);
    }
}

static void any_mix_of_options_is_sound_or_told_what_fits(void **state)
{
    (void)state;
    Rng rng = rng_stream(1, "mixes");
    for (int32_t i = 0; i < 120; i++) {
        IslandOptions options = islands_random_options(&rng);
        expect_sound(&options, true);
    }
}

static void a_length_that_cannot_fit_is_told_one_that_can(void **state)
{
    (void)state;
    IslandOptions options = islands_seeded(1);
    options.length = 900;
    Map map;
    Error error;
    assert_false(island_generate(&options, &map, &error));
    assert_non_null(strstr(error.text, "cannot have --length 900; --length "));
    expect_sound(&options, true);
}

static void the_last_resort_is_sound_and_says_so(void **state)
{
    (void)state;
    IslandOptions options = islands_seeded(1);
    options.lanes = LANES_ROOMS;
    options.hoard = HOARD_FAR;
    options.length = 200; /* more than sixteen rooms can hold */
    assert_true(expect_sound(&options, false).fallback);
}

static void default_islands_are_varied(void **state)
{
    (void)state;
    enum { COUNT = 1000 };
    Variety variety = islands_variety(COUNT);
    assert_int_equal(variety.faults + variety.fallbacks + variety.caches_none, 0);
    assert_true(variety.distinct >= COUNT * 995 / 1000);
    assert_true(variety.overlap < 0.25);
    assert_true(variety.branching >= COUNT / 2);
    assert_in_range(variety.centre_hoards, COUNT / 4, COUNT * 3 / 4);
    for (int32_t biome = 0; biome < BIOME_COUNT; biome++)
        assert_true(variety.biomes[biome] >= COUNT / BIOME_COUNT / 2);
}

static void lanes_keep_to_low_flat_ground(void **state)
{
    (void)state;
    Going weighted = islands_going(500, true), blind = islands_going(500, false);
    assert_true(weighted.height < blind.height);
    assert_true(weighted.climb < blind.climb);
}

static void new_lanes_leave_a_painted_map_its_own(void **state)
{
    (void)state;
    for (int32_t seed = 1; seed <= 30; seed++) {
        IslandOptions options = islands_seeded(seed);
        Map painted, map;
        assert_true(island_generate(&options, &painted, NULL));
        map_set_field(&painted, "name", "Painted");
        options = islands_seeded(-seed);
        assert_true(island_lay_lanes(&painted, &options, &map, NULL));
        assert_null(islands_check(&map).fault);
        assert_string_equal(map_name(&map), "Painted");
        size_t kept = 0;
        for (size_t i = 0; i < map_area(&map); i++)
            kept += map.tiles[i] == painted.tiles[i];
        assert_true(kept > map_area(&map) / 2);
        map_free(&painted);
        map_free(&map);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_checker_finds_each_kind_of_fault),
        cmocka_unit_test(the_checker_measures_a_wide_lane_round_the_inside_of_its_bends),
        cmocka_unit_test(every_style_in_every_biome_is_sound),
        cmocka_unit_test(every_style_can_have_every_branch_and_dock),
        cmocka_unit_test(every_style_is_sound_at_other_sizes),
        cmocka_unit_test(a_layout_knows_the_length_that_its_map_will_have),
        cmocka_unit_test(any_mix_of_options_is_sound_or_told_what_fits),
        cmocka_unit_test(a_length_that_cannot_fit_is_told_one_that_can),
        cmocka_unit_test(the_last_resort_is_sound_and_says_so),
        cmocka_unit_test(default_islands_are_varied),
        cmocka_unit_test(lanes_keep_to_low_flat_ground),
        cmocka_unit_test(new_lanes_leave_a_painted_map_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
