/* What the manual promises of a new island, read off what the program prints. */
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/mem.h"
#include "support/islands.h"
#include "support/run.h"

enum { FLAGS_SIZE = 128 };

static void expect_sound(const char *flags)
{
    Run dump = run("skerry --dump %s", flags);
    const char *fault = dump.status ? dump.err : guarantees_read(dump.out).fault;
    if (fault)
        fail_msg("%s: %s", flags, fault);
}

static void a_size_alone_gives_an_island(void **state)
{
    (void)state;
    expect_sound("--seed 3 --size 400x210");
    expect_sound("--seed 1 --size 24x4096");
    expect_sound("--seed 1 --size 4096x13");
    Rng rng = rng_stream(1, "sizes");
    for (int32_t i = 0; i < 24; i++) {
        IslandOptions options = islands_random_size(&rng, 200 * 200);
        expect_sound(islands_flags(&options).text);
    }
}

/* These are laid out at two tiles to a node, and the sea may lie on any of the four sides. */
static void a_large_mainland_has_water_beyond_its_docks(void **state)
{
    (void)state;
    for (int32_t seed = 1; seed <= 8; seed++) {
        IslandOptions options = islands_seeded(seed);
        options.biome = BIOME_MAINLAND;
        options.width = seed % 2 ? 400 : 180;
        options.height = seed % 2 ? 180 : 400;
        expect_sound(islands_flags(&options).text);
    }
}

/* This seed chooses branches, and the search for them uses up the work allowed to the fallback. */
static void an_extra_cannot_cost_an_island(void **state)
{
    (void)state;
    expect_sound("--seed 753197 --size 2303x123 --biome marsh --lanes cellular");
}

static int32_t number_after(const char *text, const char *key)
{
    assert_contains(text, key);
    return (int32_t)strtol(strstr(text, key) + strlen(key), NULL, 10);
}

static void every_style_at_every_width_meets_its_length(void **state)
{
    (void)state;
    Rng rng = rng_stream(1, "widths");
    for (int32_t i = 0; i < LANES_COUNT * (LANE_WIDTH_MAX - 1); i++) {
        IslandOptions options = islands_random_wide(&rng, i);
        Error flags = islands_flags(&options);
        const char *json = run_ok("skerry --dump --format json %s", flags.text);
        int32_t length = number_after(json, "\"length\":");
        int32_t target = number_after(json, "\"target_length\":");
        if (options.length != NOT_GIVEN)
            assert_int_equal(target, options.length);
        if (10 * abs(length - target) > target)
            fail_msg("%s: the length is %d and not %d", flags.text, length, target);
    }
}

/* Copies out the flags that a refusal says would fit. */
static void read_advice(const char *flags, char advice[FLAGS_SIZE])
{
    Run refusal = run("skerry --dump %s", flags);
    assert_int_equal(refusal.status, 2);
    assert_contains(refusal.err, "; --");
    assert_contains(refusal.err, " would fit, for example");
    const char *start = strstr(refusal.err, "; --") + 2;
    snprintf(advice, FLAGS_SIZE, "%.*s", (int)(strstr(start, " would fit") - start), start);
}

/* The last of a repeated flag wins, so the suggested flags can simply be appended. */
static void advice_works_when_it_is_taken(void **state)
{
    (void)state;
    static const char *const cases[] = {
        "--seed 1 --length 900",
        "--seed 2 --length 3",
        "--seed 3 --size 80x42 --lane-width 4 --chunk 3",
        "--seed 4 --lane-width 9",
        "--seed 5 --size 24x13 --lane-width 1 --length 14 --branches both",
        "--seed 6 --lane-width 9 --length 900 --chunk 4",
        "--seed 7 --size 160x84 --biome mainland --hoard centre --length 20",
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        char advice[FLAGS_SIZE], flags[2 * FLAGS_SIZE];
        read_advice(cases[i], advice);
        snprintf(flags, sizeof flags, "%s %s", cases[i], advice);
        expect_sound(flags);
    }
}

static void an_offered_length_is_near_the_longest_that_fits(void **state)
{
    (void)state;
    static const char *const islands[] = {"--seed 1 --size 512x512", "--seed 2 --size 160x84",
                                          "--seed 3 --size 80x42 --lane-width 3", "--seed 4"};
    for (int32_t i = 0; i < COUNT_OF(islands); i++) {
        Run refusal = run("skerry --dump %s --length 20000", islands[i]);
        int32_t offered = number_after(refusal.err, "; --length ");
        assert_int_equal(run("skerry --dump %s --length %d", islands[i], offered * 3 / 2).status,
                         2);
        run_ok("skerry --dump %s --length %d", islands[i], offered);
    }
}

/* The error must not suggest another hoard or style, since none would fit at this length. */
static void a_broken_rule_promises_nothing(void **state)
{
    (void)state;
    assert_refused("skerry --dump --length 900 --hoard 99,99", 2, "it must be from 0,0 to 39,20\n");
    assert_refused("skerry --dump --length 900 --lanes astar --chunk 4", 2,
                   "--chunk must be left out\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_size_alone_gives_an_island),
        cmocka_unit_test(a_large_mainland_has_water_beyond_its_docks),
        cmocka_unit_test(an_extra_cannot_cost_an_island),
        cmocka_unit_test(every_style_at_every_width_meets_its_length),
        cmocka_unit_test(advice_works_when_it_is_taken),
        cmocka_unit_test(an_offered_length_is_near_the_longest_that_fits),
        cmocka_unit_test(a_broken_rule_promises_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
