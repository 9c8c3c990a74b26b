/* Presses Tab in a real bash and a real zsh. */
#include "support/test.h"

#include "base/mem.h"
#include "support/pty.h"

#define PROMPT "ready: "

static const struct {
    const char *typed, *completed;
} cases[] = {
    {"--dump > isl", "--dump > island.txt"},
    {"--dump >isl", "--dump >island.txt"},
    {"--dump >> isl", "--dump >> island.txt"},
    {"--dump >| isl", "--dump >| island.txt"},
    {"--dump 2> isl", "--dump 2> island.txt"},
    {"--dump 2>>isl", "--dump 2>>island.txt"},
    {"--dump &> isl", "--dump &> island.txt"},
    {"--plain < isl", "--plain < island.txt"},
    {"--plain <isl", "--plain <island.txt"},
    {"--dump > maps/", "--dump > maps/two\\ words"},
    {"--dump > out --bio", "--dump > out --biome"},
    {"--map isl", "--map island.txt"},
    {"--map=isl", "--map=island.txt"},
    {"--biome ato", "--biome atoll"},
    {"--biome=ato", "--biome=atoll"},
    /* No file name is valid here, so Tab must add nothing. The `!` shows that Tab was handled. */
    {"--seed isl\t!", "--seed isl!"},
    {"isl\t!", "isl!"},
};

static void check_cases(const char *shell)
{
    run_ok("mkdir -p maps && touch island.txt 'maps/two words'");
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Pty *pty = pty_start("%s", shell);
        pty_expect(pty, PROMPT);
        Text typed = {0}, completed = {0};
        text_addf(&typed, "skerry %s\t", cases[i].typed);
        text_addf(&completed, "skerry %s", cases[i].completed);
        pty_type(pty, typed.bytes);
        pty_expect(pty, completed.bytes);
        text_free(&typed);
        text_free(&completed);
        pty_free(pty);
    }
}

static void bash_completes_options_values_and_files(void **state)
{
    (void)state;
    run_ok("echo 'PS1=\"" PROMPT "\"' | cat \"$SOURCE/src/cli/completion.bash\" - > bashrc");
    check_cases("INPUTRC=/dev/null bash --rcfile bashrc");
}

static void zsh_completes_options_values_and_files(void **state)
{
    (void)state;
    run_ok("mkdir functions && cp \"$SOURCE/src/cli/completion.zsh\" functions/_skerry");
    run_ok("echo 'fpath=(~/functions $fpath); autoload compinit; compinit -u; PS1=\"" PROMPT "\"'"
           " > .zshrc");
    check_cases("ZDOTDIR=. zsh --no-globalrcs");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bash_completes_options_values_and_files),
        cmocka_unit_test(zsh_completes_options_values_and_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
