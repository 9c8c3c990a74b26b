/* Bytes to lines: encodings, line endings, limits and the place of each fault. */
#include "support/test.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "base/mem.h"
#include "format/lines.h"

#define BYTES(literal) literal, sizeof(literal) - 1

/* `expected` has each line followed by a bar, and then any error. */
static void assert_lines(const char *bytes, size_t count, const char *expected)
{
    Lines lines;
    Text seen = {0};
    Error error = {""};
    assert_true(lines_open_bytes(&lines, "f", bytes, count, NULL));
    while (lines_next(&lines, &error) && !lines.ended)
        text_addf(&seen, "%s|", lines.line.bytes);
    text_add(&seen, error.text);
    assert_string_equal(seen.bytes, expected);
    text_free(&seen);
    lines_close(&lines);
}

static void every_kind_of_ending_ends_one_line(void **state)
{
    (void)state;
    assert_lines(BYTES("a\nb\r\nc\rd\r\r\ne"), "a|b|c|d|e|");
    assert_lines(BYTES("\n\r\n\r\ra\r"), "||||a|");
    assert_lines(BYTES("\xef\xbb\xbfx\n\xef\xbb\xbfy\n\xef\xbb\xbf"), "x|y|");
}

static void utf16_is_converted_in_either_order(void **state)
{
    (void)state;
    /* U+010A has a byte that is a line feed, and U+1D11E takes two units. */
    assert_lines(BYTES("\xff\xfe\x0a\x01\r\0\n\0\x34\xd8\x1e\xdd"), "Ċ|𝄞|");
    assert_lines(BYTES("\xfe\xff\x01\x0a\0\r\0\n\xd8\x34\xdd\x1e"), "Ċ|𝄞|");
    /* A file that had a byte order mark as UTF-8 gains a second when it is converted. */
    assert_lines(BYTES("\xff\xfe\xff\xfex\0"), "x|");
}

static void a_character_or_an_ending_may_straddle_two_reads(void **state)
{
    (void)state;
    for (int32_t length = 2040; length < 2056; length++) {
        Text bytes = {0}, expected = {0};
        text_add(&bytes, "\xff\xfe");
        for (int32_t i = 0; i < length; i++)
            text_add_bytes(&bytes, BYTES(" \0"));
        text_add_bytes(&bytes, BYTES("\x34\xd8\x1e\xdd\r\0\n\0z\0"));
        text_addf(&expected, "%*s𝄞|z|", length, "");
        assert_lines(bytes.bytes, bytes.length, expected.bytes);
        text_free(&bytes);
        text_free(&expected);
    }
}

static void a_fault_comes_after_the_lines_above_it(void **state)
{
    (void)state;
    assert_lines(BYTES("a\rbc\0d\n"), "a|f:2:3: a NUL byte: this is not a text file");
    assert_lines(BYTES("\xff\xfex\0\r\0y\0\x1e\xddz\0"), "x|f:2:2: damaged UTF-16 text");
    assert_lines(BYTES("\xff\xd8x\0"), "f:1:1: damaged UTF-16 text");
    assert_lines(BYTES("\xff\xfex\0\n\0y\0z"), "x|f:2:2: damaged UTF-16 text");
}

static void the_limit_is_on_a_line_and_not_on_a_file_of_them(void **state)
{
    (void)state;
    Text bytes = {0}, expected = {0};
    text_addf(&bytes, "%*s\r%*s\r%*s\r", LINE_BYTES_MAX, "", LINE_BYTES_MAX, "", LINE_BYTES_MAX + 1,
              "");
    text_addf(&expected, "%*s|%*s|f:3:65537: a line is at most 65536 bytes", LINE_BYTES_MAX, "",
              LINE_BYTES_MAX, "");
    assert_lines(bytes.bytes, bytes.length, expected.bytes);
    text_free(&bytes);
    text_free(&expected);
}

/* The pipe stays open and does not block, so a read past the line would be an error. */
static void a_line_is_given_without_waiting_for_the_next(void **state)
{
    (void)state;
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    assert_int_equal(fcntl(ends[0], F_SETFL, O_NONBLOCK), 0);
    Lines lines = {.file = fdopen(ends[0], "r"), .name = "pipe"};
    static const char *const typed[][2] = {{"\n", ""}, {"go\r\n", "go"}, {"q\n", "q"}};
    for (int32_t i = 0; i < COUNT_OF(typed); i++) {
        assert_true(write(ends[1], typed[i][0], strlen(typed[i][0])) > 0);
        assert_true(lines_next(&lines, NULL));
        assert_string_equal(lines.line.bytes, typed[i][1]);
        assert_false(ferror(lines.file));
    }
    close(ends[1]);
    lines_close(&lines);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_ending_ends_one_line),
        cmocka_unit_test(utf16_is_converted_in_either_order),
        cmocka_unit_test(a_character_or_an_ending_may_straddle_two_reads),
        cmocka_unit_test(a_fault_comes_after_the_lines_above_it),
        cmocka_unit_test(the_limit_is_on_a_line_and_not_on_a_file_of_them),
        cmocka_unit_test(a_line_is_given_without_waiting_for_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
