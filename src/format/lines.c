#include "format/lines.h"

#include <errno.h>
#include <iconv.h>
#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

#include "format/file.h"

bool lines_fail(const Lines *lines, size_t offset, Error *error, const char *format, ...)
{
    char cause[sizeof error->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return FAIL(error, "%s:%" PRId64 ":%zu: %s", lines->name, lines->number, offset + 1, cause);
}

static int32_t read_unit(Lines *lines)
{
    if (lines->has_ahead) {
        lines->has_ahead = false;
        return lines->ahead;
    }
    int first = getc_unlocked(lines->file);
    if (lines->encoding == ENCODING_UTF8 || first == EOF)
        return first;
    int second = getc_unlocked(lines->file);
    if (second == EOF)
        return 0;
    return lines->encoding == ENCODING_UTF16_BIG ? first << 8 | second : second << 8 | first;
}

static void unread_unit(Lines *lines, int32_t unit)
{
    lines->ahead = unit;
    lines->has_ahead = true;
}

/* PowerShell's `>` writes UTF-16 behind a mark, whose two bytes cannot occur in UTF-8. */
static void read_encoding(Lines *lines)
{
    int32_t first = read_unit(lines);
    if (first == 0xff || first == 0xfe) {
        lines->binary = read_unit(lines) != (first ^ 1);
        lines->encoding = first == 0xff ? ENCODING_UTF16_LITTLE : ENCODING_UTF16_BIG;
    } else {
        unread_unit(lines, first);
    }
}

/* Returns that lead up to a line feed are one ending with it. Otherwise each ends a line. */
static void finish_return(Lines *lines)
{
    int32_t extra = 0, unit;
    while ((unit = read_unit(lines)) == '\r' && extra < LINE_BYTES_MAX)
        extra++;
    if (unit != '\n') {
        lines->blanks_owed = extra;
        unread_unit(lines, unit);
    }
}

/* Turns a line of big-endian UTF-16 into UTF-8. */
static bool convert_line(Text *line)
{
    Text converted = {0};
    size_t left = line->length, room = 2 * left;
    char *from = line->bytes, *to = text_extend(&converted, room);
    iconv_t converter = iconv_open("UTF-8", "UTF-16BE");
    bool done = (intptr_t)converter != -1;
    if (done) {
        done = iconv(converter, &from, &left, &to, &room) != (size_t)-1;
        iconv_close(converter);
    }
    text_truncate(&converted, converted.length - room);
    text_free(line);
    *line = converted;
    return done;
}

/* Fills the line up to its ending, a NUL or the limit, and returns the unit that stopped it. */
static int32_t read_units(Lines *lines)
{
    char *start = text_extend(&lines->line, LINE_BYTES_MAX), *end = start;
    int32_t unit;
    while ((unit = read_unit(lines)) > 0 && unit != '\n' && unit != '\r' &&
           end < start + LINE_BYTES_MAX) {
        if (lines->encoding != ENCODING_UTF8)
            *end++ = (char)(unit >> 8);
        *end++ = (char)unit;
    }
    text_truncate(&lines->line, (size_t)(end - start));
    return unit;
}

bool lines_next(Lines *lines, Error *error)
{
    Text *line = &lines->line;
    if (lines->number++ == 0)
        read_encoding(lines);
    text_truncate(line, 0);
    if (lines->blanks_owed > 0) {
        lines->blanks_owed--;
        return true;
    }
    int32_t stop = read_units(lines);
    if (ferror(lines->file))
        return FAIL(error, "%s: %s", lines->name, strerror(errno));
    bool damaged = lines->binary || (lines->encoding != ENCODING_UTF8 && !convert_line(line));
    lines->binary = damaged || stop == 0;
    if (lines->binary)
        return lines_fail(lines, line->length, error,
                          damaged ? "damaged UTF-16 text" : "a NUL byte: this is not a text file");
    if (stop == '\r')
        finish_return(lines);
    else if (stop != '\n' && stop != EOF)
        return lines_fail(lines, line->length, error, "a line is at most %d bytes", LINE_BYTES_MAX);

    /* On any line, since files get joined. */
    size_t mark = strlen(BYTE_ORDER_MARK);
    if (strncmp(line->bytes, BYTE_ORDER_MARK, mark) == 0)
        text_remove(line, 0, mark);
    lines->ended = stop == EOF && line->length == 0;
    return true;
}

bool lines_open_bytes(Lines *lines, const char *name, const char *bytes, size_t count, Error *error)
{
    *lines = (Lines){.file = fmemopen((void *)bytes, count, "r"), .name = name};
    return lines->file || FAIL(error, "%s: %s", name, strerror(errno));
}

void lines_close(Lines *lines)
{
    if (lines->file)
        fclose(lines->file);
    lines_free(lines);
}

void lines_free(Lines *lines)
{
    text_free(&lines->line);
}
