#include "cli/output.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "format/display.h"

static bool fail_to_write(Error *error)
{
    /* EPIPE is seen only where SIGPIPE is ignored. A reader that stops early is no fault. */
    if (errno == EPIPE)
        _Exit(EXIT_SUCCESS);
    return FAIL(error, "cannot write to standard output: %s", strerror(errno));
}

bool output_print(const Text *text, Error *error)
{
    return display_write(stdout, text_string(text), text->length) || fail_to_write(error);
}

bool output_write(Text *text, Error *error)
{
    bool written = output_print(text, error);
    text_truncate(text, 0);
    return written;
}

bool output_finish(Text *text, Error *error)
{
    bool written = output_print(text, error);
    text_free(text);
    return written;
}

bool output_flush(Error *error)
{
    return (fflush(stdout) == 0 && !ferror(stdout)) || fail_to_write(error);
}
