/* The real game played by keys and clicks, and not played by anything else that arrives. */
#include "support/test.h"

#include <string.h>

#include "base/mem.h"
#include "support/pty.h"
#include "support/typist.h"

static Pty *start_skirmish(int32_t seed, const char *options)
{
    Pty *pty = pty_start("skerry --skirmish --seed %d %s", seed, options);
    pty_expect(pty, "Wave 1/");
    return pty;
}

/* Typed ahead in bursts, the keys must give just the game that the bot played. */
static void a_sensible_player_wins(void **state)
{
    (void)state;
    Script script = typist_winning_script(1);
    Pty *pty = start_skirmish(script.seed, "");
    pty_type(pty, "+++");
    for (int32_t wave = 0; wave < script.wave_count; wave++) {
        pty_type(pty, script.waves[wave].keys.bytes);
        pty_expect(pty, script.waves[wave].ending);
        if (wave + 1 == script.wave_count)
            break;
        pty_press(pty, "");
        assert_int_equal(pty_number_after(pty, "Gold "), script.waves[wave].gold);
        if (script.waves[wave].earns_offer)
            typist_leave_offer(pty);
    }
    pty_finish(pty, "q");
    typist_free(&script);
}

static void a_player_who_builds_nothing_loses(void **state)
{
    (void)state;
    Pty *pty = start_skirmish(1, "");
    pty_type(pty, "+++");
    for (int32_t wave = 1; !pty_shows(pty, "Defeat"); wave++) {
        assert_true(wave <= WAVE_COUNT);
        pty_type(pty, "n");
        do
            pty_press(pty, "");
        while (!pty_shows(pty, "Defeat") && pty_number_after(pty, "Wave ") == wave);
        if (!pty_shows(pty, "Defeat"))
            typist_leave_offer(pty);
    }
    pty_expect(pty, "Lost on");
    pty_finish(pty, "q");
}

/* First on a free site, where Enter builds, and then on a tower's card, where digits spend. */
static void junk_and_pastes_never_spend_gold(void **state)
{
    (void)state;
    const char *junk = "\033[200~1\r\r1n\nq\003\033[201~\033[13u\033[27;1;13~\033[1$A\033[ A"
                       "\033[1;2;3;4;5;6;7;8;9;1;2;3;4;5;6;7;8A\033]11;rgb:1/1/1\r\033\\\033[I"
                       "\033[[A\033[<0;12;7M\033[<0;12;7M\033[M 1n\033[?1;2c\xc2\x8d\xff\033[~";
    Pty *pty = start_skirmish(1, "");
    for (int32_t round = 0; round < 2; round++) {
        pty_press(pty, round == 0 ? "\t" : "\r\r");
        int32_t gold = pty_number_after(pty, "Gold ");
        pty_press(pty, junk);
        for (const char *byte = junk; *byte; byte++)
            pty_type(pty, (char[]){*byte, '\0'});
        pty_press(pty, "");
        assert_int_equal(pty_number_after(pty, "Gold "), gold);
        assert_int_equal(pty_number_after(pty, "Turn "), 0);
    }
    pty_finish(pty, "q");
}

static void a_second_click_builds_only_when_the_mouse_is_on(void **state)
{
    (void)state;
    for (int32_t on = 0; on < 2; on++) {
        pty_clean_home(NULL);
        Pty *pty = start_skirmish(1, on ? "--mouse" : "");
        assert_int_equal(pty->emulator.reports_mouse, on);
        pty_press(pty, "\t\r");
        Point site = pty_expect(pty, "M1");
        pty_press(pty, "zHH");
        pty_click(pty, site);
        assert_false(pty_shows(pty, "M1"));
        pty_click(pty, site);
        assert_int_equal(emulator_cell(&pty->emulator, site).glyph == 'M', on);
        pty_finish(pty, "q");
    }
}

static void write_config(const char *json)
{
    run_ok("mkdir -p .config/skerry");
    scratch_write(".config/skerry/config.json", json, strlen(json));
}

static void rebound_keys_act_and_are_the_ones_shown(void **state)
{
    (void)state;
    write_config("{\"keys\": {\"launch\": \"g\", \"quit\": \"x\"}, \"mouse\": true}");
    Pty *pty = start_skirmish(1, "");
    pty_press(pty, " qn.");
    assert_int_equal(pty_number_after(pty, "Turn "), 0);
    assert_true(pty_shows(pty, "g launch") && pty->emulator.reports_mouse);
    pty_press(pty, "g.");
    assert_int_equal(pty_number_after(pty, "Turn "), 1);
    pty_finish(pty, "x");
}

static void a_config_from_before_the_new_tools_still_reaches_them(void **state)
{
    (void)state;
    write_config("{\"keys\": {\"up\": \"w\", \"left\": \"a\", \"down\": \"s\", \"right\": \"d\","
                 "\"faster\": \"f\"}}");
    Pty *pty = start_skirmish(1, "");
    pty_press(pty, "wasd");
    assert_true(pty_shows(pty, "e Spade") && pty_shows(pty, "c dare"));
    pty_press(pty, "c");
    assert_true(pty_shows(pty, "Enter accept"));
    pty_press(pty, "e");
    assert_true(pty_shows(pty, "Bend"));
    pty_press(pty, " n");
    assert_true(pty_shows(pty, "g Powder"));
    pty_press(pty, "g");
    assert_true(pty_shows(pty, "Enter fire"));
    pty_finish(pty, "q");
}

static void a_bad_config_is_named_and_left_alone(void **state)
{
    (void)state;
    const char *const faults[][2] = {{"{\"keys\": {\"lunch\": \"g\"}}", "lunch"},
                                     {"{\"theme\": \"plaid\"}", "plaid"},
                                     {"{\"mouse\": tru", "config.json:1:"}};
    for (int32_t i = 0; i < COUNT_OF(faults); i++) {
        write_config(faults[i][0]);
        Pty *pty = pty_start("skerry");
        assert_int_equal(pty_wait(pty), 1);
        assert_contains(pty->output.bytes, "config.json");
        assert_contains(pty->output.bytes, faults[i][1]);
        assert_string_equal(run_ok("cat .config/skerry/config.json"), faults[i][0]);
        pty_free(pty);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_sensible_player_wins, pty_clean_home),
        cmocka_unit_test_setup(a_player_who_builds_nothing_loses, pty_clean_home),
        cmocka_unit_test_setup(junk_and_pastes_never_spend_gold, pty_clean_home),
        cmocka_unit_test(a_second_click_builds_only_when_the_mouse_is_on),
        cmocka_unit_test_setup(rebound_keys_act_and_are_the_ones_shown, pty_clean_home),
        cmocka_unit_test_setup(a_config_from_before_the_new_tools_still_reaches_them,
                               pty_clean_home),
        cmocka_unit_test_setup(a_bad_config_is_named_and_left_alone, pty_clean_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
