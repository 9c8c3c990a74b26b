/*
 * Files that earlier releases wrote still open. They are never made again, and nothing here depends
 * on how the game is balanced.
 */
#include "support/test.h"

#include "format/playback.h"
#include "format/rules_mark.h"
#include "support/run.h"
#include "support/sessions.h"

#define KEPT "\"$SOURCE\"/tests/saves/format-1/"

/* Resumes the save and saves it again: every fact that it held must still be there. */
static void assert_loses_no_fact(const char *name)
{
    assert_string_equal(
        run_ok("cp " KEPT "%s old.json && cat old.json >" STATE_FOLDER "%s &&"
               "skerry --plain --continue >/dev/null && cat old.json " STATE_FOLDER "%s |"
               "jq -sc 'map({game, notes}) | . as [$old, $new] | [$old | paths(scalars)] |"
               "    map(select(. as $at | ($old | getpath($at)) != ($new | getpath($at))))'",
               name, name, name),
        "[]\n");
}

static void a_voyage_goes_on_from_its_draft(void **state)
{
    (void)state;
    assert_loses_no_fact("voyage.json");
    const char *told = run_ok("printf 'pick 1\\nsail 1\\nlaunch 5' | skerry --plain --continue");
    assert_contains(told, "island 3 of 6");
    assert_contains(told, "Turn 5.");
}

static void a_skirmish_goes_on_from_the_middle_of_a_wave(void **state)
{
    (void)state;
    assert_loses_no_fact("skirmish.json");
    assert_contains(run_ok("echo step 3 | skerry --plain --continue"), "The wave is paused");
    assert_contains(run_ok("skerry --verify --replay " STATE_FOLDER "skirmish.json"), "Verified");
}

static void a_replay_is_read_as_far_as_its_rules_allow(void **state)
{
    (void)state;
    Run result = run("skerry --verify --replay " KEPT "replay.json");
    assert_contains(result.status == 0 ? result.out : result.err,
                    result.status == 0 ? "Verified" : "recorded under other rules");
    run_ok("jq '.replay.rules = \"" RULES_MARK "\"' " KEPT "replay.json >" STATE_FOLDER "marked");
    Replay replay;
    assert_true(replay_read(state_path("marked").text, &replay, NULL));
    assert_true(replay.entries.count > WAVE_COUNT);
    replay_free(&replay);
}

static void the_scores_keep_their_games_and_their_infamy(void **state)
{
    (void)state;
    const char *table = run_ok("cp " KEPT "scores.json " STATE_FOLDER " && skerry --scores");
    assert_contains(table, "won     normal           6");
    assert_contains(table, "lost    easy");
    assert_contains(table, "Skirmishes");
    assert_contains(table, "Infamy 1 is open");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STATE_TEST(a_voyage_goes_on_from_its_draft),
        STATE_TEST(a_skirmish_goes_on_from_the_middle_of_a_wave),
        STATE_TEST(a_replay_is_read_as_far_as_its_rules_allow),
        STATE_TEST(the_scores_keep_their_games_and_their_infamy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
