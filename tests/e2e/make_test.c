/* Holds the Makefile to what users and packagers expect of one. */
#include "support/test.h"

#include <string.h>

#include "support/run.h"

/* The make that runs the tests must not pass its variables on to the one under test. */
#define FRESH                                                                                      \
    "unset MAKEFLAGS MFLAGS MAKELEVEL SKERRY_WERROR CPPFLAGS CFLAGS LDFLAGS LDLIBS DESTDIR;"       \
    "make() { command \"${MAKE:-make}\" -s -C tree \"$@\"; };"

/* The real Makefile on a game of a few lines, which gives a warning and prints WORD. */
static int make_tree(void **state)
{
    (void)state;
    static const char game[] = "#include <stdio.h>\n"
                               "#ifndef WORD\n"
                               "#define WORD \"usual\"\n"
                               "#endif\n"
                               "int main(void) { int unused; return puts(WORD) < 0; }\n";
    run_ok("rm -rf tree root && mkdir -p tree/src/cli tree/tests/unit && cd \"$SOURCE\" &&"
           "cp -R Makefile man ~/tree && cp -R tests/scripts ~/tree/tests &&"
           "cp src/cli/completion.* ~/tree/src/cli && echo 'int one;' > ~/tree/src/one.c");
    scratch_write("tree/src/main.c", game, strlen(game));
    return 0;
}

static void only_our_own_variable_makes_warnings_fatal(void **state)
{
    (void)state;
    run_ok(FRESH "export CI=true WERROR=1; make 2>log && grep unused log");
    Run strict = run(FRESH "export SKERRY_WERROR=1; make");
    assert_int_not_equal(strict.status, 0);
    assert_contains(strict.err, "-Werror");
}

static void the_environment_does_not_move_the_build(void **state)
{
    (void)state;
    run_ok(FRESH "export BUILD=man; make clean && test -d tree/man");
}

static void check_flag_arrives(const char *setting, const char *step, const char *flag)
{
    run_ok(FRESH "make -n %s | grep -e '%s' | grep -e '%s'", setting, step, flag);
    run_ok(FRESH "export %s; make -n | grep -e '%s' | grep -e '%s'", setting, step, flag);
}

static void flags_come_from_the_command_line_or_the_environment(void **state)
{
    (void)state;
    check_flag_arrives("CPPFLAGS=-DMINE", "-o build/src/main.o", "-Isrc .* -DMINE");
    check_flag_arrives("CFLAGS=-Os", "-o build/src/main.o", "-std=c11 .* -Os");
    check_flag_arrives("CFLAGS=-Os", "-o build/skerry", "-Os");
    check_flag_arrives("LDFLAGS=-Lmine", "-o build/skerry", "-Lmine .*-ljansson");
    check_flag_arrives("LDLIBS=-lmine", "-o build/skerry", "-ljansson.* -lmine");
}

static void new_libraries_link_the_game_again(void **state)
{
    (void)state;
    run_ok(FRESH "make CFLAGS=-w");
    Run result = run(FRESH "make CFLAGS=-w LDLIBS=-lnowhere");
    assert_int_not_equal(result.status, 0);
    assert_contains(result.err, "nowhere");
}

static void install_takes_what_was_built_unless_given_flags(void **state)
{
    (void)state;
    const char *built =
        run_ok(FRESH "make CFLAGS=-w CPPFLAGS='-DWORD=\\\"mine\\\"' && unset CC &&"
                     "make install PREFIX=\"$HOME/root\" && root/bin/skerry &&"
                     "make install PREFIX=\"$HOME/root\" CFLAGS=-w && root/bin/skerry");
    assert_string_equal(built, "mine\nusual\n");
}

static void install_keeps_old_folders_modes_and_opens_new_ones(void **state)
{
    (void)state;
    run_ok(FRESH "mkdir -p root/usr/bin root/usr/share/man/man6 && cd root &&"
                 "chmod 755 . usr usr/share usr/share/man && chmod 700 usr/bin &&"
                 "chmod 775 usr/share/man/man6 && cd && umask 077 &&"
                 "make install CFLAGS=-w DESTDIR=\"$HOME/root\" PREFIX=/usr");
    assert_string_equal(run_ok("find root -perm 700"), "root/usr/bin\n");
    assert_string_equal(run_ok("find root -perm 775"), "root/usr/share/man/man6\n");
    assert_string_equal(run_ok("find root -type d ! -perm 755 ! -name bin ! -name man6"), "");
    assert_string_equal(run_ok("find root -type f ! -perm 644 -perm 755"), "root/usr/bin/skerry\n");
    assert_string_equal(run_ok("find root -type f ! -perm 644 ! -perm 755"), "");
}

static void check_runs_the_tests(void **state)
{
    (void)state;
    run_ok("mkdir tree/tests/support && echo 'int two;' > tree/tests/support/two.c &&"
           "cp tree/src/main.c tree/tests/unit/word_test.c");
    assert_contains(run_ok(FRESH "make check CFLAGS=-w CPPFLAGS='-DWORD=\\\"ok\\\"'"),
                    "\n1 passed, 0 failed\n");
}

static void tests_run_without_gnu_tools(void **state)
{
    (void)state;
    const char *report = run_ok("mkdir tools && for tool in sh xargs grep getconf; do"
                                "  ln -s \"$(command -v $tool)\" tools; done &&"
                                "printf '#!/bin/sh\\necho ok\\n' > passes && chmod +x passes &&"
                                "PATH=$HOME/tools tree/tests/scripts/run-tests ./passes");
    assert_contains(report, "\n1 passed, 0 failed\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(only_our_own_variable_makes_warnings_fatal, make_tree),
        cmocka_unit_test_setup(the_environment_does_not_move_the_build, make_tree),
        cmocka_unit_test_setup(flags_come_from_the_command_line_or_the_environment, make_tree),
        cmocka_unit_test_setup(new_libraries_link_the_game_again, make_tree),
        cmocka_unit_test_setup(install_takes_what_was_built_unless_given_flags, make_tree),
        cmocka_unit_test_setup(install_keeps_old_folders_modes_and_opens_new_ones, make_tree),
        cmocka_unit_test_setup(check_runs_the_tests, make_tree),
        cmocka_unit_test_setup(tests_run_without_gnu_tools, make_tree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
