#include "support/test.h"

#include <locale.h>
#include <wchar.h>

#include "base/grid.h"
#include "base/rng.h"
#include "base/seed.h"

static void assert_nth(const char *text, int32_t index, const char *expected)
{
    Seed seed;
    assert_true(seed_parse(&seed, text, NULL));
    Seed nth = seed_nth(&seed, index);
    assert_string_equal(nth.text, expected);
}

static void seeds_count_on(void **state)
{
    (void)state;
    assert_nth("41", 1, "42");
    assert_nth("-1", 2, "1");
    assert_nth("99999999999999999999", 1, "100000000000000000000");
    assert_nth(" gull ", 0, "gull");
    assert_nth("gull", 1, "gull-2");
}

static void control_codes_are_spelled_out(void **state)
{
    (void)state;
    assert_nth("a\033[2J\x9b", 0, "a\\x1b[2J\\x9b");
    assert_nth("a\\x1b", 0, "a\\x1b");
    Error error;
    error_set(&error, "no %s", "\n%n");
    assert_string_equal(error.text, "no \\x0a%n");
}

/* The C library's decoder is the reference, except that it accepts codes past U+10FFFF. */
static void utf8_is_read_and_written_as_the_c_library_does(void **state)
{
    (void)state;
    assert_non_null(setlocale(LC_CTYPE, "C.UTF-8"));
    Rng rng = {1};
    for (int32_t i = 0; i < 200000; i++) {
        char bytes[UTF8_BYTES_MAX + 1] = {(char)rng_between(&rng, 1, 0xff)};
        for (int32_t more = 1; more < UTF8_BYTES_MAX; more++)
            bytes[more] = (char)rng_between(&rng, 0x78, 0xc4);
        wchar_t wide;
        size_t length = mbrtowc(&wide, bytes, sizeof bytes, &(mbstate_t){0});
        bool valid = length <= UTF8_BYTES_MAX && wide <= UTF8_LAST;
        const char *end = bytes;
        assert_int_equal(utf8_next(&end), valid ? wide : UTF8_INVALID);
        assert_int_equal(end - bytes, valid ? length : 1);
        if (valid)
            assert_memory_equal(utf8_encode(wide).text, bytes, length);
    }
}

static void square_roots_round_down(void **state)
{
    (void)state;
    Rng rng = {1};
    for (int32_t i = 0; i < 10000; i++) {
        int64_t value = (int64_t)(rng_next(&rng) >> (3 + i % 60));
        int64_t root = int_sqrt(value);
        assert_true(root * root <= value && (root + 1) * (root + 1) > value);
    }
}

static void lines_have_no_gaps(void **state)
{
    (void)state;
    for (int32_t i = 0; i < 31 * 31; i++) {
        Point from = {3, -2}, to = {i % 31 - 15, i / 31 - 15}, at = from;
        for (int32_t step = 1; step <= point_chebyshev(from, to); step++) {
            Point next = line_point(from, to, step);
            assert_int_equal(point_chebyshev(at, next), 1);
            at = next;
        }
        assert_true(point_equal(at, to));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeds_count_on),
        cmocka_unit_test(control_codes_are_spelled_out),
        cmocka_unit_test(utf8_is_read_and_written_as_the_c_library_does),
        cmocka_unit_test(square_roots_round_down),
        cmocka_unit_test(lines_have_no_gaps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
