#include "format/lines.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

#include "format/file.h"

enum { READ_BYTES_MAX = 4096 };

/* Each needless conversion to CRLF puts one more CR in a line's ending. */
enum { ENDING_BYTES_MAX = 16 };

bool lines_fail(const Lines *lines, size_t offset, Error *error, const char *format, ...)
{
    char cause[sizeof error->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return FAIL(error, "%s:%" PRId64 ":%zu: %s", lines->name, lines->number, offset + 1, cause);
}

/* Damage is passed on as a NUL, which no text has, so that it is reported at its line. */
static void mark_damage(Lines *lines)
{
    text_add_bytes(&lines->buffer, "", 1);
}

/* PowerShell's `>` writes UTF-16 behind a byte order mark, whose bytes cannot occur in UTF-8. */
static bool choose_encoding(Lines *lines)
{
    int first = getc(lines->file);
    if (first != 0xff && first != 0xfe) {
        ungetc(first, lines->file);
        return true;
    }
    if (getc(lines->file) != (first ^ 1))
        mark_damage(lines);
    iconv_t utf16 = iconv_open("UTF-8", first == 0xff ? "UTF-16LE" : "UTF-16BE");
    lines->utf16 = (intptr_t)utf16 == -1 ? NULL : utf16;
    return lines->utf16;
}

/* Stops after a line feed, so that a line typed at a terminal is seen at once. */
static void read_bytes(FILE *file, Text *out)
{
    char *to = text_extend(out, READ_BYTES_MAX), *end = to + READ_BYTES_MAX;
    for (int byte = 0; byte != '\n' && to < end && (byte = getc_unlocked(file)) != EOF;)
        *to++ = (char)byte;
    text_truncate(out, (size_t)(to - out->bytes));
}

/* A character that a read cut in two stays in `raw` until the next. */
static void convert(Lines *lines)
{
    size_t left = lines->raw.length, room = 2 * left;
    char *from = lines->raw.bytes, *to = text_extend(&lines->buffer, room);
    bool failed = iconv(lines->utf16, &from, &left, &to, &room) == (size_t)-1;
    text_truncate(&lines->buffer, lines->buffer.length - room);
    if (failed && (errno != EINVAL || feof(lines->file)))
        mark_damage(lines);
    text_remove(&lines->raw, 0, lines->raw.length - left);
}

/* Reads as far as a byte of the buffer, and returns it or EOF. */
static int peek(Lines *lines, size_t offset)
{
    while (offset >= lines->buffer.length) {
        if (feof(lines->file) || ferror(lines->file))
            return EOF;
        read_bytes(lines->file, lines->utf16 ? &lines->raw : &lines->buffer);
        if (lines->utf16)
            convert(lines);
    }
    return (uint8_t)lines->buffer.bytes[offset];
}

/* CRs that lead up to an LF are one ending with it. Otherwise each CR ends a line. */
static size_t ending_length(Lines *lines, size_t offset)
{
    size_t returns = 0;
    while (returns < ENDING_BYTES_MAX && peek(lines, offset + returns) == '\r')
        returns++;
    return peek(lines, offset + returns) == '\n' ? returns + 1 : returns > 0;
}

bool lines_next(Lines *lines, Error *error)
{
    if (lines->number++ == 0 && !choose_encoding(lines))
        return FAIL(error, "%s: cannot convert UTF-16: %s", lines->name, strerror(errno));
    Text *buffer = &lines->buffer;
    size_t length = 0;
    int stop;
    while ((stop = peek(lines, length)) > 0 && stop != '\r' && stop != '\n') {
        length += strcspn(buffer->bytes + length, "\r\n");
        if (length > LINE_BYTES_MAX)
            return lines_fail(lines, LINE_BYTES_MAX, error, "a line is at most %d bytes",
                              LINE_BYTES_MAX);
    }
    if (ferror(lines->file))
        return FAIL(error, "%s: %s", lines->name, strerror(errno));
    lines->binary = stop == '\0';
    if (lines->binary)
        return lines_fail(lines, length, error,
                          lines->utf16 ? "damaged UTF-16 text"
                                       : "a NUL byte: this is not a text file");

    /* Any line may start with a byte order mark, since files get joined. */
    size_t mark = byte_order_mark_length(text_string(buffer), length);
    text_truncate(&lines->line, 0);
    text_add_bytes(&lines->line, text_string(buffer) + mark, length - mark);
    lines->ended = stop == EOF && length == mark;
    text_remove(buffer, 0, length + ending_length(lines, length));
    return true;
}

/* Damaged UTF-16 has no line ending that can be trusted. */
bool lines_skip(Lines *lines)
{
    if (lines->utf16 || ferror(lines->file))
        return false;
    for (const char *end = NULL; !end && peek(lines, 0) != EOF;) {
        Text *buffer = &lines->buffer;
        end = memchr(buffer->bytes, '\n', buffer->length);
        text_remove(buffer, 0, end ? (size_t)(end - buffer->bytes) + 1 : buffer->length);
    }
    text_truncate(&lines->line, 0);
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
    if (lines->utf16)
        iconv_close(lines->utf16);
    text_free(&lines->line);
    text_free(&lines->buffer);
    text_free(&lines->raw);
}
