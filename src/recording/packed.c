#include "recording/packed.h"

#include <string.h>
#include <zlib.h>

#include "base/mem.h"

enum { DIGIT_BITS = 6, DIGIT_MASK = (1 << DIGIT_BITS) - 1, BYTE_BITS = 8 };

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

static void base64_encode(const uint8_t *bytes, size_t count, Text *out)
{
    for (size_t i = 0; i < count; i += 3) {
        uint32_t group = 0;
        for (size_t j = i; j < i + 3; j++)
            group = group << BYTE_BITS | (j < count ? bytes[j] : 0U);
        char *four = text_extend(out, 4);
        for (size_t j = 0; j < 4; j++)
            four[j] = i + j <= count ? digits[group >> (3 - j) * DIGIT_BITS & DIGIT_MASK] : '=';
    }
}

/* Stops at the first character that is no digit. If that is too soon, zlib will say so. */
static void base64_decode(const char *text, Text *out)
{
    uint32_t group = 0;
    int32_t bits = 0;
    for (const char *digit; *text && (digit = strchr(digits, *text)); text++) {
        group = group << DIGIT_BITS | (uint32_t)(digit - digits);
        bits += DIGIT_BITS;
        if (bits >= BYTE_BITS) {
            bits -= BYTE_BITS;
            *text_extend(out, 1) = (char)(group >> bits);
        }
    }
}

json_t *packed_encode_text(Text plain)
{
    Text spelled = {0};
    uLongf length = compressBound(plain.length);
    uint8_t *compressed = mem_resize(NULL, length, 1);
    json_t *packed = NULL;
    if (plain.length <= UNPACKED_BYTES_MAX &&
        compress(compressed, &length, (const Bytef *)plain.bytes, plain.length) == Z_OK) {
        base64_encode(compressed, length, &spelled);
        packed = json_stringn_nocheck(spelled.bytes, spelled.length);
    }
    free(compressed);
    text_free(&plain);
    text_free(&spelled);
    return packed;
}

json_t *packed_encode(json_t *value)
{
    Text plain = {0};
    json_append_line(value, &plain);
    return packed_encode_text(plain);
}

bool packed_open(Document *document, const json_t *packed, const char *name, Error *error)
{
    Text compressed = {0};
    base64_decode(json_is_string(packed) ? json_string_value(packed) : "", &compressed);
    uLongf length = UNPACKED_BYTES_MAX;
    char *plain = mem_resize(NULL, length, 1);
    int status = uncompress((Bytef *)plain, &length, (const Bytef *)text_string(&compressed),
                            compressed.length);
    bool opened = false;
    if (status == Z_OK)
        opened = document_parse(document, name, plain, length, error);
    else if (status == Z_BUF_ERROR && length == UNPACKED_BYTES_MAX)
        error_set(error, "%s: it unpacks to more than the limit of %d MB", name,
                  UNPACKED_BYTES_MAX / MEGABYTE);
    else
        error_set(error, "%s: its compressed data is damaged", name);
    free(plain);
    text_free(&compressed);
    return opened;
}
