/* The real game on terminals that are not an xterm with a US keyboard. */
#include "support/test.h"

#include <stdio.h>
#include <string.h>

#include "base/mem.h"
#include "support/pty.h"

#define SKIRMISH "skerry --skirmish --seed 1"

/* A direct-colour entry has no number for black itself. */
enum { NEARLY_BLACK = 0x000100 };

static Pty *start(const char *environment, const char *options)
{
    pty_clean_home(NULL);
    Pty *pty = pty_start("%s " SKIRMISH " %s", environment, options);
    pty_expect(pty, "Wave 1/");
    return pty;
}

/* The saved cursor and the count of towers, after the keys. No emulator need know the terminal. */
static char *outcome_of(const char *type, const char *keys)
{
    pty_clean_home(NULL);
    Pty *pty = pty_start("TERM=%s " SKIRMISH, type);
    while (!strstr(text_string(&pty->output), "Gold"))
        assert_true(pty_read(pty, 15000));
    pty_type(pty, keys);
    pty_type(pty, "\003");
    assert_int_equal(pty_wait(pty), 0);
    pty_free(pty);
    return strdup(run_ok("jq -c '[.notes.x, .notes.y, (.game.battle.towers | length)]' "
                         ".local/state/skerry/skirmish.json"));
}

static void a_terminals_own_keys_act_as_their_labels_say(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"linux", "\t\t\t\033\t", "\t\t"},
        {"rxvt", "\033[3$j\033[c", "jl"},
        {"wy60", "\t\n\n\013\f\001@\r", "\tjl"},
        {"xterm", "рроолд", "hhjjkl"},
        {"xterm", "é\t\r", "2\t\r"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        char *own = outcome_of(cases[i][0], cases[i][1]);
        char *usual = outcome_of("xterm", cases[i][2]);
        assert_string_equal(own, usual);
        free(own);
        free(usual);
    }
}

static void a_key_outside_ascii_is_answered_and_can_be_bound(void **state)
{
    (void)state;
    Pty *pty = start("LC_ALL=C.UTF-8", "");
    pty_press(pty, "ù");
    assert_true(pty_shows(pty, "ù does nothing"));
    pty_finish(pty, "й");

    run_ok("rm -r .local && mkdir -p .config/skerry && "
           "echo '{\"keys\": {\"launch\": \"й\"}}' >.config/skerry/config.json");
    pty = pty_start("LC_ALL=C.UTF-8 " SKIRMISH);
    pty_expect(pty, "й launch");
    pty_press(pty, " й..");
    assert_int_equal(pty_number_after(pty, "Turn "), 2);
    pty_finish(pty, "q");

    pty = pty_start("LC_ALL=C.UTF-8 skerry --edit named.txt");
    pty_expect(pty, "named.txt");
    pty_finish(pty, "NÎlж\177e й\rsq");
    assert_contains(run_ok("cat named.txt"), "name: Île й\n");
}

static void the_terminals_cursor_rests_on_the_games(void **state)
{
    (void)state;
    Pty *pty = start("", "");
    pty_press(pty, "\t\r");
    assert_true(point_equal(emulator_cursor(&pty->emulator), pty_expect(pty, "M1")));
    pty_press(pty, "jj");
    assert_true(point_equal(emulator_cursor(&pty->emulator), pty_expect(pty, "[]")));
    pty_press(pty, "kk\rj");
    assert_true(point_equal(emulator_cursor(&pty->emulator), pty_expect(pty, ">2 ")));
    pty_finish(pty, "q");
}

/* A pirate is told from the ground by its letter. */
static void note_pirates_colors(Pty *pty, char letter, int64_t *seen, int32_t *count, int32_t most)
{
    Rect map = {0, 2, 80, 19};
    FOR_EACH_POINT(at, map) {
        ShownCell cell = emulator_cell(&pty->emulator, at);
        int64_t colors = (int64_t)cell.fg << 32 | cell.bg;
        int32_t i = 0;
        while (i < *count && seen[i] != colors)
            i++;
        if (cell.glyph == letter && i == *count && *count < most)
            seen[(*count)++] = colors;
    }
}

static void wounds_show_without_underline_in_the_colorblind_theme(void **state)
{
    (void)state;
    static const char *const terminals[] = {"TERM=linux", "TERM=putty-256color"};
    for (int32_t i = 0; i < COUNT_OF(terminals); i++) {
        int64_t seen[3]; /* whole, hurt and dying */
        int32_t count = 0;
        Pty *pty = start(terminals[i], "--theme colorblind");
        pty_press(pty, " \t\r\t\r\t\rKKKK");
        const char *next = strstr(pty_screen(pty), "Next: ") + strlen("Next: ");
        char letter = next[strspn(next, "0123456789 ")];
        pty_press(pty, "n");
        for (int32_t turn = 0; turn < 100 && count < COUNT_OF(seen); turn++) {
            pty_press(pty, "...");
            note_pirates_colors(pty, letter, seen, &count, COUNT_OF(seen));
        }
        assert_int_equal(count, COUNT_OF(seen));
        pty_finish(pty, "q");
    }
}

static void a_dump_has_only_the_colors_of_its_terminal(void **state)
{
    (void)state;
    static const struct {
        const char *call;
        bool colored, rich;
    } cases[] = {
        {"TERM=vt100 skerry", false, false},     {"TERM=vt100 skerry --color always", true, false},
        {"TERM=dumb skerry", false, false},      {"TERM=linux skerry", true, false},
        {"TERM=no-such-one skerry", true, true}, {"skerry", true, true},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Pty *pty = pty_start("%s --dump --seed 1", cases[i].call);
        assert_int_equal(pty_wait(pty), 0);
        assert_int_equal(strchr(pty->output.bytes, '\033') != NULL, cases[i].colored);
        assert_int_equal(strstr(pty->output.bytes, "38;5;") != NULL, cases[i].rich);
        pty_free(pty);
    }
}

static void xoff_stops_the_output_to_a_terminal_that_relies_on_it(void **state)
{
    (void)state;
    Pty *pty = start("TERM=vt100", "");
    pty_press(pty, "\t");
    pty_type(pty, "\023\r");
    while (pty_read(pty, 300))
        continue;
    assert_false(pty_shows(pty, "M1"));
    pty_type(pty, "\021");
    pty_expect(pty, "M1");
    pty_finish(pty, "\023q");
}

/* The palette's colours are sent as their RGB, so the picture must be the same. */
static void a_direct_color_terminal_shows_the_same_picture(void **state)
{
    (void)state;
    Pty *indexed = start("XDG_STATE_HOME=$HOME/indexed", "");
    Pty *direct = start("XDG_STATE_HOME=$HOME/direct TERM=xterm-direct", "");
    pty_press(indexed, " \t\rn....................");
    pty_press(direct, " \t\rn....................");
    Rect map = {0, 2, 80, 19};
    FOR_EACH_POINT(at, map) {
        ShownCell wanted = emulator_cell(&indexed->emulator, at);
        ShownCell shown = emulator_cell(&direct->emulator, at);
        assert_int_equal(shown.glyph, wanted.glyph);
        assert_int_equal(shown.bg, wanted.bg ? wanted.bg : NEARLY_BLACK);
        if (wanted.glyph != ' ')
            assert_int_equal(shown.fg, wanted.fg ? wanted.fg : NEARLY_BLACK);
    }
    pty_finish(indexed, "q");
    pty_finish(direct, "q");
}

static void color_survives_a_libtermkey_without_unibilium(void **state)
{
    (void)state;
    char environment[8192]; /* such a library never frees the terminal that it sets up */
    snprintf(environment, sizeof environment, "%s:detect_leaks=0",
             shim_environment("plain_termkey"));
    Pty *pty = start(environment, "");
    pty_press(pty, "");
    assert_contains(pty->output.bytes, "48;5;");
    pty_finish(pty, "q");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_terminals_own_keys_act_as_their_labels_say),
        cmocka_unit_test(a_key_outside_ascii_is_answered_and_can_be_bound),
        cmocka_unit_test(the_terminals_cursor_rests_on_the_games),
        cmocka_unit_test(wounds_show_without_underline_in_the_colorblind_theme),
        cmocka_unit_test(a_dump_has_only_the_colors_of_its_terminal),
        cmocka_unit_test(xoff_stops_the_output_to_a_terminal_that_relies_on_it),
        cmocka_unit_test(a_direct_color_terminal_shows_the_same_picture),
        cmocka_unit_test(color_survives_a_libtermkey_without_unibilium),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
