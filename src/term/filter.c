#include "term/filter.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CTRL_C = 3, BELL = 7, ESCAPE = 27, ASCII_END = 128, LATIN_FIRST = 0xa0 };
enum { MAX_NUMBERS = 3, MAX_DIGITS = 4, OLD_MOUSE_BYTES = 3, OLD_MOUSE_BIAS = 32 };

static const char paste_start[] = "\033[200~", paste_end[] = "\033[201~";

static int32_t pass_byte(uint8_t byte, Token *out)
{
    *out = (Token){.length = 1, .bytes = {(char)byte}};
    return 1;
}

static int32_t pass_key(KeyCode key, Token *out)
{
    *out = (Token){.key = key};
    return key != PRESS_NONE;
}

static int32_t enter(Filter *filter, FilterState state)
{
    filter->state = state;
    filter->held = (Token){0};
    filter->malformed = false;
    filter->paste_end = 0;
    return 0;
}

static bool append(Token *token, uint8_t byte)
{
    bool fits = token->length + 1 < (int32_t)sizeof token->bytes;
    if (fits)
        token->bytes[token->length++] = (char)byte;
    return fits;
}

static void hold(Filter *filter, uint8_t byte)
{
    filter->malformed |= !append(&filter->held, byte);
}

/* The bytes from 0x80 to 0x9f are control codes wherever they are not part of UTF-8. */
static int32_t start_key(Filter *filter, uint8_t byte, Token *out)
{
    enter(filter, FILTER_GROUND);
    if (byte < ASCII_END)
        return pass_byte(byte, out);
    if (utf8_is_continuation((char)byte))
        return pass_key(byte < LATIN_FIRST ? PRESS_NONE : PRESS_UNKNOWN, out);
    filter->state = FILTER_CHARACTER;
    hold(filter, byte);
    return 0;
}

static int32_t in_character(Filter *filter, uint8_t byte, Token *out)
{
    hold(filter, byte);
    const char *bytes = filter->held.bytes;
    int32_t code = utf8_next(&bytes);
    if (code == UTF8_INVALID && filter->held.length < UTF8_BYTES_MAX)
        return 0;
    enter(filter, FILTER_GROUND);
    if (code == UTF8_INVALID)
        return pass_key(PRESS_UNKNOWN, out);
    return pass_key(utf8_is_printable(code) ? (KeyCode)code : PRESS_NONE, out);
}

/* Reads "1;22;333" up to the final byte. Returns how many numbers, or -1 for anything else. */
static int32_t read_numbers(const char *text, int32_t numbers[MAX_NUMBERS])
{
    if (!text[1])
        return 0;
    for (int32_t count = 0; count < MAX_NUMBERS; count++) {
        size_t digits = strspn(text, "0123456789");
        if (digits == 0 || digits > MAX_DIGITS)
            return -1;
        for (numbers[count] = 0; digits > 0; digits--)
            numbers[count] = 10 * numbers[count] + (*text++ - '0');
        if (!text[1])
            return count + 1;
        if (*text++ != ';')
            return -1;
    }
    return -1;
}

static bool is_safe(const Token *sequence)
{
    if (sequence->bytes[1] == 'O')
        return sequence->length == 3;
    bool mouse = sequence->bytes[2] == '<';
    int32_t numbers[MAX_NUMBERS];
    int32_t count = read_numbers(sequence->bytes + 2 + mouse, numbers);
    switch (sequence->bytes[sequence->length - 1]) {
    case 'M':
    case 'm':
        return mouse && count == MAX_NUMBERS;
    case '~':
        return !mouse && count > 0 && numbers[0] != 27;
    case 'u':
    case 'I': /* focus gained */
    case 'O': /* focus lost */
        return false;
    default:
        return !mouse && count >= 0;
    }
}

static int32_t end_sequence(Filter *filter, Token *out)
{
    *out = filter->held;
    if (strcmp(out->bytes, paste_start) == 0)
        return enter(filter, FILTER_PASTE);
    if (strcmp(out->bytes, "\033[[") == 0)
        return enter(filter, FILTER_CONSOLE_KEY);
    if (strcmp(out->bytes, "\033[M") == 0)
        return enter(filter, FILTER_OLD_MOUSE);
    filter->state = FILTER_GROUND;
    return !filter->malformed && is_safe(out);
}

/* rxvt ends its shifted keys, which are numbered from 2, with a `$` that ends nothing else. */
static bool is_shifted_key(const Token *sequence)
{
    char *end;
    return strtol(sequence->bytes + 2, &end, 10) >= 2 && *end == '$';
}

static int32_t in_sequence(Filter *filter, uint8_t byte, Token *out)
{
    if (byte < ' ' || byte > '~') {
        filter->malformed = true;
        return 0;
    }
    hold(filter, byte);
    if (is_shifted_key(&filter->held))
        return enter(filter, FILTER_GROUND);
    return byte >= '@' ? end_sequence(filter, out) : 0;
}

/* Terminals without the newer report send three raw bytes, which can look like any keys. */
static int32_t in_old_mouse(Filter *filter, uint8_t byte, Token *out)
{
    filter->malformed |= byte < OLD_MOUSE_BIAS;
    hold(filter, (uint8_t)(byte - OLD_MOUSE_BIAS));
    if (filter->held.length < OLD_MOUSE_BYTES)
        return 0;
    const uint8_t *report = (const uint8_t *)filter->held.bytes;
    *out = (Token){0};
    out->length =
        snprintf(out->bytes, sizeof out->bytes, "\033[<%d;%d;%dM", report[0], report[1], report[2]);
    filter->state = FILTER_GROUND;
    return !filter->malformed;
}

static int32_t in_paste(Filter *filter, uint8_t byte)
{
    bool matches = byte == (uint8_t)paste_end[filter->paste_end];
    filter->paste_end = matches ? filter->paste_end + 1 : byte == ESCAPE;
    return paste_end[filter->paste_end] ? 0 : enter(filter, FILTER_GROUND);
}

static int32_t after_escape(Filter *filter, uint8_t byte, Token out[2])
{
    bool late = filter->state == FILTER_LATE;
    if (byte == '[' || byte == 'O') {
        enter(filter, FILTER_SEQUENCE);
        hold(filter, ESCAPE);
        hold(filter, byte);
        return 0;
    }
    if (byte == ']' || (!late && byte && strchr("PX^_", byte)))
        return enter(filter, FILTER_STRING);
    filter->state = FILTER_GROUND;
    if (late)
        return start_key(filter, byte, out);
    if (byte == '\\') /* the end of a string */
        return 0;
    return pass_byte(ESCAPE, out) + start_key(filter, byte, out + 1);
}

static int32_t take_byte(Filter *filter, uint8_t byte, Token out[2])
{
    FilterState state = filter->state;
    if (byte == ESCAPE) {
        enter(filter, FILTER_ESCAPE);
        return state == FILTER_ESCAPE ? pass_byte(ESCAPE, out) : 0;
    }
    if (state == FILTER_GROUND || byte == CTRL_C)
        return start_key(filter, byte, out);
    switch (state) {
    case FILTER_SEQUENCE:
        return in_sequence(filter, byte, out);
    case FILTER_CHARACTER:
        return in_character(filter, byte, out);
    case FILTER_OLD_MOUSE:
        return in_old_mouse(filter, byte, out);
    case FILTER_CONSOLE_KEY:
        return enter(filter, FILTER_GROUND);
    case FILTER_STRING:
        return byte == BELL ? enter(filter, FILTER_GROUND) : 0;
    default:
        return after_escape(filter, byte, out);
    }
}

/* Returns the terminal's own key that this byte starts, goes on with or ends, or NULL. */
static const KeyString *follow_own_key(Filter *filter, uint8_t byte)
{
    FilterState state = filter->state;
    bool opens_sequence = byte == '[' || byte == 'O';
    if (state == FILTER_GROUND || byte == ESCAPE || (state == FILTER_LATE && !opens_sequence))
        filter->typed = (Token){0};
    bool noted = byte && append(&filter->typed, byte);
    return noted ? key_strings_find(&filter->own_keys, filter->typed.bytes) : NULL;
}

/* The terminal's own keys come first. All else is taken for what an xterm would mean by it. */
static int32_t take_own_key_or_byte(Filter *filter, uint8_t byte, Token *out)
{
    const KeyString *own = follow_own_key(filter, byte);
    if (!own && filter->state == FILTER_OWN_KEY) {
        enter(filter, FILTER_GROUND);
        own = follow_own_key(filter, byte);
    }
    const char *typed = filter->typed.bytes;
    if (own && strcmp(own->bytes, typed) == 0) {
        enter(filter, FILTER_GROUND);
        return pass_key(own->key, out);
    }
    bool ansi = typed[0] == ESCAPE && strchr("[O", typed[1]);
    bool open = filter->state <= FILTER_LATE || filter->state == FILTER_OWN_KEY;
    return own && !ansi && open ? enter(filter, FILTER_OWN_KEY) : take_byte(filter, byte, out);
}

static bool is_abandoned(const Filter *filter, int64_t silence)
{
    if (filter->state == FILTER_ESCAPE || filter->state == FILTER_LATE)
        return false;
    return silence >= (filter->state == FILTER_PASTE ? FILTER_PASTE_MS : FILTER_SEQUENCE_MS);
}

int32_t filter_push(Filter *filter, uint8_t byte, int64_t now, Token out[2])
{
    int64_t silence = now - filter->last_at;
    bool ends_crlf = byte == '\n' && filter->last_byte == '\r' && silence == 0;
    filter->last_byte = byte;
    filter->last_at = now;
    if (filter->state == FILTER_CHARACTER && !utf8_is_continuation((char)byte)) {
        enter(filter, FILTER_GROUND);
        return pass_key(PRESS_UNKNOWN, out) + take_own_key_or_byte(filter, byte, out + 1);
    }
    if (is_abandoned(filter, silence))
        enter(filter, FILTER_GROUND);
    if (ends_crlf && filter->state == FILTER_GROUND) /* some terminals send both for one Enter */
        return 0;
    return filter->state == FILTER_PASTE ? in_paste(filter, byte)
                                         : take_own_key_or_byte(filter, byte, out);
}

int64_t filter_deadline(const Filter *filter)
{
    if (filter->state == FILTER_CHARACTER)
        return filter->last_at + FILTER_SEQUENCE_MS;
    return filter->state == FILTER_ESCAPE ? filter->last_at + FILTER_ESCAPE_MS : INT64_MAX;
}

int32_t filter_wait(Filter *filter, int64_t now, Token out[1])
{
    if (now < filter_deadline(filter))
        return 0;
    bool escape = filter->state == FILTER_ESCAPE;
    filter->state = escape ? FILTER_LATE : FILTER_GROUND;
    return escape ? pass_byte(ESCAPE, out) : pass_key(PRESS_UNKNOWN, out);
}
