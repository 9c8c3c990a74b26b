/* --verify passes honest games, never a forged one, and says when it cannot judge. */
#include "support/test.h"

#include "support/games.h"
#include "support/recordings.h"
#include "support/run.h"

#define VERIFY "skerry --verify --replay "
#define BUILDING ".clips[0].data"
#define WAVE ".clips[1].data"

enum { FAILED = 1, UNDECIDED = 3 };

/* Leaves the replay `good` and the save `saved`, and frees the game. */
static void keep(Recorded *recorded, int32_t waves)
{
    recorded_play(recorded, waves);
    recorded_write_replay(recorded, "good");
    recorded_write_save(recorded, "saved");
    recorded_free(recorded);
}

static void keep_game(Game game, int32_t waves)
{
    Recorded recorded = recorded_begin(game);
    keep(&recorded, waves);
}

static void an_honest_game_is_verified_at_any_point(void **state)
{
    (void)state;
    keep_game(games_voyage(1, LEVEL_EASY), 0);
    assert_contains(run_ok(VERIFY "good"), "Verified: 0 orders, 0 turns");
    for (int32_t sitting = 0; sitting < 3; sitting++) {
        Recorded recorded = recorded_load(scratch_path("saved").text);
        recorded_play(&recorded, sitting == 0);
        recorded_order(&recorded, "launch", 40);
        recorded_write_save(&recorded, "saved");
        recorded_free(&recorded);
        /* Another release with the same rules starts a part of its own. */
        run_ok("sed -i 's/\"release\":\"/&0/g' saved");
    }
    assert_string_equal(run_ok("jq '.recording.parts | length' saved"), "3\n");
    assert_contains(run_ok(VERIFY "saved"), "A voyage, level easy, seed 1.\nAt wave ");
}

static void a_game_is_verified_with_the_ship_that_it_was_given(void **state)
{
    (void)state;
    for (int32_t ship = 0; ship < ship_count(); ship++) {
        const char *kind = ship % 2 ? "skirmish" : "voyage";
        run_ok("printf 'new\\nlaunch 50' | skerry --plain --seed 1 --ship %s %s &&" VERIFY
               ".local/state/skerry/%s.json | grep -qx 'The ship is the %s.'",
               ship_id(ship), ship % 2 ? "--skirmish" : "", kind, ship_id(ship));
    }
}

static void it_says_where_a_skirmishs_map_comes_from(void **state)
{
    (void)state;
    run_ok("echo launch | skerry --plain --skirmish --seed 5 --docks 2");
    assert_contains(run_ok(VERIFY ".local/state/skerry/skirmish.json"),
                    "on the map that its options generate: seed 5, size 40x21");
    run_ok("skerry --dump --seed 5 --docks 2 | sed '/^ *~/s/; /^ /' >hills &&"
           "printf 'new\\nlaunch' | skerry --plain --map hills");
    assert_contains(run_ok(VERIFY ".local/state/skerry/skirmish.json"), "on a custom map");
}

/* Each of these games is played and recorded faithfully, but from a start that was edited. */
static void a_forged_start_fails(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {".game.battle.gold = 9000", "game.battle.gold differs"},
        {".game.battle.waves[3].strength = 1", "game.battle.waves[3].strength differs"},
        {".game.battle.crews[0].count += 1", "game.battle.crews[0].count differs"},
        {".game.par_chests = 1", "game.par_chests differs"},
        {".game.seed = \"2\"", "differs"},
        {".game.ship.level = \"normal\"", "differs"},
        {".game.battle.powder += 1", "game.battle.powder differs"},
        {".game.chart[4].danger -= 1", "game.chart[4].danger differs"},
        {"(.game | .outfit, .ship, .battle.setup).ship |= "
         "if . == \"whaler\" then \"sloop\" else \"whaler\" end",
         "differs"},
        {".game.chart[3].prize |= if . == \"glory\" then \"calm\" else \"glory\" end",
         "game.chart[3].prize differs"},
        {".game.chart[5].map |= sub(\"name: \"; \"name: New \")", "game.chart[5].map differs"},
    };
    Game game = games_voyage(1, LEVEL_EASY);
    game_finish_work(&game);
    keep_game(game, 0);
    run_ok("mv saved start");
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        run_ok("jq '%s' start >edited", cases[i][0]);
        Recorded recorded = recorded_load(scratch_path("edited").text);
        keep(&recorded, 1);
        assert_refused(VERIFY "good", FAILED, "it does not start as a new game does");
        assert_refused(VERIFY "saved", FAILED, cases[i][1]);
    }
}

static void gold_that_is_added_to_a_save_fails_then_and_ever_after(void **state)
{
    (void)state;
    keep_game(games_skirmish(1, LEVEL_NORMAL), 1);
    run_ok("jq '.game.battle.gold = 9000' saved >rich");
    assert_refused(VERIFY "rich", FAILED, "the saved game is not the recorded one");
    Recorded recorded = recorded_load(scratch_path("rich").text);
    keep(&recorded, WAVE_COUNT);
    assert_refused(VERIFY "good", FAILED, "game.battle.gold differs");
}

static void an_edited_recording_fails(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {".end", ".game.visits[0].score += 1", "game.visits[0].score differs"},
        {".base", ".outfit.chests = 9", "game.outfit.chests differs"},
        {WAVE, ".timelines.battle.lives[0].changes.gold = [[5], 1, -1]", "battle[0].gold differs"},
        {WAVE, ".timelines.pirates.lives[0].as.fine_x += 32", "pirates[0].fine_x differs"},
        {WAVE, ".timelines.pirates.lives[0].changes.burn = [1]", "pirates[0].burn differs"},
        {WAVE, ".timelines.pirates.lives[0] |= (.went = .came + 1)", "pirates, where the rules"},
        {WAVE, ".steps[0].events[0].amount = 8", "events[0].amount differs"},
        {WAVE, ".steps[0].events = []", "it shows 0 events"},
        {WAVE, ".steps |= .[:20]", "differs"},
        {WAVE, "del(.steps[0].order)", "it shows a turn when no wave is being fought"},
        {BUILDING, ".steps[0].order = \"leave\"", "'leave' is refused"},
        {BUILDING, ".steps |= .[:-1] | .steps += [{order: \"undo\"}]", "not verified"},
    };
    keep_game(games_skirmish(1, LEVEL_EASY), WAVE_COUNT);
    assert_contains(run_ok(VERIFY "good"), "Verified");
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        recording_edit("good", "forged", cases[i][0], cases[i][1]);
        assert_refused(VERIFY "forged", FAILED, cases[i][2]);
    }
    static const char *const cuts[] = {"del(.clips[0])", "del(.clips[3])", "del(.clips[-1])",
                                       ".clips = []", ".clips += .clips[-1:]"};
    for (int32_t i = 0; i < COUNT_OF(cuts); i++) {
        run_ok("jq '.recording.parts[0] |= (%s)' good >forged", cuts[i]);
        assert_refused(VERIFY "forged", FAILED, "not verified");
    }
}

static void it_says_when_it_cannot_judge(void **state)
{
    (void)state;
    keep_game(games_skirmish(1, LEVEL_NORMAL), 1);
    run_ok("sed 's/\"rules\":\"/&other/' saved >other && jq 'del(.recording)' saved >bare &&"
           "jq '.recording.full = true' saved >full");
    assert_refused(VERIFY "other", UNDECIDED, "cannot judge. It was played under other rules");
    assert_refused(VERIFY "full", UNDECIDED, "cannot judge. The recording stops short");
    recording_edit("good", "quiet", WAVE, ".steps[0].events = []");
    run_ok("sed -i 's/\"release\":\"/&0/g' quiet");
    assert_refused(VERIFY "quiet", UNDECIDED, "cannot judge. Another release recorded it");
    Recorded recorded = recorded_load(scratch_path("other").text);
    keep(&recorded, 1);
    assert_refused(VERIFY "good", UNDECIDED, "cannot judge. The rules changed");
    recorded = recorded_load(scratch_path("bare").text);
    keep(&recorded, 1);
    assert_refused(VERIFY "good", UNDECIDED, "cannot judge. The recording starts late");
}

static void format_1_is_never_verified(void **state)
{
    (void)state;
    run_ok("cp \"$SOURCE\"/tests/saves/format-1/replay.json old &&"
           "jq '(.. | objects | select(.hash)).hash = \"0000000000000000\"' old >zeros &&"
           "jq '.replay.start.battle.gold = 9000' zeros >rich");
    assert_refused(VERIFY "old", UNDECIDED, "cannot judge. It was recorded in format 1");
    assert_refused(VERIFY "zeros", UNDECIDED, "cannot judge");
    assert_refused(VERIFY "rich", UNDECIDED, "cannot judge");
    Recorded recorded = recorded_load("tests/saves/format-1/games/started.json");
    keep(&recorded, 1);
    assert_refused(VERIFY "good", UNDECIDED, "cannot judge. It was recorded in format 1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_honest_game_is_verified_at_any_point),
        cmocka_unit_test(it_says_where_a_skirmishs_map_comes_from),
        cmocka_unit_test(a_game_is_verified_with_the_ship_that_it_was_given),
        cmocka_unit_test(a_forged_start_fails),
        cmocka_unit_test(gold_that_is_added_to_a_save_fails_then_and_ever_after),
        cmocka_unit_test(an_edited_recording_fails),
        cmocka_unit_test(it_says_when_it_cannot_judge),
        cmocka_unit_test(format_1_is_never_verified),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
