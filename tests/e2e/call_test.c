/* Exit statuses and the wording of errors, for command lines that are wrong or cannot finish. */
#include "support/test.h"

#include <string.h>

#include "base/mem.h"
#include "support/run.h"

typedef struct {
    const char *line, *cause;
} Refusal;

static void wrong_calls_name_the_option(void **state)
{
    (void)state;
    static const Refusal refusals[] = {
        {"skerry --frobnicate", "unknown option '--frobnicate'; see skerry --help"},
        {"skerry --dump --colour=never", "did you mean --color?"},
        {"skerry -dump", "unknown option '-dump'; did you mean --dump?"},
        {"skerry --infamy 3", "did you mean --level?"},
        {"skerry --dump island.txt", "unexpected argument 'island.txt'"},
        {"skerry --dump --seed", "--seed needs a value"},
        {"skerry --seed --dump", "--seed needs a value"},
        {"skerry --dump=yes", "--dump takes no value"},
        {"skerry --dump --seed ''", "--seed"},
        {"skerry --dump --map ''", "--map needs a FILE"},
        {"skerry --dump --format xml", "--format must be text|json|png, not 'xml'"},
        {"skerry --dump --count 0", "--count must be from 1"},
        {"skerry --dump --count 99999999999999999999", "--count must be from 1"},
        {"skerry --dump --theme mauve", "--theme must be"},
        {"skerry --dump --docks 4", "--docks"},
        {"skerry --dump --size 23x13", "--size"},
        {"skerry --dump --size 4097x13", "--size"},
        {"skerry --dump --length 900", "length"},
        {"skerry --ship raft", "--ship: no ship is called 'raft': try sloop, "},
        {"skerry --level 11", "--level must be"},
    };
    for (int32_t i = 0; i < COUNT_OF(refusals); i++)
        assert_refused(refusals[i].line, 2, refusals[i].cause);
}

static void an_option_that_cannot_apply_is_an_error(void **state)
{
    (void)state;
    static const Refusal refusals[] = {
        {"skerry --dump --check", "--dump cannot be used with --check"},
        {"skerry --dump --mouse", "--mouse cannot be used with --dump"},
        {"skerry --scores --seed 1", "--seed cannot be used with --scores"},
        {"skerry --continue --seed 1", "--seed cannot be used with --continue"},
        {"skerry --plain --continue --skirmish", "--skirmish cannot be used with --continue"},
        {"skerry --format json", "--format needs --dump"},
        {"skerry --skirmish --count 2", "--count needs --dump, --check or --bot"},
        {"skerry --plain --format png", "--format png cannot be used with --plain"},
        {"skerry --without port", "--without needs --bot"},
        {"skerry --plain --without port", "--without cannot be used with --plain"},
        {"skerry --dump --ship sloop", "--ship cannot be used with --dump"},
        {"skerry --continue --ship sloop", "--ship cannot be used with --continue"},
        {"skerry --biome atoll", "--biome needs --skirmish"},
        {"skerry --bot greedy --ground-cost 9", "--ground-cost needs --skirmish"},
        {"skerry --dump --map m --lanes dfs", "--lanes cannot be used with --map"},
        {"skerry --dump --map m --count 2", "--count cannot be used with --map"},
        {"skerry --daily --seed 1", "--daily cannot be used with --seed"},
        {"skerry --verify", "--verify needs --replay"},
        {"skerry --check", "--check needs --map"},
        {"skerry --dump --format png --count 2", "--count cannot be used with --format png"},
        {"skerry --dump --format json --view iso", "--view iso cannot be used with --format json"},
        {"skerry --dump --format json --color always", "--color always cannot be used"},
    };
    for (int32_t i = 0; i < COUNT_OF(refusals); i++)
        assert_refused(refusals[i].line, 2, refusals[i].cause);
}

static void failures_name_the_file_and_the_cause(void **state)
{
    (void)state;
    static const Refusal refusals[] = {
        {"skerry --dump --map absent", "absent: No such file"},
        {"skerry --dump --map .", ".: Is a directory"},
        {"skerry --dump --map -", "standard input:1:1: no map here"},
        {"printf '==$$\\n. ?' >bad; skerry --check --map bad", "bad:2:3: unknown tile '?'"},
        {"skerry --dump --map /dev/zero", "/dev/zero: this is not a map"},
        {"yes 2>/dev/null | skerry --dump --map -", "at most 65536 lines"},
        {"printf '\\211PNG' | skerry --dump --map -", "standard input: "},
        {"skerry --dump >/dev/full", "No space left on device"},
        {"skerry --dump --count 1000000000 >/dev/full", "No space left on device"},
        {"skerry --dump --count 1000000000 --format json >/dev/full", "No space left on device"},
        {"skerry --dump --format png >/dev/full", "No space left on device"},
        {"skerry --help >/dev/full", "No space left on device"},
        {"skerry --version >&-", "cannot write"},
    };
    for (int32_t i = 0; i < COUNT_OF(refusals); i++)
        assert_refused(refusals[i].line, 1, refusals[i].cause);
}

static void a_closed_pipe_ends_it_quietly(void **state)
{
    (void)state;
    assert_string_equal(run_ok("skerry --dump --count 1000000000 | head -n 1"), "skerry map 1\n");
    assert_string_equal(
        run_ok("trap '' PIPE; skerry --dump --count 1000000000 --format json | head -c 1"), "{");
}

static void control_codes_never_reach_the_terminal(void **state)
{
    (void)state;
    static const char *const lines[] = {
        "skerry --dump --seed \"$code\"",
        "skerry --dump --seed \"$code\" --format json",
        "skerry --dump --map \"$code\"",
        "skerry --dump --biome \"$code\"",
        "skerry \"--$code\"",
        "printf 'name: %s\\n==$$' \"$code\" | skerry --check --map -",
    };
    for (int32_t i = 0; i < COUNT_OF(lines); i++) {
        Run result = run("code='\033]0;%%n\a\x9b'; %s 2>&1", lines[i]);
        assert_null(strpbrk(result.out, "\033\a\x9b"));
        assert_contains(result.out, "x1b]0;%n");
    }
}

static void help_and_version_need_nothing(void **state)
{
    (void)state;
    assert_string_equal(run_ok("env -i \"$(command -v skerry)\" --version"),
                        "skerry " SKERRY_VERSION "\n");
    assert_contains(run_ok("skerry --dump -h"), "Usage: skerry");
    assert_string_equal(run_ok("skerry --help | awk 'length > 79'"), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wrong_calls_name_the_option),
        cmocka_unit_test(an_option_that_cannot_apply_is_an_error),
        cmocka_unit_test(failures_name_the_file_and_the_cause),
        cmocka_unit_test(a_closed_pipe_ends_it_quietly),
        cmocka_unit_test(control_codes_never_reach_the_terminal),
        cmocka_unit_test(help_and_version_need_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
