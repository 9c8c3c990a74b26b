/* UTF-8, which all text is held in, whatever the locale. */
#ifndef SKERRY_BASE_UTF8_H
#define SKERRY_BASE_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { UTF8_BYTES_MAX = 4, UTF8_LAST = 0x10ffff, UTF8_INVALID = -1 };

typedef struct {
    char text[UTF8_BYTES_MAX + 1];
} Utf8Char;

/* Returns the character that `*text` starts with and steps over it, or over one invalid byte. */
int32_t utf8_next(const char **text);
Utf8Char utf8_encode(int32_t code);

/* False for control codes, and for characters that break a line or change the text's direction. */
bool utf8_is_printable(int32_t code);

bool utf8_is_valid(const char *text);
int32_t utf8_count(const char *text);
/* The bytes in the first `count` characters, or in all if there are fewer. */
size_t utf8_prefix(const char *text, int32_t count);

static inline bool utf8_is_continuation(char byte)
{
    return ((uint8_t)byte & 0xc0) == 0x80;
}

#endif
