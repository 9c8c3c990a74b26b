/* The figures by which waves are drawn, taken from the manifests of many seeds. */
#include "rules/manifest.h"
#include "support/grids.h"
#include "support/scenes.h"
#include "support/test.h"

#include <stdio.h>

enum { SEEDS = 1000 };

/* A kind's cost to the budget, its first wave on a first island, and the turns between landings. */
static const struct {
    int32_t cost, debut, gap;
} stated[CAPTAIN_FIRST] = {
    [PIRATE_DECKHAND] = {10, 1, 2}, [PIRATE_RAT] = {5, 2, 1},    [PIRATE_BOSUN] = {26, 3, 4},
    [PIRATE_MONKEY] = {28, 4, 7},   [PIRATE_WADER] = {28, 5, 6}, [PIRATE_PARROT] = {32, 5, 8},
    [PIRATE_SURGEON] = {32, 5, 8},  [PIRATE_FIFER] = {23, 4, 8}, [PIRATE_GRENADIER] = {32, 6, 7},
    [PIRATE_LURKER] = {17, 7, 5},   [PIRATE_KEG] = {26, 6, 6},   [PIRATE_ZOMBIE] = {15, 7, 2},
};

static const Crew *crews_end(void)
{
    return drill.crews.items + drill.crews.count;
}

static void draw_again(int32_t seed)
{
    char text[20];
    snprintf(text, sizeof text, "%d", seed);
    map_set_field(&drill.map, "seed", text);
    drill.waves.count = drill.crews.count = 0;
    manifest_draw(&drill);
}

/* An island that suits every gait: the sea, the air and the meadow all run beside its lane. */
static void begin_at_depth(int32_t depth)
{
    Setup setup = setup_default();
    setup.depth = depth;
    drill_begin_on(grid_drawn("~~~~~~~~~~~~~~~~~~~~~~~~\n"
                              "=####,,####,,####,,####$\n"
                              ",,,,#,,#,,#,,#,,#,,#,,,,\n"
                              ",,,,#,,#,,#,,#,,#,,#,,,,\n"
                              ",,,,#,,#,,#,,#,,#,,#,,,,\n"
                              ",,,,####,,####,,####,,,,\n"),
                   &setup);
}

static void waves_grow_and_the_tide_is_low_for_one_in_three(void **state)
{
    (void)state;
    static const int32_t crews[] = {2, 2, 2, 3, 3, 3, 4, 4};
    int32_t first_ebbs = 0;
    begin_at_depth(0);
    for (int32_t seed = 0; seed < 20; seed++) {
        draw_again(seed);
        assert_int_equal(drill.waves.count, 8);
        int32_t ebb = drill.waves.items[1].tide == TIDE_LOW ? 1 : 2, count;
        for (int32_t wave = 0; wave < 8; wave++) {
            battle_crews(&drill, wave, &count);
            assert_int_equal(count, crews[wave]);
            assert_int_equal(drill.waves.items[wave].strength, 100 + 30 * wave);
            assert_int_equal(drill.waves.items[wave].tide == TIDE_LOW, wave % 3 == ebb);
        }
        first_ebbs |= ebb;
    }
    assert_int_equal(first_ebbs, 1 | 2);
}

/* A wave that ends with an escort is left out, since he takes only half of what is left. */
static void a_wave_spends_its_budget_give_or_take_15_percent(void **state)
{
    (void)state;
    int32_t spent[8] = {0}, counted[8] = {0}, least = INT32_MAX, most = 0;
    begin_at_depth(0);
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        draw_again(seed);
        for (int32_t wave = 0; wave < 8; wave++) {
            int32_t count, cost = 0;
            const Crew *crews = battle_crews(&drill, wave, &count);
            for (int32_t i = 0; i < count; i++)
                cost += crews[i].count * stated[crews[i].kind].cost;
            if (pirate_kind_escorts(crews[count - 1].kind))
                continue;
            spent[wave] += cost;
            counted[wave]++;
            if (wave == 7 && stated[crews[count - 1].kind].cost <= 10) {
                least = int_min(least, cost);
                most = int_max(most, cost);
            }
        }
    }
    for (int32_t wave = 0; wave < 8; wave++) {
        int32_t budget = 90 + 62 * wave, mean = spent[wave] / counted[wave];
        assert_in_range(mean, budget * 985 / 1000, budget * 1015 / 1000);
    }
    assert_in_range(least * 100 / 524, 84, 87);
    assert_in_range(most * 100 / 524, 112, 115);
}

static void check_landing(const Crew *crews, int32_t count, int32_t nth)
{
    const Crew *crew = &crews[nth];
    assert_int_equal(crew->span, (crew->count - 1) * stated[crew->kind].gap);
    if (crew->kind == PIRATE_SURGEON || crew->kind == PIRATE_FIFER) {
        assert_true(nth > 0);
        assert_int_equal(crew->delay, crew[-1].delay + 4);
    } else {
        assert_int_equal(crew->delay, 70 * nth / (count - 1));
    }
    bool strays = pirate_info[crew->kind].gait != GAIT_LANE;
    assert_false(strays && nth == 0);
    for (const Crew *earlier = crews; earlier < crew; earlier++) {
        assert_true(earlier->kind != crew->kind || crew->kind == PIRATE_DECKHAND);
        assert_false(strays && pirate_info[earlier->kind].gait != GAIT_LANE);
    }
}

static void boats_land_over_70_turns_and_only_one_crew_leaves_the_lane(void **state)
{
    (void)state;
    begin_at_depth(3);
    for (int32_t seed = 0; seed < 100; seed++) {
        draw_again(seed);
        for (int32_t wave = 0, count; wave < 8; wave++) {
            const Crew *crews = battle_crews(&drill, wave, &count);
            for (int32_t i = 0; i < count; i++)
                check_landing(crews, count, i);
        }
    }
}

static void assert_debuts_at_depth(int32_t depth)
{
    int32_t debuts[CAPTAIN_FIRST] = {0};
    begin_at_depth(depth);
    for (int32_t seed = 0; seed < 300; seed++) {
        draw_again(seed);
        for (const Crew *crew = drill.crews.items; crew < crews_end(); crew++)
            if (!debuts[crew->kind] || crew->wave < debuts[crew->kind])
                debuts[crew->kind] = crew->wave + 1;
    }
    for (int32_t kind = 0; kind < CAPTAIN_FIRST; kind++) {
        int32_t wave = 1;
        while (wave + int_min(depth, wave + 1) < stated[kind].debut)
            wave++;
        figure_check("first wave", pirate_id(kind), debuts[kind], wave);
    }
}

/* Each island cleared brings them a wave sooner, but by no more than two in the first wave. */
static void each_kind_has_its_first_wave(void **state)
{
    (void)state;
    assert_debuts_at_depth(0);
    assert_debuts_at_depth(1);
    assert_debuts_at_depth(5);
}

/*
 * With three islands cleared, the first crew is of deckhands, rats or bosuns, at odds of 6, 6
 * and 7. Twice, one of the eleven kinds after the deckhand has its odds trebled. That leaves
 * deckhands 27.1% of first crews, where doubling would leave 28.7% and quadrupling 26.0%.
 */
static void each_island_has_two_favourite_kinds(void **state)
{
    (void)state;
    enum { DRAWS = 20000 };
    int32_t deckhands = 0;
    begin_at_depth(3);
    for (int32_t seed = 0; seed < DRAWS; seed++) {
        draw_again(seed);
        deckhands += drill.crews.items[0].kind == PIRATE_DECKHAND;
    }
    assert_in_range(deckhands * 1000 / DRAWS, 264, 278);
}

static void the_captain_lands_in_the_midst_of_the_last_waves_first_crew(void **state)
{
    (void)state;
    int32_t count;
    begin_at_depth(1);
    drill.setup.captain = PIRATE_AVARICE;
    draw_again(1);
    const Crew *first = battle_crews(&drill, 7, &count), *captain = &first[count - 1];
    assert_true(captain->kind == PIRATE_AVARICE && captain->count == 1 && first->span > 2);
    assert_int_equal(captain->delay, first->span / 2);
}

static void a_crew_lands_evenly_over_its_span(void **state)
{
    (void)state;
    static const int32_t ashore[] = {0, 0, 1, 1, 1, 2, 2, 2, 3, 3};
    drill_begin();
    drill.crews.items[0] = (Crew){.count = 3, .from = {1, UPPER}, .delay = 2, .span = 6};
    for (int32_t turn = 0; turn < COUNT_OF(ashore); turn++) {
        drill_run(1);
        assert_int_equal(drill.pirates.count, ashore[turn]);
    }
    assert_int_equal(drill_count(EVENT_BOAT), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(waves_grow_and_the_tide_is_low_for_one_in_three),
        cmocka_unit_test(a_wave_spends_its_budget_give_or_take_15_percent),
        cmocka_unit_test(boats_land_over_70_turns_and_only_one_crew_leaves_the_lane),
        cmocka_unit_test(each_kind_has_its_first_wave),
        cmocka_unit_test(each_island_has_two_favourite_kinds),
        cmocka_unit_test(the_captain_lands_in_the_midst_of_the_last_waves_first_crew),
        cmocka_unit_test(a_crew_lands_evenly_over_its_span),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
