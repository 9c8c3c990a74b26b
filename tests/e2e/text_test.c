/* Names, seeds and paths in any script: kept as UTF-8, shown as themselves, and never as codes. */
#include "support/test.h"

#include <string.h>

#include "base/mem.h"
#include "support/pty.h"

#define IN_UTF8 "LC_ALL=C.UTF-8 "
#define ROWS "  ~ . , , . ~\n==########, ~\n  ~ . , ##, ~\n  ~ $$####, ~\n"

static void write_map(const char *file, const char *name)
{
    Text map = {0};
    text_addf(&map, "skerry map 1\nname: %s\nsize: 7x4\n" ROWS, name);
    scratch_write(file, map.bytes, map.length);
    text_free(&map);
}

static bool is_ascii(const Text *text)
{
    for (size_t i = 0; i < text->length; i++)
        if ((uint8_t)text->bytes[i] > 0x7f)
            return false;
    return true;
}

static void files_and_pipes_get_utf8_in_any_locale(void **state)
{
    (void)state;
    write_map("re.txt", "Île de Ré");
    assert_contains(run_ok("skerry --dump --map re.txt"), "\nname: Île de Ré\n");
    assert_string_equal(run_ok("skerry --dump --map re.txt --format json | jq -r .name"),
                        "Île de Ré\n");
    assert_contains(run_ok("skerry --check --map re.txt"), "Île de Ré, 7x4");
    assert_contains(run_ok("skerry --plain --map re.txt"), "Île de Ré.");
    assert_contains(run_ok("skerry --plain --continue"), "Île de Ré.");
    assert_contains(run_ok("skerry --bot random --skirmish --seed чайка"), "\"seed\":\"чайка\"");
    assert_refused("skerry --dump --map нет.txt", 1, "нет.txt: No such file");
}

static void a_limit_counts_characters(void **state)
{
    (void)state;
    Text word = {0};
    for (int32_t i = 0; i < 200; i++)
        text_add(&word, i % 2 ? "ж" : "𝄞");
    write_map("long.txt", word.bytes);
    assert_contains(run_ok("skerry --dump --map long.txt"), word.bytes);
    assert_contains(run_ok("skerry --dump --seed %s | skerry --dump --map -", word.bytes),
                    word.bytes);
    text_add(&word, "ж");
    write_map("long.txt", word.bytes);
    assert_refused("skerry --dump --map long.txt", 1, "at most 200 characters");
    text_free(&word);
}

static void a_seed_can_be_spelled_in_ascii(void **state)
{
    (void)state;
    run_ok("skerry --dump --seed Ré | grep -v ^seed: >one && "
           "skerry --dump --seed 'R\\xc3\\xa9' | grep -v ^seed: | cmp - one");
}

static void what_is_not_printable_utf8_never_gets_through(void **state)
{
    (void)state;
    write_map("codes.txt", "a\xc2\x9b"
                           "2J\xe2\x80\xa8\033z");
    assert_contains(run_ok("skerry --dump --map codes.txt"), "a\\xc2\\x9b2J\\xe2\\x80\\xa8\\x1bz");
    write_map("latin.txt", "R\xe9");
    assert_refused("skerry --dump --map latin.txt", 1, "latin.txt:2:7: this is not UTF-8");
}

/* In fewer columns the banner may drop the island's name. */
enum { WIDE = 200 };

static int32_t column_of_help(const Pty *pty)
{
    int32_t x = 0;
    while (x < WIDE && emulator_cell(&pty->emulator, (Point){x, 1}).glyph != '?')
        x++;
    assert_true(x < WIDE);
    return x;
}

/* The rest of the banner must stand where it would beside as many columns of ASCII. */
static void the_screen_shows_each_script_at_its_width(void **state)
{
    (void)state;
    static const char *const names[][2] = {
        {"Île de Ré", "Île de Ré  "},
        {"Re\xcc\x81union", "Re\xcc\x81union  "},
        {"宝島", "宝島  "},
        {"Остров сокровищ капитана Флинта", "Остров сокровищ капи  "},
        {"x宝島宝島宝島宝島宝島", "x宝島宝島宝島宝島宝  "},
    };
    for (int32_t i = 0, column = 0; i < COUNT_OF(names); i++) {
        pty_clean_home(NULL);
        write_map("name.txt", names[i][0]);
        Pty *pty = pty_start_at((Point){WIDE, 24}, IN_UTF8 "skerry --map name.txt");
        pty_expect(pty, "Wave 1/");
        pty_press(pty, "");
        assert_contains(pty_screen(pty), names[i][1]);
        column = i == 0 ? column_of_help(pty) : column;
        assert_int_equal(column_of_help(pty), column);
        pty_finish(pty, "q");
    }
}

static void a_terminal_without_utf8_is_sent_none(void **state)
{
    (void)state;
    write_map("l.txt", "Лира Cay");
    static const char *const calls[] = {"", "--plain", "--dump", "--dump --format json", "--check"};
    for (int32_t i = 0; i < COUNT_OF(calls); i++) {
        pty_clean_home(NULL);
        Pty *pty = pty_start_at((Point){WIDE, 50}, "skerry --map l.txt %s", calls[i]);
        pty_expect(pty, "???? Cay");
        assert_true(is_ascii(&pty->output));
        pty_free(pty);
    }
}

static void the_command_that_the_editor_prints_can_be_pasted(void **state)
{
    (void)state;
    static const char *const files[] = {"my map.txt", "it's $HOME;.txt", "Ré.txt", "a\033\nb.txt",
                                        "--map.txt"};
    for (int32_t i = 0; i < 2 * COUNT_OF(files); i++) {
        write_map(files[i / 2], "Pasted");
        assert_int_equal(setenv("FILE", files[i / 2], true), 0);
        Pty *pty = pty_start("%s skerry --edit=\"$FILE\"", i % 2 ? IN_UTF8 : "");
        pty_expect(pty, "Pasted");
        pty_type(pty, "sq");
        assert_int_equal(pty_wait(pty), 0);
        const char *command = strstr(pty->output.bytes, "skerry --map");
        assert_non_null(command);
        assert_true(i % 2 || is_ascii(&pty->output));
        assert_contains(run_ok("%.*s --dump", (int)strcspn(command, "\r\n"), command), "Pasted");
        pty_free(pty);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(files_and_pipes_get_utf8_in_any_locale),
        cmocka_unit_test(a_limit_counts_characters),
        cmocka_unit_test(a_seed_can_be_spelled_in_ascii),
        cmocka_unit_test(what_is_not_printable_utf8_never_gets_through),
        cmocka_unit_test(the_screen_shows_each_script_at_its_width),
        cmocka_unit_test(a_terminal_without_utf8_is_sent_none),
        cmocka_unit_test(the_command_that_the_editor_prints_can_be_pasted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
