/*
 * A figure that is spelled out, as "a fifth more", does not follow its constant by itself. These
 * fail when one changes without the other. view_test.c does the same for the almanac's rules.
 */
#include "battle/verbs.h"
#include "support/run.h"
#include "support/scenes.h"
#include "support/test.h"
#include "voyage/chart.h"

#define SPELLS(text, words, truth)                                                                 \
    do {                                                                                           \
        assert_contains(text, words);                                                              \
        assert_true(truth);                                                                        \
    } while (0)

static const char *first_speciality(int32_t kind)
{
    return tower_info[kind].grades[GRADE_SPECIAL_A].description;
}

static const char *second_speciality(int32_t kind)
{
    return tower_info[kind].grades[GRADE_SPECIAL_B].description;
}

static bool lends_two_tiles(int32_t grade)
{
    return listed(TOWER_LOOKOUT, grade)->splash / RANGE_UNIT == 2;
}

static void the_towers_spell_their_figures(void **state)
{
    (void)state;
    SPELLS(second_speciality(TOWER_MUSKET), "three pirates",
           listed(TOWER_MUSKET, GRADE_SPECIAL_B)->count == 3);
    SPELLS(second_speciality(TOWER_BOMBARD), "Three shells",
           listed(TOWER_BOMBARD, GRADE_SPECIAL_B)->count == 3);
    SPELLS(first_speciality(TOWER_GUARDHOUSE), "Five marines",
           listed(TOWER_GUARDHOUSE, GRADE_SPECIAL_A)->count == 5);
    SPELLS(first_speciality(TOWER_HARPOON), "a quarter", BLEED_PERCENT == 25);
    SPELLS(second_speciality(TOWER_BELL), "a quarter", BLEED_PERCENT == 25);
    SPELLS(tower_info[TOWER_LOOKOUT].description, "two tiles", lends_two_tiles(GRADE_FIRST));
    SPELLS(second_speciality(TOWER_LOOKOUT), "two tiles", lends_two_tiles(GRADE_SPECIAL_B));
    SPELLS(second_speciality(TOWER_LOOKOUT), "a quarter sooner", LENT_RELOAD_PERCENT == 75);
    SPELLS(tower_info[TOWER_STILL].description, "within two of a lane", LANESIDE_TILES == 2);
    SPELLS(first_speciality(TOWER_STILL), "a tenth", INTEREST_PERCENT == 10);
    assert_int_equal(numeral(first_speciality(TOWER_STILL), 0), INTEREST_MAX);
    SPELLS(second_speciality(TOWER_PONTOON), "three times", THIEF_HUNT_PERCENT == 300);
}

static void the_pirates_and_the_prizes_spell_their_figures(void **state)
{
    (void)state;
    const PirateInfo *avarice = &pirate_info[PIRATE_AVARICE];
    const EliteInfo *brute = &elite_info[ELITE_BRUTE], *swift = &elite_info[ELITE_SWIFT];
    const EliteInfo *greedy = &elite_info[ELITE_GREEDY];
    SPELLS(avarice->description, "four chests", avarice->carries == 4);
    SPELLS(brute->description, "nearly three times", brute->health > 260 && brute->health < 300);
    SPELLS(swift->description, "a third faster", int_abs(swift->speed - 133) <= 3);
    SPELLS(greedy->description, "one more chest", greedy->carries == 1);
    const PrizeInfo *calm = &prize_info[PRIZE_CALM], *relic = &prize_info[PRIZE_RELIC];
    const PrizeInfo *glory = &prize_info[PRIZE_GLORY];
    SPELLS(calm->description, "a tenth weaker", calm->danger == 90);
    SPELLS(relic->description, "a tenth tougher", relic->danger == 110);
    SPELLS(glory->description, "a fifth tougher", glory->danger == 120);
}

static void the_orders_and_their_refusals_spell_their_figures(void **state)
{
    (void)state;
    SPELLS(verb_info[VERB_MOUND].description, "a fifth more", MOUND_PERCENT == 20);
    assert_true(HOARD_CLEARANCE == 2 && VAULT_TOWERS == 3 && VAULT_TILES == 5);
    drill_begin();
    drill_refuses("build musket 6 9", "within two tiles of the hoard");
    drill_refuses("mound 9 9", "within five tiles of the hoard");
    for (int32_t i = 0; i < VAULT_TOWERS; i++)
        drill_tower(TOWER_MUSKET, GRADE_FIRST, 7 + i, LOWER - 1);
    drill_refuses("build musket 9 11", "only three towers within five tiles");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_towers_spell_their_figures),
        cmocka_unit_test(the_pirates_and_the_prizes_spell_their_figures),
        cmocka_unit_test(the_orders_and_their_refusals_spell_their_figures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
