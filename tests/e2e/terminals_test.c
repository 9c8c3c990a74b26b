/* The real game on every kind and size of terminal, and on none. */
#include "support/test.h"

#include <string.h>

#include "base/mem.h"
#include "support/pty.h"

#define SKIRMISH "skerry --skirmish --seed 1"

/* With colour the game paints every cell, so that a light terminal shows the same. */
static void assert_legible(Pty *pty, bool colored)
{
    Point size = pty->emulator.size;
    Rect screen = {0, 0, size.x, size.y};
    FOR_EACH_POINT(at, screen) {
        ShownCell cell = emulator_cell(&pty->emulator, at);
        bool sound = colored ? cell.bg != OWN_COLOR && (cell.glyph == ' ' || cell.fg != cell.bg)
                             : cell.fg == OWN_COLOR && cell.bg == OWN_COLOR;
        if (point_equal(at, (Point){size.x - 1, size.y - 1}) ? cell.glyph != ' ' : !sound)
            fail_msg("the cell at %d,%d is wrong:\n%s", at.x, at.y, pty_screen(pty));
    }
}

/* No line drawing, and no change of palette or title. */
static void assert_only_ascii_was_sent(const Pty *pty)
{
    for (size_t i = 0; i < pty->output.length; i++)
        assert_in_range(pty->output.bytes[i], 1, '~');
    assert_false(strchr(pty->output.bytes, '\016') || strstr(pty->output.bytes, "\033(0"));
    assert_null(strstr(pty->output.bytes, "\033]"));
}

/* Returns the words on the screen in the middle of the wave. */
static char *play_a_wave(const char *environment, bool colored)
{
    print_message("%s\n", environment);
    pty_clean_home(NULL);
    Pty *pty = pty_start("%s " SKIRMISH, environment);
    pty_expect(pty, "Wave 1/");
    pty_press(pty, " \t\r\t\rn");
    for (int32_t i = 0; i < 4; i++) {
        pty_press(pty, "v..........");
        assert_legible(pty, colored);
    }
    assert_int_equal(pty_number_after(pty, "Turn "), 40);
    char *status = strndup(pty_screen(pty), 80);
    pty_type(pty, " +++");
    pty_expect(pty, "Wave 2/");
    pty_press(pty, "i");
    assert_legible(pty, colored);
    pty_press(pty, "?");
    assert_legible(pty, colored);
    assert_only_ascii_was_sent(pty);
    pty_finish(pty, "q");
    return status;
}

static void a_wave_plays_alike_on_every_terminal(void **state)
{
    (void)state;
    const struct {
        const char *environment;
        bool colored;
    } terminals[] = {
        {"TERM=vt100", false},     {"TERM=vt220", false},        {"TERM=ansi", true},
        {"TERM=linux", true},      {"TERM=xterm", true},         {"TERM=xterm-direct", true},
        {"TERM=screen", true},     {"TERM=tmux-256color", true}, {"TERM=putty", true},
        {"TERM=rxvt", true},       {"TERM=no-such-one", true},   {"-u TERM", true},
        {"LANG=C LC_ALL=C", true}, {"NO_COLOR=1", false},
    };
    char *expected = play_a_wave("TERM=xterm-256color LC_ALL=C.UTF-8", true);
    for (int32_t i = 0; i < COUNT_OF(terminals); i++) {
        char *status = play_a_wave(terminals[i].environment, terminals[i].colored);
        assert_string_equal(status, expected);
        free(status);
    }
    free(expected);
}

static void every_size_shows_the_status_and_a_resize_loses_nothing(void **state)
{
    (void)state;
    const Point sizes[] = {{40, 12}, {300, 100}, {41, 60}, {132, 24}, {160, 48}, {79, 23}};
    Pty *pty = pty_start(SKIRMISH);
    pty_expect(pty, "Wave 1/");
    pty_press(pty, " \t\rn.......");
    int32_t gold = pty_number_after(pty, "Gold ");
    for (int32_t i = 0; i < COUNT_OF(sizes); i++) {
        pty_resize(pty, sizes[i]);
        assert_legible(pty, true);
        assert_true(pty_shows(pty, "Wave 1/") && pty_shows(pty, "Chests 10"));
        assert_int_equal(pty_number_after(pty, "Gold "), gold);
        assert_int_equal(pty_number_after(pty, "Turn "), 7);
        assert_true(pty_shows(pty, "M1")); /* the view follows the cursor, which is on the tower */
    }
    pty_finish(pty, "q");
}

static void too_small_a_screen_pauses_the_wave(void **state)
{
    (void)state;
    Pty *pty = pty_start(SKIRMISH);
    pty_expect(pty, "Wave 1/");
    pty_press(pty, "n");
    pty_resize(pty, (Point){39, 12});
    pty_expect(pty, "Too small");
    pty_resize(pty, (Point){80, 24});
    pty_expect(pty, "Paused");
    pty_finish(pty, "q");
}

static void no_terminal_is_refused_with_advice(void **state)
{
    (void)state;
    assert_refused("TERM=xterm " SKIRMISH, 1, "ssh -t");
    assert_refused("TERM=dumb skerry", 1, "--dump");
    run_ok("test ! -e .local");
}

static void a_dumb_terminal_plays_in_lines(void **state)
{
    (void)state;
    Pty *pty = pty_start("TERM=dumb " SKIRMISH);
    pty_expect(pty, "Wave 1/");
    pty_type(pty, "quit\n");
    assert_int_equal(pty_wait(pty), 0);
    assert_null(strchr(pty->output.bytes, '\033'));
    pty_free(pty);
}

static void keys_come_from_the_terminal_when_the_map_is_piped(void **state)
{
    (void)state;
    Pty *pty = pty_start("skerry --dump --seed 1 | skerry --map -");
    pty_expect(pty, "Wave 1/");
    pty_press(pty, " n...");
    assert_int_equal(pty_number_after(pty, "Turn "), 3);
    pty_finish(pty, "q");
}

static void assert_title_untouched(Pty *pty, const char *shown, const char *keys)
{
    pty_expect(pty, shown);
    pty_type(pty, keys);
    pty_wait(pty);
    assert_null(strstr(pty->output.bytes, "\033]0;"));
    assert_null(strpbrk(pty->output.bytes, "\007\x9b"));
    pty_free(pty);
}

static void control_codes_in_seeds_names_and_paths_stay_text(void **state)
{
    (void)state;
    const char *codes = "\033]0;x\007\x9b";
    assert_title_untouched(pty_start("skerry --skirmish --seed '%s'", codes), "Wave", "n+++mq");
    assert_title_untouched(pty_start("skerry --skirmish"), "unfinished", "q");
    assert_title_untouched(pty_start("skerry --map '%s'", codes), "\\x1b]0;x", "");
    assert_title_untouched(pty_start("skerry --edit '%s'", codes), "\\x1b]0;x", "\003");
    assert_title_untouched(pty_start("XDG_STATE_HOME='/dev/null/%s' " SKIRMISH, codes), "Not saved",
                           "q");
    pty_clean_home(NULL);
    run_ok("skerry --dump --seed 1 | LC_ALL=C sed 's/^name: .*/name: %s/' >named.txt", codes);
    Pty *named = pty_start("skerry --map named.txt");
    pty_expect(named, "Wave");
    pty_press(named, "h");
    assert_title_untouched(named, "\\x1b]0;x", "\003");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wave_plays_alike_on_every_terminal),
        cmocka_unit_test_setup(every_size_shows_the_status_and_a_resize_loses_nothing,
                               pty_clean_home),
        cmocka_unit_test_setup(too_small_a_screen_pauses_the_wave, pty_clean_home),
        cmocka_unit_test_setup(no_terminal_is_refused_with_advice, pty_clean_home),
        cmocka_unit_test_setup(a_dumb_terminal_plays_in_lines, pty_clean_home),
        cmocka_unit_test_setup(keys_come_from_the_terminal_when_the_map_is_piped, pty_clean_home),
        cmocka_unit_test_setup(control_codes_in_seeds_names_and_paths_stay_text, pty_clean_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
