/* Checks --help, the manual and the completions against the option table, and runs the examples. */
#include "support/test.h"

#include <stdio.h>
#include <string.h>

#include "base/mem.h"
#include "cli/options.h"
#include "editor/keys.h"
#include "effects/ships.h"
#include "map/faults.h"
#include "screens/keys.h"
#include "support/run.h"

#define MANUAL "\"$SOURCE/man/skerry.6\""
#define FORMATS "\"$SOURCE/man/skerry.5\""
#define ZSH "\"$SOURCE/src/cli/completion.zsh\""
#define BASH_OFFERS(words)                                                                         \
    "bash -c '. \"$SOURCE/src/cli/completion.bash\"; COMP_WORDS=(skerry " words ");"               \
    "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _skerry; printf \"%%s\\n\" \"${COMPREPLY[@]}\"'"

static void every_list_of_options_is_the_table(void **state)
{
    (void)state;
    Text names = {0};
    for (const OptionInfo *info = option_table; info->name; info++)
        text_addf(&names, "--%s\n", info->name);
    assert_string_equal(run_ok("skerry --help | grep -o '^  --[a-z-]*' | tr -d ' '"), names.bytes);
    assert_string_equal(run_ok("sed -n 's/^\\.It Fl \\(-[a-z-]*\\).*/-\\1/p' " MANUAL),
                        names.bytes);
    assert_string_equal(run_ok(BASH_OFFERS("--")), names.bytes);
    assert_string_equal(run_ok("grep -o -- '--[a-z-]*=\\?\\[' " ZSH " | tr -d '=['"), names.bytes);
    for (int32_t i = 0; island_option_name(i); i++)
        assert_contains(names.bytes, island_option_name(i));
    text_free(&names);
}

static void check_choice(const OptionInfo *info, const char *choice)
{
    run_ok("skerry --%s %s --help", info->name, choice);
    run_ok(BASH_OFFERS("--%s \"\"") " | grep -qx %s", info->name, choice);
    run_ok("grep -e '--%s=' " ZSH " | grep -qw %s", info->name, choice);
    run_ok("grep -qw %s " MANUAL, choice);
}

static void values_and_choices_agree(void **state)
{
    (void)state;
    for (const OptionInfo *info = option_table; info->name; info++) {
        run_ok("grep -q -e '--%s%s\\[' " ZSH, info->name, info->value ? "=" : "");
        const char *offers = run_ok(BASH_OFFERS("--%s --ver"), info->name);
        assert_string_equal(offers, info->value ? "\n" : "--verify\n--version\n");
        char choices[100], *rest;
        snprintf(choices, sizeof choices, "%s", info->value ? info->value : "");
        for (char *word = strtok_r(choices, "|", &rest); word; word = strtok_r(NULL, "|", &rest))
            if (*word >= 'a' && *word <= 'z')
                check_choice(info, word);
        for (int32_t ship = 0; strcmp(info->name, "ship") == 0 && ship < ship_count(); ship++)
            check_choice(info, ship_id(ship));
    }
}

static void assert_actions_listed(const char *setting, const KeyTable *table)
{
    Text names = {0};
    for (int32_t action = 1; action < table->action_count; action++)
        text_addf(&names, "%s%s", table->actions[action].name,
                  action + 1 < table->action_count ? ", " : "\n");
    assert_string_equal(
        run_ok("sed -n '/^.It Ic %s$/,/^\\./{ /^\\./!p; }' " FORMATS " | xargs", setting),
        names.bytes);
    text_free(&names);
}

static void the_formats_page_names_every_action_figure_and_fault(void **state)
{
    (void)state;
    assert_actions_listed("keys", &game_keys);
    assert_actions_listed("editor_keys", &editor_keys);
    for (int32_t kind = 0; kind < FAULT_KINDS; kind++)
        run_ok("grep -q '^.It Li %s ' " FORMATS, fault_info[kind].key);
    assert_string_equal(run_ok("for key in $(skerry --dump --format json --view flow |"
                               "             jq -r 'keys[]'); do"
                               "  grep '^.It Ic' " FORMATS " | grep -qw $key || echo $key;"
                               "done"),
                        "");
}

static void the_files_in_the_formats_page_load(void **state)
{
    (void)state;
    assert_contains(run_ok("sed -n '/^skerry map 1/,/^.Ed/{ s/\\\\e/\\\\/; /^.Ed/!p; }' " FORMATS
                           " | skerry --check --map -"),
                    "\nplayable\n");
    const char *text = run_ok("sed -n '/^{/,/^}/p' " FORMATS);
    Config config;
    Keymap game = keymap_default(&game_keys), editor = keymap_default(&editor_keys);
    assert_true(config_parse(&config, "example", text, strlen(text), NULL));
    assert_true(config.keys.count > 0 && keymap_configure(&game, &config.keys, "example", NULL));
    assert_true(keymap_configure(&editor, &config.editor_keys, "example", NULL));
}

/*
 * Runs each line that a command printed, in order and in one folder. A game cannot start with no
 * terminal, but it gets as far as saying so only if its options are right.
 */
static int32_t run_examples(const char *lister)
{
    Text lines = {0};
    text_add(&lines, run_ok("%s", lister));
    run_ok("mkdir -p build && ln -sf \"$(command -v skerry)\" build");
    int32_t count = 0;
    char *rest;
    for (char *line = strtok_r(lines.bytes, "\n", &rest); line;
         line = strtok_r(NULL, "\n", &rest), count++) {
        Run result = run("%s", line);
        if ((result.status != 0 || *result.err) && !strstr(result.err, "ssh -t"))
            fail_msg("`%s` gave status %d: %s", line, result.status, result.err);
    }
    text_free(&lines);
    return count;
}

static void the_examples_in_the_manual_run(void **state)
{
    (void)state;
    assert_true(run_examples("cat " MANUAL " |"
                             "sed -n '/^\\$ /{ :more\n /\\\\e$/{ N; s/\\\\e\\n//; b more\n };"
                             "s/^\\$ //; s/\\\\e/\\\\/g; s/\\\\(aq/'\\''/g; p; }'") >= 10);
}

static void the_examples_in_the_readme_run(void **state)
{
    (void)state;
    assert_true(run_examples("sed -n '/^```/,/^```/s/^\\(\\$ \\)\\?\\(\\(build\\/\\)\\?skerry\\( "
                             "\\+[-#].*\\)\\?\\)$/\\2/p' \"$SOURCE/README.md\"") >= 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_list_of_options_is_the_table),
        cmocka_unit_test(values_and_choices_agree),
        cmocka_unit_test(the_formats_page_names_every_action_figure_and_fault),
        cmocka_unit_test(the_files_in_the_formats_page_load),
        cmocka_unit_test(the_examples_in_the_manual_run),
        cmocka_unit_test(the_examples_in_the_readme_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
