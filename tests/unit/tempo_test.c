/* When a wave quickens, and when it may not. match_test.c has the clock that follows it. */
#include "match/tempo.h"
#include "support/scenes.h"
#include "support/test.h"

enum { LONG_FIGHT = 1000 };

/* One pirate, under a musket, in a wave that has lasted so many turns. */
static Pirate *fighting(int32_t kind, int32_t turns)
{
    drill_begin();
    tower_on_site(TOWER_MUSKET);
    Pirate *pirate = dummy(kind);
    battle_wave(&drill)->turns = turns;
    return pirate;
}

static void a_long_fight_is_brisk_but_not_a_new_one_or_one_with_a_boss(void **state)
{
    (void)state;
    fighting(PIRATE_DECKHAND, 1);
    assert_int_equal(battle_tempo(&drill), TEMPO_USUAL);
    fighting(PIRATE_AVARICE, LONG_FIGHT);
    assert_int_equal(battle_tempo(&drill), TEMPO_USUAL);
    fighting(PIRATE_DECKHAND, LONG_FIGHT);
    assert_int_equal(battle_tempo(&drill), TEMPO_BRISK);
    drill_dummy(PIRATE_DECKHAND, 26, LOWER);
    assert_int_equal(battle_tempo(&drill), TEMPO_BRISK);
    drill.pirates.items[0] = drill.pirates.items[1];
    assert_int_equal(battle_tempo(&drill), TEMPO_HURRIED);
}

static void a_long_fight_is_not_brisk_while_a_chest_is_about_to_be_taken_or_lost(void **state)
{
    (void)state;
    drill_thief(fighting(PIRATE_DECKHAND, LONG_FIGHT));
    assert_int_equal(battle_tempo(&drill), TEMPO_BRISK);
    drill_dummy(PIRATE_DECKHAND, 6, LOWER);
    assert_int_equal(battle_tempo(&drill), TEMPO_USUAL);
    fighting(PIRATE_DECKHAND, LONG_FIGHT);
    drill_thief(drill_dummy(PIRATE_DECKHAND, 9, UPPER));
    assert_int_equal(battle_tempo(&drill), TEMPO_USUAL);
    drill_thief(drill_dummy(PIRATE_DECKHAND, 3, UPPER));
    assert_int_equal(battle_tempo(&drill), TEMPO_SLOW);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_fight_is_brisk_but_not_a_new_one_or_one_with_a_boss),
        cmocka_unit_test(a_long_fight_is_not_brisk_while_a_chest_is_about_to_be_taken_or_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
