/* Text that came from a user, and text that grows. */
#ifndef SKERRY_BASE_TEXT_H
#define SKERRY_BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

/*
 * Copies `text`, spelling each byte that is not part of printable UTF-8 as \xNN, so that the result
 * holds no control code. Escaping twice changes nothing. False if it had to be cut to fit.
 */
bool text_escape(char *out, size_t size, const char *text);

/* Reads a whole string as a decimal number within [least, most]. */
bool text_to_int(const char *text, int32_t least, int32_t most, int32_t *out);

/* A growing string. Start from {0}; `bytes` ends in a NUL once anything has been added. */
typedef struct {
    char *bytes;
    size_t length, capacity;
} Text;

/* Lengthens the text by `count` bytes and returns them for the caller to fill. */
char *text_extend(Text *text, size_t count);
void text_add_bytes(Text *text, const char *bytes, size_t count);
void text_add(Text *text, const char *string);
PRINTF_LIKE(2) void text_addf(Text *text, const char *format, ...);
void text_truncate(Text *text, size_t length);
void text_remove(Text *text, size_t start, size_t count);
void text_free(Text *text);

static inline const char *text_string(const Text *text)
{
    return text->bytes ? text->bytes : "";
}

#endif
