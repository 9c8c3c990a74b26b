/* Dares: what one pays, who then comes, and taking it back. */
#include "support/scenes.h"
#include "support/skirmish.h"
#include "support/test.h"

static void begin_against(int32_t fleet)
{
    Setup setup = setup_default();
    setup.fleet = fleet;
    setup.depth = fleet_info[fleet].first_depth;
    drill_begin_on(map_of_everything(), &setup);
}

/* NULL if that dare has no crew in the wave. It must not have two. */
static const Crew *dared_crew(int32_t wave, int32_t number)
{
    int32_t count;
    const Crew *crews = battle_crews(&drill, wave, &count), *found = NULL;
    for (const Crew *crew = crews; crew < crews + count; crew++)
        if (crew->dare == number) {
            assert_null(found);
            found = crew;
        }
    return found;
}

static void assert_dare_is_kept(void)
{
    Dare dare = dare_next(&drill);
    int32_t points = dares_points(&drill);
    int32_t gold = drill.gold, doubloons = drill.stores.doubloons, waves = 0;
    assert_true(drill_order("dare"));
    assert_true(dare.gold > 0 && dare.doubloons > 0);
    assert_int_equal(drill.gold, gold + dare.gold);
    assert_int_equal(drill.stores.doubloons, doubloons + dare.doubloons);
    assert_true(fleet_has(drill.setup.fleet, dare.kind));
    assert_int_equal(dared_crew(drill.wave, dare.number)->count, dare.count);
    assert_int_equal(dared_crew(drill.waves.count - 1, dare.number)->count, dare.last_count);
    assert_int_equal(100 - dared_crew(drill.wave, dare.number)->frailty, dare.health);
    assert_true(dare.points > 0 && dares_points(&drill) == points + dare.points);
    for (int32_t wave = 0; wave < drill.waves.count; wave++) {
        const Crew *crew = dared_crew(wave, dare.number);
        assert_int_equal(crew != NULL, wave >= drill.wave);
        if (!crew)
            continue;
        assert_true(crew->kind == dare.kind && crew->elite == dare.elite);
        assert_true(!drill.routes->routes[crew->route].fords ||
                    drill.waves.items[wave].tide == TIDE_LOW);
        waves++;
    }
    assert_int_equal(waves, dare.waves);
}

static void a_dare_pays_at_once_and_its_crew_comes_in_every_wave_from_then_on(void **state)
{
    (void)state;
    for (int32_t fleet = 0; fleet < fleet_count(); fleet++)
        for (begin_against(fleet); !battle_is_over(&drill); drill_end_wave())
            if ((drill.wave + fleet) % 3 != 0)
                assert_dare_is_kept();
}

static void a_dare_that_lasts_longer_pays_more_and_each_is_tougher(void **state)
{
    (void)state;
    begin_against(0);
    int32_t doubloons = INT32_MAX, health = 0;
    for (; !battle_is_over(&drill); drill_end_wave()) {
        Dare dare = dare_next(&drill);
        assert_true(dare.doubloons <= doubloons && drill_order("dare"));
        Crew like = {.frailty = dared_crew(drill.wave, dare.number)->frailty};
        assert_true(crew_health(&drill, &like) > health);
        doubloons = dare.doubloons;
        health = crew_health(&drill, &like);
    }
    begin_against(0);
    assert_true(dare_next(&drill).doubloons > doubloons);
}

static void there_is_one_dare_to_a_wave_and_only_before_it(void **state)
{
    (void)state;
    begin_against(0);
    assert_true(drill_order("dare") && dare_is_taken(&drill));
    drill_refuses("dare", "one dare to a wave");
    drill_end_wave();
    assert_false(dare_is_taken(&drill));
    assert_int_equal(dares_taken(&drill), 1);
    drill_run(0);
    drill_refuses("dare", "between waves");
}

static void those_who_were_dared_pay_no_bounty(void **state)
{
    (void)state;
    drill_begin();
    assert_true(drill_order("dare"));
    drill_run(0);
    Pirate *pirate = pirate_land(&drill, drill.crews.items[1].kind, 1, MARK);
    assert_int_equal(coppers_on(pirate), 0);
}

static void undo_takes_back_only_the_last_dare_and_only_while_it_can_be_repaid(void **state)
{
    (void)state;
    begin_against(0);
    assert_true(drill_order("dare"));
    drill_end_wave();
    uint64_t before = battle_hash(&drill);
    int32_t pay = dare_next(&drill).doubloons;
    assert_true(drill_order("dare") && drill_order("undo"));
    assert_int_equal(battle_hash(&drill), before);
    assert_true(drill_order("dare"));
    drill.stores.doubloons = pay - 1;
    drill_refuses("undo", "spent its doubloons");
    drill.stores.doubloons = pay;
    assert_true(drill_order("undo"));
    assert_int_equal(drill.stores.doubloons, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dare_pays_at_once_and_its_crew_comes_in_every_wave_from_then_on),
        cmocka_unit_test(a_dare_that_lasts_longer_pays_more_and_each_is_tougher),
        cmocka_unit_test(there_is_one_dare_to_a_wave_and_only_before_it),
        cmocka_unit_test(those_who_were_dared_pay_no_bounty),
        cmocka_unit_test(undo_takes_back_only_the_last_dare_and_only_while_it_can_be_repaid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
