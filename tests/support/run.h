/* Runs the real program as a user would from a shell, in a folder that is thrown away. */
#ifndef SKERRY_SUPPORT_RUN_H
#define SKERRY_SUPPORT_RUN_H

#include "base/text.h"

/* Made on first use, and removed with all that it holds when the test program ends. */
const char *scratch_folder(void);
void scratch_write(const char *name, const void *bytes, size_t count);

typedef struct {
    int status; /* 128 plus the signal, if one ended it */
    const char *out, *err;
    size_t out_length;
} Run;

/*
 * Runs a line of `sh` in the scratch folder, which is also $HOME, with no input and no terminal.
 * `skerry` is the program under test, and $SOURCE is the top of the source tree. The strings that
 * it returns last until the next run.
 */
PRINTF_LIKE(1) Run run(const char *format, ...);

/* The same, for a line that must succeed with nothing on stderr. Returns what it printed. */
PRINTF_LIKE(1) const char *run_ok(const char *format, ...);

/* The line must fail with `status`, and say one line, "skerry: ...", that has `cause` in it. */
void assert_refused(const char *line, int status, const char *cause);

/* Builds tests/shims/NAME.c, and returns the settings that put it in front of the real libraries.
 */
const char *shim_environment(const char *name);

void assert_contains(const char *text, const char *part);

#endif
