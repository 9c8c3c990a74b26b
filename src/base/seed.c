#include "base/seed.h"

#include <stdio.h>
#include <string.h>

#include "base/hash.h"

/* The room that seed_nth needs for a suffix or a carry. */
enum { SUFFIX_MAX = 12 };

bool seed_parse(Seed *seed, const char *text, Error *error)
{
    Seed parsed = {0};
    if (!text_escape(parsed.text, sizeof parsed.text, text + strspn(text, " ")) ||
        utf8_count(parsed.text) > SEED_MAX)
        return FAIL(error, "a seed is at most %d characters", SEED_MAX);
    size_t length = strlen(parsed.text);
    while (length > 0 && parsed.text[length - 1] == ' ')
        parsed.text[--length] = '\0';
    if (length == 0)
        return FAIL(error, "a seed cannot be empty");
    *seed = parsed;
    return true;
}

/* Long addition, since a number may have more digits than any integer holds. */
static Seed add_to_digits(const char *digits, int64_t carry)
{
    char sum[SEED_BYTES_MAX + SUFFIX_MAX] = {0};
    char *first = sum + sizeof sum - 1;
    for (size_t left = strlen(digits); left > 0 || carry > 0; carry /= 10) {
        if (left > 0)
            carry += digits[--left] - '0';
        *--first = (char)('0' + carry % 10);
    }
    Seed seed = {0};
    snprintf(seed.text, sizeof seed.text, "%s", first);
    return seed;
}

Seed seed_nth(const Seed *seed, int32_t index)
{
    if (index == 0)
        return *seed;
    if (!seed->text[strspn(seed->text, "0123456789")])
        return add_to_digits(seed->text, index);
    Seed next = {0};
    int32_t negative;
    if (text_to_int(seed->text, INT32_MIN, -1, &negative))
        snprintf(next.text, sizeof next.text, "%d", negative + index);
    else
        snprintf(next.text, sizeof next.text, "%.*s-%d",
                 (int)utf8_prefix(seed->text, SEED_MAX - SUFFIX_MAX), seed->text, index + 1);
    return next;
}

/* A byte outside ASCII is hashed as its \xNN, so that any seed can be typed on any keyboard. */
uint64_t seed_hash(const Seed *seed)
{
    char spelled[SEED_BYTES_MAX * sizeof "\\xNN"], *end = spelled;
    for (const char *byte = seed->text; *byte; byte++) {
        if ((uint8_t)*byte < 0x80)
            *end++ = *byte;
        else
            end += snprintf(end, sizeof "\\xNN", "\\x%02x", (uint8_t)*byte);
    }
    *end = '\0';
    return hash_text(HASH_START, spelled);
}
