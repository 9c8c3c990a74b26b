/* The margin, held against waves that are simply played at that strength. */
#include "bot/margin.h"
#include "support/games.h"
#include "support/scenes.h"
#include "support/test.h"

/* So many bosuns and deckhands come, against so many muskets. */
static void begin_with(int32_t muskets, int32_t pirates)
{
    drill_begin();
    for (int32_t i = 0; i < muskets; i++)
        drill_tower(TOWER_MUSKET, GRADE_SECOND, 10 + i, UPPER + 1);
    Crew crew = {.count = pirates, .from = {1, UPPER}, .span = 2 * pirates};
    drill.crews.items[0] = crew;
    crew.kind = PIRATE_BOSUN;
    battle_add_crew(&drill, crew);
}

static int32_t margin_of_the_drill(void)
{
    uint64_t before = battle_hash(&drill);
    int32_t percent = margin_of(&drill);
    assert_int_equal(battle_hash(&drill), before);
    return percent;
}

/* With pirates so many percent tougher. */
static bool holds_at(int32_t percent)
{
    Battle battle = {0};
    battle_copy(&battle, &drill);
    battle.setup.scale = 100 + percent;
    assert_true(order_apply(&battle, &(Order){.verb = VERB_LAUNCH}, NULL, NULL));
    while (battle.phase == PHASE_WAVE)
        battle_step(&battle, NULL);
    bool held = battle.chests == CHESTS_MAX;
    battle_free(&battle);
    return held;
}

/* The search stops within a hundredth of the limit. */
static bool fails_just_past(int32_t percent)
{
    for (int32_t step = 1; step <= int_max((100 + percent) / 100, 1); step++)
        if (!holds_at(percent + step))
            return true;
    return false;
}

static void the_wave_is_held_at_the_margin_and_lost_just_past_it(void **state)
{
    (void)state;
    int32_t last = MARGIN_LEAST, below_zero = 0;
    for (int32_t muskets = 1; muskets <= 8; muskets *= 2) {
        begin_with(muskets, 8);
        int32_t margin = margin_of_the_drill();
        assert_true(holds_at(margin) && fails_just_past(margin));
        assert_int_equal(margin >= 0, holds_at(0));
        assert_true(margin > last);
        below_zero += margin < 0;
        last = margin;
    }
    assert_true(below_zero > 0 && last > 0);
}

static void the_margin_stops_at_its_ends(void **state)
{
    (void)state;
    begin_with(0, 1);
    assert_int_equal(margin_of_the_drill(), MARGIN_LEAST);
    begin_with(15, 1);
    drill.setup.scale = 10;
    assert_int_equal(margin_of_the_drill(), MARGIN_MOST);
}

static void in_a_wave_it_counts_those_ashore_and_not_the_chests_lost_already(void **state)
{
    (void)state;
    begin_with(0, 1);
    drill_empty_boats();
    drill.crews.items[0].delay = 0;
    Tower *musket = tower_on_site(TOWER_MUSKET);
    musket->figures.damage = 300;
    musket->figures.reload = TIMER_MAX;
    at_health(100, walker(PIRATE_DECKHAND));
    battle_wave(&drill)->turns = 1;
    battle_wave(&drill)->lost = 2;
    assert_in_range(margin_of_the_drill(), 198, 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_wave_is_held_at_the_margin_and_lost_just_past_it),
        cmocka_unit_test(the_margin_stops_at_its_ends),
        cmocka_unit_test(in_a_wave_it_counts_those_ashore_and_not_the_chests_lost_already),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
