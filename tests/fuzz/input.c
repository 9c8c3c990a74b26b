/* Bytes from the terminal, through the filter and libtermkey. 0xff stands for a silence. */
#include "term/input.h"

#include <stdlib.h>

enum { SILENCE = 0xff, SILENCE_MS = 600 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Whatever comes out must be a key that the screens know. */
static int32_t feed(Input *input, const uint8_t *bytes, size_t count, int64_t now)
{
    int32_t keys = 0;
    input_feed(input, bytes, count, now);
    for (InputEvent event; (event = input_next(input)).kind != INPUT_NOTHING; keys++) {
        Key key = event.key;
        bool sound = key.code == PRESS_CLICK
                         ? key.at.x >= 0 && key.at.y >= 0
                         : key.code == PRESS_UNKNOWN || *key_label(key.code).text;
        if (event.kind == INPUT_KEY && !sound)
            abort();
    }
    return keys;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Input *input = input_new(true);
    int64_t now = 0;
    for (size_t at = 0, count; at < size; at += count ? count : 1) {
        for (count = 0; at + count < size && count < INPUT_FEED_MAX && data[at + count] != SILENCE;)
            count++;
        now += count ? 0 : SILENCE_MS;
        feed(input, data + at, count, now);
    }
    /* No junk may leave the keyboard dead. */
    now += 10 * SILENCE_MS;
    feed(input, NULL, 0, now);
    if (feed(input, (const uint8_t *)"q", 1, now) != 1)
        abort();
    input_free(input);
    return 0;
}
