/* From the terminal's bytes, through the filter and libtermkey, to keys. */
#include "support/test.h"

#include <string.h>

#include "base/mem.h"
#include "base/rng.h"
#include "base/text.h"
#include "term/input.h"
#include "term/terminal.h"

static void describe_events(Input *input, Text *out)
{
    static const char *const names[] = {[INPUT_INTERRUPT] = "^C",
                                        [INPUT_SUSPEND] = "^Z",
                                        [INPUT_REPAINT] = "^L",
                                        [INPUT_ANSWER] = "answer"};
    for (InputEvent event; (event = input_next(input)).kind != INPUT_NOTHING;) {
        text_add(out, out->length > 0 ? " " : "");
        if (event.key.code == PRESS_CLICK)
            text_addf(out, "%d,%d", event.key.at.x, event.key.at.y);
        else if (event.key.code == PRESS_UNKNOWN)
            text_add(out, "unknown");
        else
            text_add(out,
                     event.kind == INPUT_KEY ? key_label(event.key.code).text : names[event.kind]);
    }
}

/* In `bytes`, each '|' is a silence of 400 ms. */
static void assert_keys_with(bool mouse, const char *bytes, const char *expected)
{
    Input *input = input_new(mouse);
    if (getenv("TERM")) {
        Terminal *terminal = terminal_open(&(TerminalOptions){0}, NULL);
        input_learn_keys(input);
        terminal_close(terminal);
    }
    Text keys = {0};
    for (int64_t now = 0; *bytes; now += 400) {
        size_t count = strcspn(bytes, "|");
        input_feed(input, (const uint8_t *)bytes, count, now);
        describe_events(input, &keys);
        input_feed(input, NULL, 0, now + 399);
        describe_events(input, &keys);
        bytes += count + (bytes[count] == '|');
    }
    assert_string_equal(text_string(&keys), expected);
    text_free(&keys);
    input_free(input);
}

static void assert_keys(const char *bytes, const char *expected)
{
    assert_keys_with(true, bytes, expected);
}

static void each_spelling_of_a_key_is_that_key(void **state)
{
    (void)state;
    assert_keys("a Z?\t\033[Z", "a Space Z ? Tab Shift-Tab");
    assert_keys("\177\b", "Backspace Backspace");
    assert_keys("\r|\n\033OM", "Enter Enter Enter");
    assert_keys("\r\n\r\r", "Enter Enter Enter");
    assert_keys("\033[A\033OA\033[1;2A\033[D\033OC\033[B", "Up Up Up Left Right Down");
    assert_keys("\033[H\033OH\033[1~\033[7~", "Home Home Home Home");
    assert_keys("\033[F\033OF\033[4~\033[8~", "End End End End");
    assert_keys("\033[5~\033[6~\033Oq\033Ok", "PgUp PgDn 1 +");
    assert_keys("\003\032\f\023\033[0n", "^C ^Z ^L answer");
}

static void characters_outside_ascii_are_keys(void **state)
{
    (void)state;
    assert_keys("éй宝𝄞", "é й 宝 𝄞");
    assert_keys("\xd0|\xb9\033й", "й Esc й");
    assert_keys("\xe9n\xe9\033[A\xa7\xe9|||", "unknown n unknown Up unknown unknown");
}

static void each_terminal_has_its_own_keys(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"linux", "\033\t\t\033[[An\033|\t", "Shift-Tab Tab n Esc Tab"},
        {"rxvt", "\033[a\033[b\033[c\033[d", "Up Down Right Left"},
        {"rxvt", "\033[3$n\033[7$n\033[23$n\033[6$n", "n n n PgDn n"},
        {"wy60", "\n\013\b\f\r|\033K\033I", "Down Up Left Right Enter PgDn Shift-Tab"},
        {"wy60", "\001@\r\001a\r\033Wn\001n\001\003", "n ^C"},
        {"adm3a", "\n\013\b\f", "Down Up Left Right"},
        {"vt52", "\033A\033B\033?qn\033Pn", "Up Down n n"},
        {"xterm", "\033[M n1\033[0n\033[200~\033OA\033[201~\033Oq\n", "77,16 answer 1 Enter"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        setenv("TERM", cases[i][0], true);
        assert_keys(cases[i][1], cases[i][2]);
    }
    unsetenv("TERM");
}

static void escape_alone_or_as_alt_is_escape(void **state)
{
    (void)state;
    assert_keys("\033", "Esc");
    assert_keys("\033|x", "Esc x");
    assert_keys("\033x\033\033[A", "Esc x Esc Up");
}

static void clicks_land_in_their_cell(void **state)
{
    (void)state;
    assert_keys("\033[<0;12;7M\033[<0;12;7m", "11,6");
    assert_keys("\033[<0;300;100M\033[<2;1;1M\033[<32;1;1M", "299,99");
    assert_keys("\033[M n1\033[M#n1", "77,16");
    assert_keys("\033[<64;1;1M\033[<65;1;1M", "Up Down");
    assert_keys_with(false, "\033[<0;12;7M\033[M n1", "");
}

static void junk_is_swallowed_whole(void **state)
{
    (void)state;
    const char *const junk[] = {
        "\033[ A",         "\033[1$A",
        "\033[~",          "\033[;~",
        "\033[u",          "\033[13u",
        "\033[27~",        "\033[27;1;13~",
        "\033[I",          "\033[O",
        "\033[[A",         "\033[?1;2c",
        "\033[12345A",     "\033[1;2M",
        "\033[<1A",        "\033O1;2P",
        "\033[1\rA",       "\xc2\x9b\x9b\033[3$",
        "\033[24;80R",     "\033[15~\033OP",
        "\033]0;1\rn\007", "\033]11;rgb:11/22/33\033\\",
        "\033P1$r1\033\\", "\033[1;2;3;4;5;6;7;8;9;1;2;3;4;5;6;7;8A",
    };
    for (int32_t i = 0; i < COUNT_OF(junk); i++) {
        Text bytes = {0};
        text_addf(&bytes, "a%sb", junk[i]);
        assert_keys(bytes.bytes, "a b");
        text_free(&bytes);
    }
}

static void pastes_are_dropped(void **state)
{
    (void)state;
    assert_keys("a\033[200~1\rn\003q\033[A\033[201\033[201~b", "a b");
    assert_keys("\033[200~1\r||||n\r\033[2|01~b", "b");
    assert_keys("\033[200~1\r||||||||b", "b");
}

static void a_slow_link_may_split_a_sequence_anywhere(void **state)
{
    (void)state;
    assert_keys("\033[|A\033O||B\033[<0;|12;7|M", "Up Down 11,6");
    assert_keys("\033|[1;2A", "Esc Up");
    assert_keys("\033||||[200~1\rn\033[201~", "Esc");
    assert_keys("\033[1|||n", "n");
    assert_keys("\033[1\003\033]0;\003", "^C ^C");
}

/* Whatever lies between its brackets, and however the reads fall. */
static void no_paste_ever_yields_a_key(void **state)
{
    (void)state;
    Rng rng = {5};
    Input *input = input_new(true);
    for (int32_t round = 0; round < 500; round++) {
        Text bytes = {0}, keys = {0};
        text_add(&bytes, "\033[200~");
        for (int32_t i = rng_below(&rng, 60); i > 0; i--)
            *text_extend(&bytes, 1) = "\033[201;\r\003n\xff"[rng_below(&rng, 11)];
        text_add(&bytes, "\033[201~k");
        for (size_t at = 0, count; at < bytes.length; at += count) {
            count = (size_t)rng_between(&rng, 1, (int32_t)(bytes.length - at));
            input_feed(input, (const uint8_t *)bytes.bytes + at, count, round);
            describe_events(input, &keys);
        }
        assert_string_equal(keys.bytes, "k");
        text_free(&bytes);
        text_free(&keys);
    }
    input_free(input);
}

int main(void)
{
    unsetenv("TERM");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_spelling_of_a_key_is_that_key),
        cmocka_unit_test(characters_outside_ascii_are_keys),
        cmocka_unit_test(each_terminal_has_its_own_keys),
        cmocka_unit_test(escape_alone_or_as_alt_is_escape),
        cmocka_unit_test(clicks_land_in_their_cell),
        cmocka_unit_test(junk_is_swallowed_whole),
        cmocka_unit_test(pastes_are_dropped),
        cmocka_unit_test(a_slow_link_may_split_a_sequence_anywhere),
        cmocka_unit_test(no_paste_ever_yields_a_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
