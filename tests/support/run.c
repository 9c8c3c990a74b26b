#include "support/run.h"

#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "format/file.h"

enum { LINE_LENGTH_MAX = 16 * KILOBYTE, OUTPUT_MAX = 256 * MEGABYTE };

static char folder[] = "/tmp/skerry-test-XXXXXX";
static pid_t folder_owner;
static Text last_out, last_err;

/* The script is given the scratch folder as $0, and `line` as $1. */
static int run_script(const char *script, const char *line)
{
    pid_t child = fork();
    if (child == 0) {
        execl("/bin/sh", "sh", "-c", script, folder, line, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    waitpid(child, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static void remove_folder(void)
{
    if (getpid() == folder_owner)
        run_script("chmod -R u+rwx \"$0\" && rm -rf \"$0\"", "");
}

const char *scratch_folder(void)
{
    if (!folder_owner) {
        assert_non_null(mkdtemp(folder));
        folder_owner = getpid();
        assert_int_equal(atexit(remove_folder), 0);
    }
    return folder;
}

static Path scratch_path(const char *name)
{
    Path path;
    snprintf(path.text, sizeof path.text, "%s/%s", scratch_folder(), name);
    return path;
}

void scratch_write(const char *name, const void *bytes, size_t count)
{
    Path path = scratch_path(name);
    FILE *file = fopen(path.text, "w");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, count, file), count);
    assert_int_equal(fclose(file), 0);
}

static const char *read_back(const char *name, Text *text)
{
    Path path = scratch_path(name);
    text_free(text);
    assert_true(file_read(path.text, OUTPUT_MAX, text, NULL));
    return text->bytes;
}

static Run run_line(const char *line)
{
    scratch_folder();
    Run result = {
        run_script("unset TERM NO_COLOR XDG_STATE_HOME XDG_CONFIG_HOME LANG LC_ALL LC_CTYPE\n"
                   "program=${SKERRY:-$PWD/build/skerry}\n"
                   "export SOURCE=\"$PWD\" HOME=\"$0\" PATH=\"${program%/*}:$PATH\"\n"
                   "cd && exec sh -c \"$1\" </dev/null >.out 2>.err",
                   line),
        NULL, NULL, 0};
    result.out = read_back(".out", &last_out);
    result.err = read_back(".err", &last_err);
    result.out_length = last_out.length;
    return result;
}

Run run(const char *format, ...)
{
    char line[LINE_LENGTH_MAX];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    return run_line(line);
}

const char *run_ok(const char *format, ...)
{
    char line[LINE_LENGTH_MAX];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    Run result = run_line(line);
    if (result.status != 0 || *result.err)
        fail_msg("`%s` gave status %d: %s%.400s", line, result.status, result.err, result.out);
    return result.out;
}

void assert_refused(const char *line, int status, const char *cause)
{
    Run result = run_line(line);
    const char *end = strchr(result.err, '\n');
    bool one_line = strstr(result.err, "skerry: ") == result.err && end && !end[1];
    if (result.status != status || !one_line || !strstr(result.err, cause))
        fail_msg("`%s` gave status %d and \"%s\", not %d and \"%s\"", line, result.status,
                 result.err, status, cause);
}

const char *shim_environment(const char *name)
{
    static Path settings;
    run_ok("${CC:-cc} -shared -fPIC -o %s.so \"$SOURCE/tests/shims/%s.c\"", name, name);
    snprintf(settings.text, sizeof settings.text,
             "LD_PRELOAD=%s/%s.so ASAN_OPTIONS=verify_asan_link_order=0", scratch_folder(), name);
    return settings.text;
}

void assert_contains(const char *text, const char *part)
{
    if (!strstr(text, part))
        fail_msg("no \"%s\" in:\n%.2000s", part, text);
}
