/* --plain --format json, as somebody else's bot would use it. */
#include "support/test.h"

#include "support/matches.h"
#include "support/pty.h"
#include "support/run.h"

#define SKIRMISH "skerry --plain --format json --skirmish --seed 1"
#define CONTINUE "skerry --plain --format json --continue"
#define FIXED_KEYS                                                                                 \
    "[\"stage\", \"island\", \"wave\", \"turn\", \"gold\", \"chests\", \"towers\", \"pirates\","   \
    " \"offers\", \"forecast\"]"

/* The `ok` of each line of the file `told`, every one of which must be a whole reply. */
static const char *oks(void)
{
    return run_ok(
        "jq -Rj 'fromjson | if keys == [\"ok\", \"state\", \"text\"] and " FIXED_KEYS
        " - (.state | keys) == [] then (if .ok then \"y\" else \"n\" end) else \"?\" end' told");
}

static void every_line_gets_exactly_one_reply(void **state)
{
    (void)state;
    run_ok(
        "{ printf 'new\\n\\n# note\\ndance\\n\\377\\033\"\\\\\\nbuild\\na\\0b\\nhelp\\n';"
        "  head -c 200000 /dev/zero | tr '\\0' x; printf '\\r\\nlaunch 3\\r\\nstep'; } | " SKIRMISH
        " >told");
    assert_string_equal(oks(), "yyyynnnnynyy");
    assert_string_equal(run_ok("tail -n 1 told | jq -c '[.state.turn, .text[:11]]'"),
                        "[4,\"Done: step.\"]\n");
    run_ok(CONTINUE " >told");
    assert_string_equal(oks(), "y");
    run_ok("printf 'quit\\nstatus\\n' | " CONTINUE " >told");
    assert_string_equal(oks(), "yy");
}

static void the_question_about_a_saved_game_is_a_reply_too(void **state)
{
    (void)state;
    run_ok("echo launch 7 | " SKIRMISH);
    assert_refused("echo launch | " SKIRMISH " >told", 1, "the unfinished skirmish is kept");
    assert_string_equal(oks(), "yn");
    run_ok("printf '\\ncontinue\\nstep\\n' | " SKIRMISH " >told");
    assert_string_equal(oks(), "ynyy");
    assert_string_equal(run_ok("jq -j '.state | \"\\(.stage) \\(.turn), \"' told"),
                        "unfinished 0, unfinished 0, battle 7, battle 8, ");
}

static void only_the_last_reply_has_the_result(void **state)
{
    (void)state;
    run_ok("yes launch | head -n 20 | " SKIRMISH " >told");
    assert_string_equal(
        run_ok("jq -sc 'map(.state) | [(.[:-1] | map(has(\"won\") or has(\"score\")) | any),"
               " (.[-1] | .stage, .won, (.score | type), .forecast)]' told"),
        "[false,\"lost\",false,\"number\",null]\n");
    assert_contains(run_ok("tail -n 1 told | jq -r .text"), "\nReplay: ");
}

static void the_forecast_is_what_is_then_lost_from_any_turn(void **state)
{
    (void)state;
    run_ok("{ echo launch 0; yes step 40 | head -n 40; } | " SKIRMISH " >told");
    assert_string_equal(
        run_ok("jq -sc 'map(.state) | map(select(.wave == 1 and .forecast)) as $during |"
               " (map(select(.phase == \"lost\" or .wave == 2))[0].chests) as $left |"
               " [($during | map(.chests - .forecast.chests) | unique) == [$left],"
               " $during[0].chests > $left, $during[0].forecast.margin < 0]' told"),
        "[true,true,true]\n");
    run_ok("echo new | " SKIRMISH " --level 10 >told");
    assert_string_equal(run_ok("tail -n 1 told | jq .state.forecast"), "null\n");
}

/* Asks a question, sends the order that `path` picks from the answer, and leaves both replies. */
static void follow(const char *question, const char *path)
{
    run_ok("echo '%s' | " CONTINUE " | tail -n 1 >asked && jq -r '.state | %s' asked | " CONTINUE
           " | tail -n 1 >done && jq -e .ok done",
           question, path);
}

static void assert_holds(const char *claim)
{
    run_ok("jq -es 'map(.state) as [$asked, $done] | %s' asked done", claim);
}

static void the_orders_in_an_answer_do_what_it_says(void **state)
{
    (void)state;
    run_ok(SKIRMISH);
    follow("sites", ".sites[0].order");
    assert_holds("$asked.sites[0] as $site | $asked.gold - $site.price == $done.gold and"
                 " ($done.towers[0] | [.kind, .x, .y]) == ($site | [.kind, .x, .y])");
    follow("", ".towers[0].upgrades[0].order");
    assert_holds("$asked.gold - $asked.towers[0].upgrades[0].price == $done.gold and"
                 " $done.towers[0].level == 2");
    follow("spades", ".spadework[0].order");
    assert_holds("$asked.spades - 1 == $done.spades");
    follow("dares", "\"dare\"");
    assert_holds("$asked.dare_forecast == $done.forecast and $done.dare == null and"
                 " ($asked.dare | .points > 0 and .health_percent > 100 and .last_count > 0) and"
                 " $done.doubloons == $asked.dare.doubloons and"
                 " ($done.manifest | map(select(.dared).count) | add) == $asked.dare.count");
    follow("launch watch", ".shots[0].order");
    assert_holds(
        "$asked.shots[0].forecast == $done.forecast and $asked.powder - 1 == $done.powder");
    follow("map", "\"routes\"");
    assert_holds("$asked.map as $map | ($done.routes | length) == ($done.manifest | length) and"
                 " $done.routes[0][-1] == $map.hoard and"
                 " $map.rows[$map.hoard[1]][$map.hoard[0]:][:1] == \"$\"");
}

static void the_formats_page_names_every_key(void **state)
{
    (void)state;
    run_ok("printf '%%s\\n' map routes sites spades dares caches waves forecast 'launch watch' | "
           "skerry --plain --format json --seed 1 >told");
    run_ok("for save in \"$SOURCE\"/tests/saves/format-3/*.json; do cp \"$save\" " STATE_FOLDER
           "voyage.json && ! jq -e .game \"$save\" >/dev/null || " CONTINUE "; done >>told");
    assert_string_equal(run_ok("sed -n '/^.Sh THE PROTOCOL/,/^.Sh SETTINGS/{ /Ic /p; }' "
                               "\"$SOURCE/man/skerry.5\" >keys;"
                               "for key in $(jq -rs '[.. | objects | keys[]] | unique[]' told); do"
                               "  grep -qw $key keys || echo $key;"
                               "done"),
                        "");
}

static void a_terminal_gets_no_prompt(void **state)
{
    (void)state;
    Pty *pty = pty_start(SKIRMISH " >told");
    pty_finish(pty, "status\rquit\r");
    assert_string_equal(oks(), "yyy");
}

/* It waits for each reply before it writes again, so this also shows that each is flushed. */
static void the_bot_in_the_manual_plays_a_voyage(void **state)
{
    (void)state;
    run_ok("sed -n '/^import json/,/^.Ed/{ /^.Ed/!p; }' \"$SOURCE/man/skerry.6\" >bot.py &&"
           "test $(grep -c . bot.py) -le 32 &&"
           "python3 bot.py --seed 1 --level easy --ship sloop >result");
    run_ok("read -r result island score <result && test $island -ge 3 &&"
           "skerry --scores | grep -E \"^ 1 +$score +$result \"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STATE_TEST(every_line_gets_exactly_one_reply),
        STATE_TEST(the_question_about_a_saved_game_is_a_reply_too),
        STATE_TEST(only_the_last_reply_has_the_result),
        STATE_TEST(the_forecast_is_what_is_then_lost_from_any_turn),
        STATE_TEST(the_orders_in_an_answer_do_what_it_says),
        STATE_TEST(the_formats_page_names_every_key),
        STATE_TEST(a_terminal_gets_no_prompt),
        STATE_TEST(the_bot_in_the_manual_plays_a_voyage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
