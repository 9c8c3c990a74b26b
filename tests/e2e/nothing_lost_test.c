/* No game and no score is lost to another game, a damaged file, a link or a lock that fails. */
#include "support/test.h"

#include <string.h>

#include "base/mem.h"
#include "support/pty.h"

#define STATE ".local/state/skerry/"
#define PLAIN "skerry --plain --skirmish --seed "
#define LOSE "yes launch | head -8 | "

static void new_sets_the_unfinished_game_aside_and_tells_how_to_get_it_back(void **state)
{
    (void)state;
    run_ok("echo launch 7 | " PLAIN "1");
    const char *told = strstr(run_ok("printf 'new\\nlaunch 9\\n' | " PLAIN "2"), "get it back: ");
    assert_non_null(told);
    told += strlen("get it back: ");
    assert_contains(run_ok("%.*s", (int)strcspn(told, "\n"), told), "Turn 7.");
    assert_contains(run_ok("skerry --plain --continue"), "Turn 7.");
    assert_contains(run_ok("eval \"$(skerry --saves | sed -n 's/--restore/--plain &/p')\""),
                    "Turn 9.");
    assert_string_equal(run_ok("ls " STATE "aside | wc -l | tr -d ' '"), "1\n");
    assert_refused("skerry --plain --restore 99", 1, "no game is set aside as number 99");
}

static Pty *start_wave(const char *environment, int32_t seed)
{
    Pty *pty = pty_start("%s skerry --skirmish --seed %d", environment, seed);
    pty_expect(pty, "Wave 1/");
    pty_press(pty, " n....");
    return pty;
}

static void a_game_that_is_being_played_comes_back_from_the_title(void **state)
{
    (void)state;
    Pty *pty = start_wave("", 1);
    while (run("test -e " STATE "skirmish.json").status != 0)
        pty_press(pty, "");
    run_ok("echo new | " PLAIN "2");
    pty_expect(pty, "Another login has taken over");
    pty_finish(pty, "");
    pty = pty_start("skerry");
    pty_expect(pty, "Games set aside");
    pty_press(pty, "71");
    assert_int_equal(pty_number_after(pty, "Turn "), 4);
    pty_finish(pty, "q");
}

static void damaged_scores_are_set_aside_and_the_game_is_scored(void **state)
{
    (void)state;
    static const char *const contents[] = {"", "{\"skerry\":\"scores\",\"voy"};
    for (int32_t i = 0; i < COUNT_OF(contents); i++) {
        run_ok("rm -rf .local && mkdir -p " STATE " && printf '%s' >" STATE "scores.json",
               contents[i]);
        assert_contains(run_ok(LOSE PLAIN "1"), "are set aside as");
        assert_contains(run_ok("skerry --scores"), "lost");
        assert_string_equal(run_ok("cat " STATE "scores.json.kept-1"), contents[i]);
    }
}

static void an_ended_game_that_cannot_be_scored_outlasts_the_next(void **state)
{
    (void)state;
    run_ok("mkdir -p " STATE " && touch " STATE "logs");
    assert_int_equal(run(LOSE PLAIN "1").status, 1);
    run_ok("echo new | " PLAIN "2 && rm " STATE "logs && skerry --plain --restore 1");
    assert_contains(run_ok("skerry --scores"), "lost");
}

static void a_linked_save_keeps_its_links(void **state)
{
    (void)state;
    run_ok("mkdir -p synced " STATE " && ln -s \"$HOME/synced/game\" " STATE "skirmish.json");
    run_ok(PLAIN "1 && ln synced/game twin && echo launch 3 | skerry --plain --continue && "
                 "cmp synced/game twin");
    run_ok("(echo wait; yes launch | head -8) | skerry --plain --continue");
    run_ok("test -L " STATE "skirmish.json && test ! -e synced/game");
    run_ok(PLAIN "2 && test -L " STATE "skirmish.json && test -s synced/game");
}

static void games_are_saved_and_scored_where_locks_fail(void **state)
{
    (void)state;
    const char *no_locks = shim_environment("no_locks");
    Pty *first = start_wave(no_locks, 1);
    pty_finish(first, "q");
    first = pty_start("%s skerry --continue", no_locks);
    pty_expect(first, "Turn 4");
    run_ok("echo step 5 | env %s skerry --plain --continue", no_locks);
    pty_type(first, "..q");
    pty_expect(first, "skerry --restore 1");
    pty_finish(first, "");
    assert_contains(run_ok("skerry --plain --continue"), "Turn 9.");
    assert_contains(run_ok("env %s skerry --plain --restore 1", no_locks), "Turn 6.");
    run_ok("(echo wait; yes launch | head -8) | env %s skerry --plain --continue", no_locks);
    assert_contains(run_ok("skerry --scores"), "lost");
}

static void of_logins_that_come_at_once_one_plays_on_and_saves(void **state)
{
    (void)state;
    Pty *logins[4];
    pty_finish(start_wave("", 1), "q");
    for (int32_t i = 0; i < COUNT_OF(logins); i++)
        logins[i] = pty_start("skerry --continue");
    for (int32_t left = COUNT_OF(logins), round = 0; left > 1; round++) {
        assert_true(round < 1000);
        left = 0;
        for (int32_t i = 0; i < COUNT_OF(logins); i++) {
            pty_read(logins[i], 5);
            left += !pty_shows(logins[i], "Another login has taken over");
        }
    }
    for (int32_t i = 0; i < COUNT_OF(logins); i++) {
        bool plays = !pty_shows(logins[i], "Another login has taken over");
        if (plays)
            pty_expect(logins[i], "Turn 4");
        pty_finish(logins[i], plays ? "...q" : "");
    }
    assert_contains(run_ok("skerry --plain --continue"), "Turn 7.");
}

/* Over NFS the lock's pid is one of that machine's, and here it may be anybody's. */
static void a_holder_on_another_machine_is_not_signalled(void **state)
{
    (void)state;
    pty_finish(start_wave("", 1), "q");
    Pty *far = pty_start("skerry --continue");
    pty_expect(far, "Turn 4");
    run_ok("printf another-machine >" STATE "skirmish.json.lock");
    assert_contains(run_ok("echo step | skerry --plain --continue"), "--restore 1");
    pty_press(far, "..");
    pty_finish(far, "q");
    assert_contains(run_ok("skerry --plain --continue"), "Turn 6.");
    assert_contains(run_ok("skerry --plain --restore 1"), "Turn 5.");
}

#define TEST(test) cmocka_unit_test_setup(test, pty_clean_home)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(new_sets_the_unfinished_game_aside_and_tells_how_to_get_it_back),
        TEST(a_game_that_is_being_played_comes_back_from_the_title),
        TEST(damaged_scores_are_set_aside_and_the_game_is_scored),
        TEST(an_ended_game_that_cannot_be_scored_outlasts_the_next),
        TEST(a_linked_save_keeps_its_links),
        TEST(games_are_saved_and_scored_where_locks_fail),
        TEST(of_logins_that_come_at_once_one_plays_on_and_saves),
        TEST(a_holder_on_another_machine_is_not_signalled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
