/* What --bot tells of a voyage, and how --ship and --without change it. */
#include "support/test.h"

#include "effects/ships.h"
#include "support/run.h"

static void a_line_tells_the_build_and_each_island(void **state)
{
    (void)state;
    static const char *const truths[] = {
        "(.relics | length > 0) and (.relics | unique | length) == (.relics | length)",
        "(.refits | length > 0) and .refits - .relics == .refits",
        ".choices >= .islands and .islands > 0",
        "(.visits | length) == .islands + (if .won then 0 else 1 end)",
        "([.visits[].turns] | add) == .turns",
        "all(.visits[]; keys == [\"damage\", \"fleet\", \"spent\", \"turns\", \"waves\"])",
        "all(.visits[]; .damage > 0 and .spent > 0 and (.fleet | length > 0))",
        "all(.visits[:.islands][]; .waves > 0)",
    };
    run_ok("skerry --bot greedy --seed 1 --level easy >line");
    for (int32_t i = 0; i < COUNT_OF(truths); i++)
        if (run("jq -e '%s' line", truths[i]).status != 0)
            fail_msg("not true: %s\n%s", truths[i], run_ok("cat line"));
    const char *replies =
        run_ok("jq -r '.relics[], .refits[], .visits[].fleet[] | \"almanac \" + .'"
               " line | skerry --plain --format json --skirmish --seed 1 |"
               " jq -sc 'map(.ok) | unique'");
    assert_string_equal(replies, "[true]\n");
}

static void the_ship_that_is_asked_for_is_the_one_that_sails(void **state)
{
    (void)state;
    for (int32_t ship = 0; ship < ship_count(); ship++)
        run_ok("skerry --bot random --seed 1 --ship %s | jq -e '.ship == \"%s\"'", ship_id(ship),
               ship_id(ship));
    run_ok("skerry --bot random --seed 1 >chosen &&"
           "skerry --bot random --seed 1 --ship $(jq -r .ship chosen) | cmp - chosen");
    run_ok("skerry --bot random --skirmish --seed 1 --ship GHOST | jq -e '.ship == \"ghost\"'");
}

static void the_planner_does_without_what_it_is_denied(void **state)
{
    (void)state;
    const char *planner = "skerry --bot planner --skirmish --seed 1";
    run_ok("%s >whole", planner);
    run_ok("%s --without drafts >blind && jq -se '.[0].hash != .[1].hash' whole blind", planner);
    run_ok("%s --without spades >flat && jq -se '.[0].hash != .[1].hash' whole flat", planner);
    run_ok("%s --without port | cmp - whole", planner); /* a skirmish has none */
}

static void a_wrong_ship_or_mechanic_is_refused_with_the_right_ones(void **state)
{
    (void)state;
    assert_refused("skerry --bot greedy --ship raft", 2, "--ship: no ship is called 'raft'");
    for (int32_t ship = 0; ship < ship_count(); ship++)
        assert_refused("skerry --plain --ship raft", 2, ship_id(ship));
    assert_refused("skerry --bot greedy --ship", 2, "--ship");
    assert_refused("skerry --dump --ship sloop", 2, "--ship");
    assert_refused("skerry --bot planner --without rum", 2,
                   "no mechanic is called 'rum': try drafts, port, powder, spades or dares");
    assert_refused("skerry --bot greedy --without port", 2, "goes with --bot planner");
    assert_refused("skerry --plain --without port", 2, "--without");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_tells_the_build_and_each_island),
        cmocka_unit_test(the_ship_that_is_asked_for_is_the_one_that_sails),
        cmocka_unit_test(the_planner_does_without_what_it_is_denied),
        cmocka_unit_test(a_wrong_ship_or_mechanic_is_refused_with_the_right_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
