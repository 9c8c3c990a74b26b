/* How waves are drawn from a fleet, taken from the manifests of many seeds. */
#include "rules/manifest.h"
#include "support/grids.h"
#include "support/scenes.h"
#include "support/test.h"

#include <stdio.h>

enum { SEEDS = 40 };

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

static const Crew *crews_end(void)
{
    return drill.crews.items + drill.crews.count;
}

static void waves_grow_and_the_tide_is_low_for_one_in_so_many(void **state)
{
    (void)state;
    uint32_t first_ebbs = 0;
    begin_at_depth(0);
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        drill.setup.waves = WAVES_FEWEST + seed % (WAVE_COUNT - WAVES_FEWEST + 1);
        draw_again(seed);
        assert_int_equal(drill.waves.count, drill.setup.waves);
        const Wave *waves = drill.waves.items;
        int32_t ebb = 0;
        while (waves[ebb].tide != TIDE_LOW)
            ebb++;
        for (int32_t wave = 1; wave < drill.waves.count; wave++) {
            assert_true(waves[wave].strength > waves[wave - 1].strength);
            assert_int_equal(waves[wave].tide == TIDE_LOW, wave % TIDE_PERIOD == ebb);
        }
        first_ebbs |= 1U << ebb;
    }
    assert_int_equal(first_ebbs, (1 << TIDE_PERIOD) - 2);
}

/* Sums over many seeds. A wave's cost counts elites as the plain pirates that they stand for. */
typedef struct {
    int32_t cost[WAVE_COUNT];
    int32_t crews, elites, bounty;
} Totals;

static Totals totals_at(int32_t depth, int32_t waves)
{
    Totals totals = {0};
    begin_at_depth(depth);
    drill.setup.fleet = 0;
    drill.setup.waves = waves;
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        draw_again(seed);
        for (const Crew *crew = drill.crews.items; crew < crews_end(); crew++) {
            const PirateInfo *info = &pirate_info[crew->kind];
            int32_t plain = crew->count * 100 / elite_info[crew->elite].count;
            totals.cost[crew->wave] += plain * info->spawn.cost;
            totals.bounty += less(plain * info->bounty, crew->poverty);
            totals.elites += crew->elite != ELITE_NONE;
            totals.crews++;
        }
    }
    return totals;
}

static void each_wave_is_larger_than_the_last_and_a_raid_climbs_more_steeply(void **state)
{
    (void)state;
    Totals siege = totals_at(0, WAVE_COUNT), raid = totals_at(0, WAVES_FEWEST);
    assert_in_range(siege.cost[0] / SEEDS, less(BUDGET_FIRST, 10), more(BUDGET_FIRST, 10));
    for (int32_t wave = 1; wave < WAVE_COUNT; wave++)
        assert_true(siege.cost[wave] > siege.cost[wave - 1]);
    assert_true(raid.cost[WAVES_FEWEST - 1] > siege.cost[WAVES_FEWEST - 1]);
    assert_true(raid.cost[WAVES_FEWEST - 1] < siege.cost[WAVE_COUNT - 1]);
}

static void later_islands_have_more_pirates_and_elites_but_pay_less_for_each(void **state)
{
    (void)state;
    const int32_t last = WAVE_COUNT - 1;
    Totals first = totals_at(0, WAVE_COUNT), middle = totals_at(2, WAVE_COUNT);
    Totals late = totals_at(5, WAVE_COUNT);
    assert_true(first.cost[last] < middle.cost[last] && middle.cost[last] < late.cost[last]);
    assert_true(first.crews < late.crews);
    assert_true(first.elites == 0 && middle.elites > 0 && late.elites > middle.elites);
    assert_true(late.bounty > first.bounty);
    assert_true(late.bounty * 100 / first.bounty < late.cost[last] * 80 / first.cost[last]);
}

static void check_landing(const Crew *crews, int32_t count, int32_t nth)
{
    const Crew *crew = &crews[nth];
    assert_int_equal(crew->span,
                     int_min((crew->count - 1) * pirate_info[crew->kind].spawn.gap, SPAN_MAX));
    if (pirate_kind_escorts(crew->kind)) {
        assert_true(nth > 0 && crew->route == crew[-1].route);
        assert_int_equal(crew->delay, crew[-1].delay + BEAT);
    } else {
        assert_int_equal(crew->delay, LANDING_TURNS * nth / (count - 1));
    }
    bool strays = pirate_info[crew->kind].gait != GAIT_LANE;
    assert_false(strays && (nth == 0 || crew->elite != ELITE_NONE));
    for (const Crew *earlier = crews; earlier < crew; earlier++)
        assert_false(strays && pirate_info[earlier->kind].gait != GAIT_LANE);
}

static void check_fleet_comes(int32_t fleet)
{
    uint32_t listed_kinds = 0, landed_kinds = 0;
    for (int32_t i = 0; i < fleet_info[fleet].count; i++)
        listed_kinds |= 1U << fleet_info[fleet].kinds[i];
    for (int32_t wave = 0, count; wave < drill.waves.count; wave++) {
        const Crew *crews = battle_crews(&drill, wave, &count);
        for (int32_t i = 0; i < count; i++) {
            check_landing(crews, count, i);
            landed_kinds |= 1U << crews[i].kind;
        }
    }
    assert_in_range(__builtin_popcount(listed_kinds), 3, 5);
    figure_check("kinds", fleet_id(fleet), (int32_t)landed_kinds, (int32_t)listed_kinds);
}

static void even_in_the_shortest_raid_all_of_a_fleet_comes_in_order_and_nobody_else(void **state)
{
    (void)state;
    for (int32_t fleet = 0; fleet < fleet_count(); fleet++) {
        begin_at_depth(fleet_info[fleet].first_depth);
        drill.setup.fleet = fleet;
        for (int32_t seed = 0; seed < SEEDS; seed++) {
            drill.setup.waves = seed % 4 ? WAVES_FEWEST : WAVE_COUNT;
            draw_again(seed);
            check_fleet_comes(fleet);
        }
    }
}

static void a_newcomer_meets_one_new_kind_in_each_wave(void **state)
{
    (void)state;
    begin_at_depth(0);
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        drill.setup.fleet = NONE;
        draw_again(seed);
        uint32_t met = 0;
        for (const Crew *crew = drill.crews.items; crew < crews_end(); crew++) {
            met |= 1U << crew->kind;
            assert_true(__builtin_popcount(met) <= crew->wave + 1);
        }
    }
}

static void every_kind_sails_in_some_fleet(void **state)
{
    (void)state;
    for (int32_t kind = 0; kind < CAPTAIN_FIRST; kind++) {
        int32_t fleets = 0;
        for (int32_t fleet = 0; fleet < fleet_count(); fleet++)
            fleets += fleet_has(fleet, kind);
        assert_true(fleets > 0);
    }
}

static void a_boss_lands_in_the_midst_of_the_last_wave(void **state)
{
    (void)state;
    int32_t count;
    begin_at_depth(1);
    drill.setup.captain = PIRATE_AVARICE;
    drill.setup.waves = WAVES_FEWEST;
    draw_again(1);
    const Crew *first = battle_crews(&drill, WAVES_FEWEST - 1, &count), *boss = &first[count - 1];
    assert_true(boss->kind == PIRATE_AVARICE && boss->count == 1);
    assert_true(boss->delay > first->delay && boss->delay < LANDING_TURNS);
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
        cmocka_unit_test(waves_grow_and_the_tide_is_low_for_one_in_so_many),
        cmocka_unit_test(each_wave_is_larger_than_the_last_and_a_raid_climbs_more_steeply),
        cmocka_unit_test(later_islands_have_more_pirates_and_elites_but_pay_less_for_each),
        cmocka_unit_test(even_in_the_shortest_raid_all_of_a_fleet_comes_in_order_and_nobody_else),
        cmocka_unit_test(a_newcomer_meets_one_new_kind_in_each_wave),
        cmocka_unit_test(every_kind_sails_in_some_fleet),
        cmocka_unit_test(a_boss_lands_in_the_midst_of_the_last_wave),
        cmocka_unit_test(a_crew_lands_evenly_over_its_span),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
