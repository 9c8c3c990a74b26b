/* --plain, --bot, --scores and --replay --verify, run as a script would run them. */
#include "support/test.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/mem.h"
#include "battle/query.h"
#include "support/matches.h"
#include "support/run.h"
#include "voyage/game_records.h"

#define SKIRMISH "skerry --plain --skirmish --seed 1"
#define SAVE STATE_FOLDER "skirmish.json"

/* Writes what a bot orders in a voyage to the file `orders`, and returns the game as it ends. */
static Game write_orders(void)
{
    Game game = sample_game(GAME_VOYAGE, 1, LEVEL_EASY);
    Pilot pilot = pilot_board(&game, (Strategy){.kind = BOT_GREEDY});
    Text orders = {0};
    for (int32_t turns = 0; !game_is_over(&game);) {
        GameOrder order;
        Move move = pilot_move(&pilot, &game, &order);
        if (move == MOVE_TURN) {
            game_turn(&game, NULL);
            turns++;
        }
        if (move != MOVE_ORDER)
            continue;
        assert_true(game_order(&game, &order, NULL, NULL));
        if (turns > 0)
            text_addf(&orders, "step %d\n", turns);
        turns = 0;
        OrderText text = game_order_text(&order);
        text_addf(&orders, "%s%s\n", text.text, strcmp(text.text, "launch") == 0 ? " 0" : "");
    }
    text_add(&orders, "wait\n");
    scratch_write("orders", orders.bytes, orders.length);
    text_free(&orders);
    pilot_free(&pilot);
    return game;
}

static void a_voyage_in_two_sittings_ends_as_the_bots_does(void **state)
{
    (void)state;
    Game game = write_orders();
    assert_true(game.visit_count > 1);
    char hash[20], score[20];
    snprintf(hash, sizeof hash, "%016" PRIx64, game_hash(&game));
    snprintf(score, sizeof score, " %d", game_score(&game));
    game_free(&game);
    run_ok("sed '/^leave/q' orders | skerry --plain --seed 1 --level easy");
    const char *told = run_ok("sed '1,/^leave/d' orders | skerry --plain --continue");
    assert_contains(told, "pick N");
    assert_contains(told, "sail N");
    assert_contains(told, score);
    assert_null(strstr(told, "No: "));
    assert_refused("skerry --plain --continue", 1, "no saved game");
    assert_contains(run_ok("skerry --scores"), score);
    assert_contains(run_ok("skerry --replay " STATE_FOLDER "replays/* --verify"), hash);
    assert_contains(run_ok("skerry --bot greedy --seed 1 --level easy"), hash);
    assert_contains(run_ok("skerry --dump --map " STATE_FOLDER "logs/*"), "skerry map 1");
}

/* What the saved game says to some lines, without its greeting or its farewell. */
static const char *ask(const char *lines)
{
    return run_ok("printf '%%s\\n' mark %s | skerry --plain --continue | "
                  "sed \"1,/^No: 'mark'/d; /^Saved/d\"",
                  lines);
}

/* Leaves a saved voyage whose first island has just been won. */
static void clear_first_island(void)
{
    Game game = write_orders();
    game_free(&game);
    run_ok("sed '/^leave/,$d' orders | skerry --plain --seed 1 --level easy");
}

static void assert_all_answered(const char *const *questions, int32_t count, const char *answer)
{
    for (int32_t i = 0; i < count; i++) {
        const char *told = ask(questions[i]);
        assert_contains(told, answer);
        assert_string_equal(strchr(told, '\n'), "\n");
    }
}

static void no_answer_is_of_a_battle_or_an_island_that_is_past(void **state)
{
    (void)state;
    static const char *const of_battle[] = {"manifest", "waves",  "sites", "'sites tar'",
                                            "caches",   "spades", "dares", "fleet"};
    static const char *const of_island[] = {"map", "routes", "towers", "'look 20 10'"};
    clear_first_island();
    assert_all_answered(of_battle, COUNT_OF(of_battle), " is over.");
    char look[40];
    const char *towers = ask("towers");
    snprintf(look, sizeof look, "'look %.*s'", (int)strcspn(towers, ":"), towers);
    const char *card = ask(look);
    assert_contains(card, "damage dealt");
    assert_null(strstr(card, "Sells for"));
    static const char *const onward[] = {"leave", "'pick 1'"};
    for (int32_t i = 0; i < COUNT_OF(onward); i++) {
        ask(onward[i]);
        assert_all_answered(of_battle, COUNT_OF(of_battle), "You are at sea");
        assert_all_answered(of_island, COUNT_OF(of_island), "You are at sea");
    }
}

static void the_kit_between_islands_is_the_one_that_lands(void **state)
{
    (void)state;
    clear_first_island();
    Text cleared = {0}, charted = {0};
    text_add(&cleared, ask("kit"));
    ask("leave");
    assert_string_equal(ask("kit"), cleared.bytes);
    ask("pass");
    text_add(&charted, ask("kit"));
    assert_string_equal(charted.bytes, cleared.bytes);
    ask("'sail 1'");
    assert_string_equal(ask("kit"), charted.bytes);
    text_free(&cleared);
    text_free(&charted);
}

static void assert_done(const char *line)
{
    char quoted[40], done[40];
    snprintf(quoted, sizeof quoted, "'%s'", line);
    snprintf(done, sizeof done, "Done: %s.\n", line);
    const char *told = ask(quoted);
    assert_contains(told, done);
    assert_ptr_equal(strstr(told, "Done: "), told);
    assert_null(strstr(told + 1, "Done: "));
}

static void every_line_that_acts_is_answered_with_done(void **state)
{
    (void)state;
    static const char *const lines[] = {"leave",    "map off",    "map on", "redraw", "pass",
                                        "onward",   "onward off", "leave",  "sail 1", "quit",
                                        "launch 2", "step",       "step 3", "watch",  "wait"};
    clear_first_island();
    for (int32_t i = 0; i < COUNT_OF(lines); i++)
        assert_done(lines[i]);
    assert_done("launch");
}

static void the_list_of_pirates_has_their_statuses(void **state)
{
    (void)state;
    run_ok("site=$(echo sites tar | " SKIRMISH " | sed -n 's/^tar.*: \\([0-9,]*\\) .*/\\1/p')\n"
           "{ echo build tar $site; echo launch 0; yes 'step 10\npirates' | head -n 40; } | "
           "skerry --plain --continue >told");
    assert_contains(run_ok("grep '^[0-9]*,[0-9]*: ' told"), ", slowed");
}

static void every_command_in_the_help_is_answered(void **state)
{
    (void)state;
    run_ok("echo help | " SKIRMISH " | sed -n '/^launch/,/^help/s/ .*//p' >commands");
    const char *told = run_ok("test $(wc -l <commands) -gt 15 && "
                              "sed 's/^launch/& 5/; s/^look/& 20 10/' commands | "
                              "skerry --plain --continue");
    assert_null(strstr(told, "No: "));
    for (const char *byte = told; *byte; byte++)
        assert_true(*byte == '\n' || (*byte >= ' ' && *byte <= '~'));
}

static void a_line_that_cannot_act_says_why_and_changes_nothing(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"dance", "No: 'dance' is not a command"},
        {"\\033[2J", "No: '\\x1b[2j' is not"},
        {"build musket 0 0", "No: "},
        {"build musket", "No: "},
        {"look 40 0", "No: that is off the map"},
        {"launch now", "No: expected launch [N|watch]"},
        {"step", "No: no wave is being fought"},
        {"watch", "No: no wave is being fought"},
        {"sail 1", "No: "},
        {"pick 1", "No: no offer is open"},
        {"buy 1", "No: "},
        {"bend 0 0", "No: "},
        {"fire broadside 5 5", "No: Powder is fired during a wave"},
        {"onward", "No: no sea lies beyond"},
        {"almanac albatross", "No: the almanac has no such entry"},
    };
    run_ok(SKIRMISH " && cp " SAVE " before");
    for (int32_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(
            run_ok("printf '%s\\n' | skerry --plain --continue && cmp before " SAVE, cases[i][0]),
            cases[i][1]);
}

static void a_build_that_would_wall_pirates_in_is_refused(void **state)
{
    (void)state;
    static const char corridor[] = "skerry map 1\nseed: 7\nground-cost: 1\n"
                                   "(), , , , , , , , , , , , , , , , , , , , , , ()\n"
                                   "(), , ()()()()()()()()()()()()()()()(), , , , ()\n"
                                   "==##, , , , , , , , , , , , , , , , , , , $$, ()\n";
    scratch_write("corridor", corridor, strlen(corridor));
    const char *told = run_ok("printf 'launch 25\\nbuild tar 18 2\\nbuild tar 3 2\\n' | "
                              "skerry --plain --map corridor");
    assert_contains(told, "Done: build tar 18 2.");
    assert_contains(told, "No: That would wall a pirate in.");
}

static void every_order_that_is_done_can_be_undone(void **state)
{
    (void)state;
    run_ok("site=$(echo sites musket | " SKIRMISH
           " | sed -n 's/^musket.*: \\([0-9,]*\\) .*/\\1/p')\n"
           "{ echo new; echo build musket $site; yes aim $site last | head -n %d; } | " SKIRMISH
           " --level 8 >given\n"
           "{ yes undo | head -n %d; echo towers; } | skerry --plain --continue >undone",
           UNDOS_MAX + 10, UNDOS_MAX + 11);
    assert_contains(run_ok("tail -n 2 undone"), "You have built nothing here.");
    run_ok("test $(grep -c '^Done: .* Gold' given) = $(grep -c ^Done: undone)");
    assert_contains(run_ok("tail -n 2 given"), "No: Undo holds no more than 2000 orders.");
}

static void orders_may_be_typed_loosely(void **state)
{
    (void)state;
    assert_contains(
        run_ok("printf '\\357\\273\\277# a note\\r\\n\\r\\n LAUNCH\\t3 \\r\\nStep' | " SKIRMISH),
        "Turn 4.");
}

static void each_signal_saves_the_very_turn(void **state)
{
    (void)state;
    static const char *const signals[] = {"TERM", "HUP", "INT"};
    for (int32_t i = 0; i < COUNT_OF(signals); i++) {
        run_ok("rm -f in out; mkfifo in out\n"
               "sh -c 'echo $$ >pid; exec " SKIRMISH " <in >out' &\n"
               "exec 3>in 4<out\n"
               "printf 'new\\nlaunch 1%d\\n' >&3\n"
               "while read -r line && test \"${line#*Turn 1}\" = \"$line\"; do :; done <&4\n"
               "kill -%s $(cat pid) && wait $!",
               i, signals[i]);
        char turn[20];
        snprintf(turn, sizeof turn, "Turn 1%d.", i);
        assert_contains(run_ok("skerry --plain --continue"), turn);
    }
}

static void a_reader_that_goes_away_still_leaves_a_save(void **state)
{
    (void)state;
    run_ok("{ echo launch 7; yes help; } 2>/dev/null | " SKIRMISH " | grep -q 'Turn 7'");
    assert_contains(run_ok("skerry --plain --continue"), "Turn 7.");
}

static void a_stalled_link_does_not_hold_up_a_second_login(void **state)
{
    (void)state;
    assert_contains(run_ok("mkfifo stalled\n"
                           "{ echo launch 7; yes almanac towers; } 2>/dev/null | " SKIRMISH
                           " >stalled &\n"
                           "exec 4<stalled\n"
                           "head -c 20000 <&4 >/dev/null && skerry --plain --continue && wait $!"),
                    "Turn 7.");
}

static void the_first_login_is_told_of_a_takeover(void **state)
{
    (void)state;
    assert_contains(run_ok("mkfifo typed replies\n" SKIRMISH " <typed >replies &\n"
                           "exec 3>typed 4<replies\n"
                           "echo new >&3; echo routes >&3\n"
                           "grep -q Route <&4 && skerry --plain --continue >second && cat <&4"),
                    "Another login has taken over");
    assert_contains(run_ok("cat second"), "Saved. Resume with");
}

static void starting_over_asks_first(void **state)
{
    (void)state;
    run_ok("printf 'new\\nlaunch 7\\n' | " SKIRMISH " && cp " SAVE " before");
    assert_refused("echo launch | " SKIRMISH, 1, "the unfinished skirmish is kept");
    assert_refused(SKIRMISH, 1, "the unfinished skirmish is kept");
    run_ok("cmp before " SAVE);
    assert_contains(run_ok("echo continue | " SKIRMISH), "Turn 7.");
    assert_contains(run_ok("echo new | " SKIRMISH), "Turn 0.");
    assert_contains(run_ok("skerry --verify --replay " STATE_FOLDER "replays/*"), " 7 turns");
}

static void a_failed_save_is_told_at_once_and_play_goes_on(void **state)
{
    (void)state;
    Run result = run("touch file; echo launch 3 | XDG_STATE_HOME=$PWD/file " SKIRMISH);
    assert_contains(result.out, "Not saved: ");
    assert_contains(strstr(result.out, "Not saved: "), "Turn 0.");
    assert_contains(result.out, "Turn 3.");
    assert_contains(result.err, "Not a directory");
    assert_int_equal(result.status, 1);
}

static void infamy_must_be_earned_except_by_bots(void **state)
{
    (void)state;
    assert_refused("skerry --plain --level 1", 1, "infamy 1 is not open yet");
    run_ok("echo '{\"skerry\":\"scores\",\"level\":\"%s\"}' >" STATE_FOLDER "scores.json",
           level_id(LEVEL_NORMAL + 1));
    assert_contains(run_ok("skerry --plain --level 1"), "infamy 1");
    assert_refused("skerry --plain --level 2", 1, "first win a voyage at --level 1");
    run_ok("skerry --bot random --level 10");
}

static void a_bot_prints_a_line_a_game_and_touches_no_file(void **state)
{
    (void)state;
    assert_string_equal(
        run_ok("skerry --bot random --skirmish --seed 7 --count 2 | jq -c '[.seed, "
               "[\"chests\", \"hash\", \"islands\", \"score\", \"turns\", \"won\"] - keys]'; "
               "ls " STATE_FOLDER),
        "[\"7\",[]]\n[\"8\",[]]\n");
    run_ok("skerry --bot greedy --skirmish --seed 7 >seeded && "
           "skerry --dump --seed 7 | skerry --bot greedy --map - | cmp - seeded");
    assert_string_equal(run_ok("skerry --dump --seed 7 --count 3 | "
                               "skerry --bot random --map - --count 2 | jq -r .seed"),
                        "7\n8\n");
    assert_refused("skerry --bot clever", 2, "planner");
    assert_refused("echo '$$##' | skerry --bot greedy --map -", 1, "standard input: ");
}

static void files_that_cannot_be_read_are_named(void **state)
{
    (void)state;
    assert_string_equal(run_ok("skerry --scores"), "No game has ended yet.\n");
    run_ok("echo '{\"skerry\":\"scores\",\"format\":2}' >" STATE_FOLDER "scores.json");
    assert_refused("skerry --scores", 1, "scores.json: written by a newer Skerry");
    assert_refused("skerry --verify --replay " STATE_FOLDER "scores.json", 1,
                   "not a Skerry replay");
    assert_refused("skerry --verify --replay absent", 1, "absent: No such file");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STATE_TEST(a_voyage_in_two_sittings_ends_as_the_bots_does),
        STATE_TEST(no_answer_is_of_a_battle_or_an_island_that_is_past),
        STATE_TEST(the_kit_between_islands_is_the_one_that_lands),
        STATE_TEST(every_line_that_acts_is_answered_with_done),
        STATE_TEST(the_list_of_pirates_has_their_statuses),
        STATE_TEST(every_command_in_the_help_is_answered),
        STATE_TEST(a_line_that_cannot_act_says_why_and_changes_nothing),
        STATE_TEST(a_build_that_would_wall_pirates_in_is_refused),
        STATE_TEST(every_order_that_is_done_can_be_undone),
        STATE_TEST(orders_may_be_typed_loosely),
        STATE_TEST(each_signal_saves_the_very_turn),
        STATE_TEST(a_reader_that_goes_away_still_leaves_a_save),
        STATE_TEST(a_stalled_link_does_not_hold_up_a_second_login),
        STATE_TEST(the_first_login_is_told_of_a_takeover),
        STATE_TEST(starting_over_asks_first),
        STATE_TEST(a_failed_save_is_told_at_once_and_play_goes_on),
        STATE_TEST(infamy_must_be_earned_except_by_bots),
        STATE_TEST(a_bot_prints_a_line_a_game_and_touches_no_file),
        STATE_TEST(files_that_cannot_be_read_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
