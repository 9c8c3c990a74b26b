#include "base/utf8.h"

enum { SURROGATE_FIRST = 0xd800, SURROGATE_LAST = 0xdfff };

static int32_t length_of(int32_t code)
{
    return code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
}

int32_t utf8_next(const char **text)
{
    const char *bytes = (*text)++;
    uint8_t lead = (uint8_t)*bytes;
    if (lead < 0x80)
        return lead;
    if (lead < 0xc0 || lead >= 0xf8)
        return UTF8_INVALID;
    int32_t length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4, code = lead & (0x7f >> length);
    for (int32_t i = 1; i < length; i++) {
        if (!utf8_is_continuation(bytes[i]))
            return UTF8_INVALID;
        code = code << 6 | (bytes[i] & 0x3f);
    }
    if (length != length_of(code) || code > UTF8_LAST ||
        (code >= SURROGATE_FIRST && code <= SURROGATE_LAST))
        return UTF8_INVALID;
    *text = bytes + length;
    return code;
}

Utf8Char utf8_encode(int32_t code)
{
    static const uint8_t leads[] = {[2] = 0xc0, [3] = 0xe0, [4] = 0xf0};
    Utf8Char encoded = {""};
    int32_t length = length_of(code);
    for (int32_t i = length - 1; i > 0; i--, code >>= 6)
        encoded.text[i] = (char)(0x80 | (code & 0x3f));
    encoded.text[0] = (char)(leads[length] | code);
    return encoded;
}

bool utf8_is_printable(int32_t code)
{
    bool control = code < ' ' || (code >= 0x7f && code <= 0x9f);
    bool layout = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    return !control && !layout && code <= UTF8_LAST;
}

bool utf8_is_valid(const char *text)
{
    while (*text)
        if (utf8_next(&text) == UTF8_INVALID)
            return false;
    return true;
}

int32_t utf8_count(const char *text)
{
    int32_t count = 0;
    for (; *text; count++)
        utf8_next(&text);
    return count;
}

size_t utf8_prefix(const char *text, int32_t count)
{
    const char *end = text;
    for (; *end && count > 0; count--)
        utf8_next(&end);
    return (size_t)(end - text);
}
