/* A new aim takes a wave to learn, once the fighting has begun. towers_test.c has each aim. */
#include "support/matches.h"
#include "support/recordings.h"
#include "support/scenes.h"
#include "support/test.h"
#include "voyage/game_records.h"

/* A musket that aims at the foremost, once so many waves have been fought. */
static void begin_after(int32_t waves)
{
    drill_begin();
    drill_tower(TOWER_MUSKET, GRADE_FIRST, 15, 2)->aim = AIM_FIRST;
    for (; waves > 0; waves--) {
        drill_run(0);
        drill_end_wave();
    }
}

/* Plays a wave of two pirates, and tells the aim by the one who is shot. */
static Aim aim_in_the_wave(void)
{
    const Pirate *last = drill_dummy(PIRATE_DECKHAND, 14, UPPER);
    const Pirate *first = drill_dummy(PIRATE_DECKHAND, 16, UPPER);
    drill_run(1);
    assert_true((wounds(first) > 0) != (wounds(last) > 0));
    Aim aim = wounds(first) > 0 ? AIM_FIRST : AIM_LAST;
    drill_end_wave();
    return aim;
}

static void an_aim_tells_at_once_before_the_first_wave_and_a_wave_later_after_it(void **state)
{
    (void)state;
    for (int32_t fought = 0; fought < 2; fought++) {
        begin_after(fought);
        assert_true(drill_order("aim 15 2 last"));
        assert_int_equal(aim_in_the_wave(), fought ? AIM_FIRST : AIM_LAST);
        assert_int_equal(aim_in_the_wave(), AIM_LAST);
    }
}

static void going_through_another_aim_is_no_quicker(void **state)
{
    (void)state;
    begin_after(1);
    assert_true(drill_order("aim 15 2 last") && drill_order("aim 15 2 crowd"));
    assert_true(drill_order("aim 15 2 last"));
    assert_int_equal(aim_in_the_wave(), AIM_FIRST);
    assert_int_equal(aim_in_the_wave(), AIM_LAST);
}

static void there_is_nothing_to_learn_after_an_undo_or_a_change_of_mind(void **state)
{
    (void)state;
    begin_after(1);
    uint64_t before = battle_hash(&drill);
    assert_true(drill_order("aim 15 2 last"));
    uint64_t learning = battle_hash(&drill);
    assert_true(drill_order("aim 15 2 first"));
    assert_false(drill.towers.items[0].drilling);
    assert_true(drill_order("undo") && battle_hash(&drill) == learning);
    assert_true(drill_order("undo") && battle_hash(&drill) == before);
    assert_int_equal(aim_in_the_wave(), AIM_FIRST);
    assert_int_equal(aim_in_the_wave(), AIM_FIRST);
}

static void order_aim(Game *game, const Tower *tower, Aim aim)
{
    GameOrder order = game_order_of((Order){VERB_AIM, .at = tower->at, .aim = (int32_t)aim});
    assert_true(game_order(game, &order, NULL, NULL));
}

static void a_save_keeps_the_aim_that_is_being_learnt_and_its_undo(void **state)
{
    (void)state;
    Recorded saved = recorded_begin(sample_game(GAME_SKIRMISH, 1, LEVEL_EASY));
    recorded_play(&saved, 1);
    Tower *tower = saved.game.battle.towers.items;
    assert_int_equal(saved.game.battle.wave, 1);
    tower->aim = AIM_STRONGEST;
    order_aim(&saved.game, tower, AIM_LAST);
    order_aim(&saved.game, tower, AIM_THIEF);
    recorded_write_save(&saved, "aims.json");
    Recorded loaded = recorded_load(scratch_path("aims.json").text);
    tower = loaded.game.battle.towers.items;
    assert_true(tower->aim == AIM_THIEF && tower_aim(tower) == AIM_STRONGEST);
    recorded_order(&loaded, "undo", 0);
    assert_true(tower->aim == AIM_LAST && tower_aim(tower) == AIM_STRONGEST);
    recorded_order(&loaded, "launch", 0);
    recorded_play(&loaded, 0);
    assert_int_equal(tower_aim(loaded.game.battle.towers.items), AIM_LAST);
    recorded_free(&saved);
    recorded_free(&loaded);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_aim_tells_at_once_before_the_first_wave_and_a_wave_later_after_it),
        cmocka_unit_test(going_through_another_aim_is_no_quicker),
        cmocka_unit_test(there_is_nothing_to_learn_after_an_undo_or_a_change_of_mind),
        STATE_TEST(a_save_keeps_the_aim_that_is_being_learnt_and_its_undo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
