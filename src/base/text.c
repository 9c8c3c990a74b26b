#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/mem.h"
#include "base/utf8.h"

bool text_escape(char *out, size_t size, const char *text)
{
    size_t length = 0;
    while (*text >= ' ' && *text <= '~' && length + 1 < size)
        out[length++] = *text++;
    while (*text) {
        const char *next = text;
        bool plain = utf8_is_printable(utf8_next(&next));
        size_t needed = plain ? (size_t)(next - text) : strlen("\\xNN");
        if (length + needed >= size)
            break;
        if (plain)
            memcpy(out + length, text, needed);
        else
            snprintf(out + length, size - length, "\\x%02x", (uint8_t)*text);
        length += needed;
        text = plain ? next : text + 1;
    }
    out[length] = '\0';
    return !*text;
}

bool text_to_int(const char *text, int32_t least, int32_t most, int32_t *out)
{
    char *end;
    long long value = strtoll(text, &end, 10);
    if (end == text || *end || value < least || value > most)
        return false;
    *out = (int32_t)value;
    return true;
}

char *text_extend(Text *text, size_t count)
{
    size_t start = text->length;
    if (start + count >= text->capacity) {
        text->capacity = 2 * start + count + 64;
        text->bytes = mem_resize(text->bytes, text->capacity, 1);
    }
    text_truncate(text, start + count);
    return text->bytes + start;
}

void text_add_bytes(Text *text, const char *bytes, size_t count)
{
    memcpy(text_extend(text, count), bytes, count);
}

void text_add(Text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

void text_addf(Text *text, const char *format, ...)
{
    va_list measured, printed;
    va_start(measured, format);
    va_copy(printed, measured);
    size_t length = (size_t)vsnprintf(NULL, 0, format, measured);
    vsnprintf(text_extend(text, length), length + 1, format, printed);
    va_end(printed);
    va_end(measured);
}

void text_truncate(Text *text, size_t length)
{
    text->length = length;
    if (text->bytes)
        text->bytes[length] = '\0';
}

void text_remove(Text *text, size_t start, size_t count)
{
    if (count == 0)
        return;
    memmove(text->bytes + start, text->bytes + start + count, text->length - start - count);
    text_truncate(text, text->length - count);
}

void text_free(Text *text)
{
    free(text->bytes);
    *text = (Text){0};
}
