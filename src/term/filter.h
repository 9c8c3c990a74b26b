/*
 * Cuts the terminal's bytes into whole keys and drops all else. libtermkey crashes on some junk,
 * and the tail of a paste or of a broken sequence would otherwise arrive as live keys.
 */
#ifndef SKERRY_TERM_FILTER_H
#define SKERRY_TERM_FILTER_H

#include "term/key_strings.h"

/* How long a silence ends a lone Esc, an unfinished sequence and an unfinished paste. */
enum { FILTER_ESCAPE_MS = 50, FILTER_SEQUENCE_MS = 1000, FILTER_PASTE_MS = 3000 };

/*
 * Either a key that needs no decoding, or bytes that libtermkey is safe on: one ASCII character,
 * `ESC O x`, or a CSI sequence of up to three numbers of up to four digits. Only a mouse report has
 * a `<`, and no sequence is `...u`, `27...~` or a `~` without a number.
 */
typedef struct {
    int32_t length;
    char bytes[24]; /* ends in a NUL */
    KeyCode key;
} Token;

typedef enum {
    FILTER_GROUND,      /* between keys */
    FILTER_ESCAPE,      /* after an Esc, which may be a key or may start a sequence */
    FILTER_LATE,        /* an Esc was passed on, but the rest of its sequence may yet come */
    FILTER_SEQUENCE,    /* in one that starts ESC [ or ESC O */
    FILTER_CHARACTER,   /* in a UTF-8 character of several bytes */
    FILTER_OWN_KEY,     /* in a key that only terminfo knows */
    FILTER_CONSOLE_KEY, /* after ESC [ [, a function key on the Linux console */
    FILTER_OLD_MOUSE,   /* after ESC [ M */
    FILTER_STRING,      /* in a control string, such as a report of the title */
    FILTER_PASTE,
} FilterState;

/* Start from {0}. */
typedef struct {
    KeyStrings own_keys;
    Token typed; /* since the start of the sequence, to look up in own_keys */
    FilterState state;
    Token held;
    bool malformed;    /* the held sequence is to be dropped when it ends */
    int32_t paste_end; /* how much of the closing bracket has matched */
    uint8_t last_byte;
    int64_t last_at;
} Filter;

/* Takes a byte that came at `now`, in milliseconds. Returns how many tokens it completed. */
int32_t filter_push(Filter *filter, uint8_t byte, int64_t now, Token out[2]);

/* When a lone Esc or part of a character will count as a key if no more comes; or INT64_MAX. */
int64_t filter_deadline(const Filter *filter);

/* Call it when no byte has come by `now`. Returns how many tokens that completed. */
int32_t filter_wait(Filter *filter, int64_t now, Token out[1]);

#endif
