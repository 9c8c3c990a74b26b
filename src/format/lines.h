/* The lines of a text file as any editor or shell saves it, read in bounded memory. */
#ifndef SKERRY_FORMAT_LINES_H
#define SKERRY_FORMAT_LINES_H

#include <iconv.h>
#include <stdio.h>

#include "base/error.h"

enum { LINE_BYTES_MAX = 1 << 16 };

/* Start from {.file = ..., .name = ...}. */
typedef struct {
    FILE *file;
    const char *name; /* for messages */
    Text line;        /* UTF-8, without its ending or a byte order mark */
    int64_t number;   /* of that line, from 1 */
    bool ended;       /* there was no line left to read */
    bool binary;      /* reading failed at bytes that no text has */

    iconv_t utf16; /* NULL for UTF-8 */
    Text raw;      /* UTF-16 that is not yet converted */
    Text buffer;   /* UTF-8 from the start of the next line */
} Lines;

/* For a file that is in memory, which must outlast the lines. Close them even if this fails. */
bool lines_open_bytes(Lines *lines, const char *name, const char *bytes, size_t count,
                      Error *error);
void lines_close(Lines *lines);

/* Reads the next line or sets `ended`. False if the file is unreadable or is not text. */
bool lines_next(Lines *lines, Error *error);

/* After a line has failed, makes it an empty one and goes past it. False if that cannot be done. */
bool lines_skip(Lines *lines);

/* Leaves the file open. */
void lines_free(Lines *lines);

/* Sets the error to "name:line:column: cause", and is false. */
PRINTF_LIKE(4)
bool lines_fail(const Lines *lines, size_t offset, Error *error, const char *format, ...);

#endif
