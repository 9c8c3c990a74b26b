/* However a game on screen is cut short, --continue finds the very turn. */
#include "support/test.h"

#include <signal.h>
#include <string.h>

#include "base/mem.h"
#include "support/pty.h"

typedef enum { BY_Q, BY_CTRL_C, BY_SIGTERM, BY_SIGHUP, BY_HANGUP, WAYS } Way;

static Pty *start_wave(void)
{
    Pty *pty = pty_start("skerry --skirmish --seed 1");
    pty_expect(pty, "Wave 1/");
    pty_press(pty, " \t\rn....");
    return pty;
}

static Pty *resume(void)
{
    Pty *pty = pty_start("skerry --continue");
    pty_expect(pty, "Wave ");
    pty_press(pty, "");
    return pty;
}

static void cut_short(Pty *pty, Way way)
{
    if (way == BY_HANGUP) {
        pty_hang_up(pty);
        pty_wait(pty);
        pty_free(pty);
        return;
    }
    if (way == BY_SIGTERM || way == BY_SIGHUP)
        kill(pty->pid, way == BY_SIGTERM ? SIGTERM : SIGHUP);
    pty_finish(pty, way == BY_Q ? "q" : way == BY_CTRL_C ? "\003" : "");
}

static void every_way_out_saves_the_very_turn(void **state)
{
    (void)state;
    Pty *pty = start_wave();
    for (Way way = BY_Q; way < WAYS; way++) {
        pty_press(pty, "...");
        int32_t gold = pty_number_after(pty, "Gold "), turn = pty_number_after(pty, "Turn ");
        cut_short(pty, way);
        pty = resume();
        assert_int_equal(pty_number_after(pty, "Turn "), turn);
        assert_int_equal(pty_number_after(pty, "Gold "), gold);
        assert_true(pty_shows(pty, "Paused"));
    }
    pty_finish(pty, "q");
}

static void any_signal_that_would_end_the_game_saves_it(void **state)
{
    (void)state;
    const int signals[] = {SIGUSR1, SIGUSR2, SIGALRM, SIGVTALRM, SIGPROF, SIGPIPE, SIGXCPU, SIGIO,
#ifdef SIGRTMAX
                           SIGRTMAX
#endif
    };
    pty_finish(start_wave(), "q");
    for (int32_t i = 0; i < COUNT_OF(signals); i++) {
        Pty *pty = resume();
        assert_int_equal(pty_number_after(pty, "Turn "), 4 + 2 * i);
        pty_press(pty, ".");
        kill(pty->pid, signals[i]);
        pty_finish(pty, "");

        pty = pty_start("skerry --plain --continue");
        pty_expect(pty, "The wave is paused");
        pty_type(pty, "step\nalmanac\n");
        pty_expect(pty, "Follow almanac");
        kill(pty->pid, signals[i]);
        pty_finish(pty, "");
    }
    assert_contains(run_ok("skerry --plain --continue"), "The wave is paused");
}

/* The player is shown why the keys do nothing, and has them back on letting go. */
static void enter_that_is_tapped_through_the_last_wave_answers_nothing(void **state)
{
    (void)state;
    run_ok("printf 'launch\\nlaunch 1\\n' | skerry --plain --seed 1");
    Pty *pty = resume();
    pty_type(pty, " +++");
    pty_expect(pty, "Defeat");
    pty_type(pty, "\r\r\r\r");
    pty_expect(pty, "Let go of the keys");
    pty_expect(pty, "Enter choose");
    assert_true(pty_shows(pty, "Defeat"));
    pty_press(pty, "\r");
    assert_true(pty_shows(pty, "Daily voyage"));
    pty_finish(pty, "q");
}

static void a_running_wave_comes_back_paused(void **state)
{
    (void)state;
    Pty *pty = start_wave();
    pty_type(pty, " ");
    pty_expect_gone(pty, "Turn 4 ");
    cut_short(pty, BY_HANGUP);
    pty = resume();
    int32_t turn = pty_number_after(pty, "Turn ");
    assert_true(turn > 4 && pty_shows(pty, "Paused"));
    pty_press(pty, ".");
    assert_int_equal(pty_number_after(pty, "Turn "), turn + 1);
    pty_finish(pty, "q");
}

static void other_screens_come_back_too(void **state)
{
    (void)state;
    const struct {
        const char *keys, *shown;
    } screens[] = {{"\r", "Sell"}, {"\177?", "undo the last order"}};
    Pty *pty = start_wave();
    for (int32_t i = 0; i < COUNT_OF(screens); i++) {
        pty_press(pty, screens[i].keys);
        pty_expect(pty, screens[i].shown);
        cut_short(pty, BY_SIGHUP);
        pty = pty_start("skerry --continue");
        pty_expect(pty, screens[i].shown);
    }
    pty_finish(pty, "q");
}

static void a_killed_game_loses_one_wave_at_most(void **state)
{
    (void)state;
    Pty *pty = start_wave();
    pty_type(pty, " +++");
    pty_expect(pty, "Wave 2/");
    pty_press(pty, "");
    while (pty_read(pty, 200)) /* the forecast and the save follow the frame */
        continue;
    pty_free(pty);
    pty = resume();
    assert_true(pty_shows(pty, "M1") && pty_shows(pty, "Wave "));
    pty_finish(pty, "q");
}

/* The first login is alive, or stopped, and nobody reads its terminal any more. */
static void a_second_login_takes_the_game_over(void **state)
{
    (void)state;
    Pty *stale = start_wave();
    for (int32_t stopped = 0; stopped < 2; stopped++) {
        pty_press(stale, "..");
        int32_t turn = pty_number_after(stale, "Turn ");
        kill(stale->pid, stopped ? SIGSTOP : 0);
        Pty *fresh = resume();
        assert_int_equal(pty_number_after(fresh, "Turn "), turn);
        pty_expect(stale, "Another login has taken over");
        pty_finish(stale, "");
        stale = fresh;
    }
    pty_finish(stale, "q");
}

static void a_failed_save_is_told_at_once_and_the_last_one_stays(void **state)
{
    (void)state;
    pty_finish(start_wave(), "q");
    Pty *pty = pty_start("sh -c 'ulimit -f 1; exec skerry --continue'");
    pty_expect(pty, "Wave 1/");
    pty_type(pty, " +++");
    pty_expect(pty, "Not saved");
    pty_type(pty, "q");
    assert_int_equal(pty_wait(pty), 1);
    assert_true(pty_is_restored(pty) && pty_shows(pty, "not saved"));
    pty_free(pty);
    pty = resume();
    assert_int_equal(pty_number_after(pty, "Turn "), 4);
    pty_finish(pty, "q");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(every_way_out_saves_the_very_turn, pty_clean_home),
        cmocka_unit_test_setup(any_signal_that_would_end_the_game_saves_it, pty_clean_home),
        cmocka_unit_test_setup(enter_that_is_tapped_through_the_last_wave_answers_nothing,
                               pty_clean_home),
        cmocka_unit_test_setup(a_running_wave_comes_back_paused, pty_clean_home),
        cmocka_unit_test_setup(other_screens_come_back_too, pty_clean_home),
        cmocka_unit_test_setup(a_killed_game_loses_one_wave_at_most, pty_clean_home),
        cmocka_unit_test_setup(a_second_login_takes_the_game_over, pty_clean_home),
        cmocka_unit_test_setup(a_failed_save_is_told_at_once_and_the_last_one_stays,
                               pty_clean_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
