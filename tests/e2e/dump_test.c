/* --dump and --check, as a script would use them. jq reads the JSON. */
#include "support/test.h"

#include <string.h>

#include "support/run.h"

#define SEEDS " | sed -n 's/^seed: //p' | xargs"

static const char cove[] = "name: The \"Cove\" \\\n"
                           "  , , , ,\n"
                           "==######,\n"
                           "  , , ##,\n"
                           "  , ()$$,\n";

static int write_cove(void **state)
{
    (void)state;
    scratch_write("cove", cove, strlen(cove));
    return 0;
}

static void a_default_dump_fits_the_screen(void **state)
{
    (void)state;
    run_ok("env -i \"$(command -v skerry)\" --dump --seed 1 --count 50 >dump");
    assert_string_equal(run_ok("awk 'length > 80 || / $/ || /[^ -~]/' dump"), "");
    assert_string_equal(run_ok("grep -cv '^[A-Za-z]' dump"), "1050\n");
    assert_string_equal(run_ok("grep -c '^Legend' dump"), "1\n");
}

static void seeds_are_printed_and_count_on(void **state)
{
    (void)state;
    assert_string_equal(run_ok("skerry --dump --seed 9 --count 3" SEEDS), "9 10 11\n");
    assert_string_equal(run_ok("skerry --dump --seed gull --count 3" SEEDS),
                        "gull gull-2 gull-3\n");
    run_ok("skerry --dump >fresh; skerry --dump --seed $(cat fresh" SEEDS ") | cmp - fresh");
    run_ok("! skerry --dump | cmp -s - fresh");
    run_ok("before=$(date -u +%%F); seed=$(TZ=UTC-14 skerry --dump --daily" SEEDS ");"
           "test $seed = $before -o $seed = $(date -u +%%F)");
}

static void a_dump_loads_as_the_same_bytes(void **state)
{
    (void)state;
    run_ok("skerry --dump --seed 'caf\xc3\xa9' --count 20 --docks 2 --ground-cost 90 >many");
    run_ok("skerry --dump --map many | cmp - many");
    run_ok("sed 's/$/\\r/' many | skerry --dump --map - | cmp - many");
    run_ok("iconv -f UTF-8 -t UTF-16 many | skerry --dump --map - | cmp - many");
    run_ok("{ printf '\\376\\377'; iconv -f UTF-8 -t UTF-16BE many; } | skerry --dump --map - | "
           "cmp - many");
    run_ok("printf 'name: \xc3\x8ele \xf0\x9f\x8c\xb4\\n##' >isle; skerry --dump --map isle >one;"
           "iconv -f UTF-8 -t UTF-16 isle | skerry --dump --map - | cmp - one");
}

static void json_holds_the_text_and_the_figures(void **state)
{
    (void)state;
    run_ok("skerry --dump --seed 5 --count 9 >text;"
           "skerry --dump --seed 5 --count 9 --format json >json");
    run_ok("jq -r .text json | skerry --dump --map - | cmp - text");
    run_ok("jq -r '.rows[]' json >rows; grep -v '^[A-Za-z]' text | cmp - rows");
    run_ok("skerry --dump --map text --format json | cmp - json");
    assert_string_equal(run_ok("jq -sc 'map([.seed, .lanes, .fallback, .playable])[0]' json"),
                        "[\"5\",\"spelunky\",false,true]\n");
    assert_string_equal(
        run_ok("skerry --dump --map cove --format json |"
               "jq -c '[.seed, .name, .width, .height, .hoard, .docks, .length, .routes[0][-2]]'"),
        "[null,\"The \\\"Cove\\\" \\\\\",5,4,[3,3],[[0,1]],6,[3,2]]\n");
}

static void distances_count_lane_steps(void **state)
{
    (void)state;
    assert_string_equal(
        run_ok("skerry --dump --map cove --format json --view flow | jq -c '.distance[1, 3]'"),
        "[4.4143,3.4143,2.4143,2,2.4143]\n[null,67.8286,null,0,1]\n");
}

static void options_change_a_loaded_map(void **state)
{
    (void)state;
    const char *text = run_ok("skerry --dump --map cove --hoard 1,0 --ground-cost 5 --seed 3");
    assert_contains(text, "seed: 3\n");
    assert_contains(text, "ground-cost: 5\n");
    assert_contains(text, "\n  $$, , ,\n==######,\n  , , ##,\n  , ()##,\n");
    assert_refused("skerry --dump --map cove --hoard 5,0", 2, "--hoard");
    run_ok("skerry --dump --map cove --scatter 100 | grep -v '^[A-Za-z]' | grep -q ',[^ ]'");
}

static void colour_adds_nothing_but_codes(void **state)
{
    (void)state;
    run_ok("skerry --dump --seed 2 >plain; skerry --dump --seed 2 --color always >painted");
    run_ok("! cmp -s plain painted && sed 's/\033[[0-9;]*m//g; s/ *$//' painted | cmp - plain");
    assert_refused("skerry --dump --map painted", 1, "a colour code");
}

static void views_differ_and_do_not_pass_for_maps(void **state)
{
    (void)state;
    assert_string_equal(
        run_ok("for view in map flow routes iso; do"
               "  skerry --dump --seed 2 --view $view | grep -v '^[A-Za-z]' | cksum;"
               "done | sort -u | wc -l"),
        "4\n");
    assert_refused("skerry --dump --view routes | skerry --check --map -", 1, "--view routes");
    assert_contains(run_ok("{ echo 'view: low'; cat cove; } | skerry --dump --map -"), "view: low");
}

static void a_baked_png_loads_through_a_pipe(void **state)
{
    (void)state;
    assert_string_equal(run_ok("skerry --dump --map cove --format png |"
                               "skerry --dump --map - --format json | jq -c '[.width, .docks[0]]'"),
                        "[5,[0,1]]\n");
    assert_refused("skerry --dump --count 2 | skerry --dump --map - --format png", 1, "one map");
}

static void options_cannot_overfill_a_header(void **state)
{
    (void)state;
    run_ok("{ seq -f 'note%%g: x' 62; cat cove; } >full");
    run_ok("skerry --dump --map full --seed 1 | skerry --dump --map -");
    assert_refused("skerry --plain --map full --seed 1 --scatter 5", 1, "limit of 64 lines");
}

static void a_png_may_fill_its_limit_but_not_pass_it(void **state)
{
    (void)state;
    run_ok("skerry --dump --map cove --format png >padded && truncate -s 160M padded");
    assert_contains(run_ok("skerry --dump --map padded"), "size: 5x4");
    assert_refused("truncate -s +1 padded && skerry --dump --map padded", 1, "at most 160 MB");
}

static void check_grades_every_map(void **state)
{
    (void)state;
    const char *report = run_ok("skerry --dump --seed 1 | skerry --check --map -");
    assert_contains(report, "best coverage");
    assert_contains(report, "  par ");
    assert_contains(report, "\nplayable\n");
    assert_null(strstr(report, "warning"));

    Run walled = run("echo '==##()##$$' | skerry --check --map -");
    assert_int_equal(walled.status, 1);
    assert_contains(walled.out, "walled off");
    assert_contains(walled.out, "\nunplayable\n");
    assert_refused("{ skerry --dump --map cove; printf 'skerry map 1\\n==##'; } |"
                   "skerry --check --map -",
                   1, "1 of 2 maps cannot be played");
}

static void words_round_a_map_are_no_tiles_and_a_typo_is_no_word(void **state)
{
    (void)state;
    run_ok("printf 'skerry map 1\\n  , ,\\n==##$$\\n  , ,\\n' >typed && skerry --dump --map typed "
           ">clean");
    run_ok("(cat typed; printf '\\nNotes\\n======\\n') | skerry --dump --map - | cmp - clean");
    run_ok("(echo '```'; cat typed; echo '```') | skerry --dump --map - | cmp - clean");
    assert_refused("sed '4s/^ /o/' typed | skerry --dump --map -", 1, ":4:1: unknown tile 'o '");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_default_dump_fits_the_screen),
        cmocka_unit_test(seeds_are_printed_and_count_on),
        cmocka_unit_test(a_dump_loads_as_the_same_bytes),
        cmocka_unit_test(json_holds_the_text_and_the_figures),
        cmocka_unit_test(distances_count_lane_steps),
        cmocka_unit_test(options_change_a_loaded_map),
        cmocka_unit_test(colour_adds_nothing_but_codes),
        cmocka_unit_test(views_differ_and_do_not_pass_for_maps),
        cmocka_unit_test(a_baked_png_loads_through_a_pipe),
        cmocka_unit_test(options_cannot_overfill_a_header),
        cmocka_unit_test(a_png_may_fill_its_limit_but_not_pass_it),
        cmocka_unit_test(check_grades_every_map),
        cmocka_unit_test(words_round_a_map_are_no_tiles_and_a_typo_is_no_word),
    };
    return cmocka_run_group_tests(tests, write_cove, NULL);
}
