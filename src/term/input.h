/* Turns the terminal's bytes into a queue of events. This is all that knows libtermkey. */
#ifndef SKERRY_TERM_INPUT_H
#define SKERRY_TERM_INPUT_H

#include <stddef.h>

#include "term/key.h"

enum { INPUT_FEED_MAX = 256 };

/* A status request. Any ANSI terminal answers it, once it has shown all that was sent before. */
#define INPUT_PING "\033[5n"

typedef enum {
    INPUT_NOTHING,
    INPUT_KEY,
    INPUT_INTERRUPT, /* Ctrl-C */
    INPUT_SUSPEND,   /* Ctrl-Z */
    INPUT_REPAINT,   /* Ctrl-L */
    INPUT_ANSWER,    /* to INPUT_PING */
} InputKind;

typedef struct {
    InputKind kind;
    Key key;
} InputEvent;

typedef struct Input Input;

/*
 * Without `mouse`, its reports are dropped. Call it before opening the terminal: a libtermkey built
 * without unibilium replaces curses' terminal with its own, which has no colour.
 */
Input *input_new(bool mouse);
/* Takes in the keys of the terminal that is open. Until then it knows only xterm's. */
void input_learn_keys(Input *input);
void input_free(Input *input);

bool input_is_empty(const Input *input);

/*
 * Gives an empty queue up to INPUT_FEED_MAX bytes that came at `now`, in milliseconds. No bytes
 * mean that the terminal has been silent until then.
 */
void input_feed(Input *input, const uint8_t *bytes, size_t count, int64_t now);

/* When to call input_feed even if no bytes have come, or INT64_MAX. */
int64_t input_deadline(const Input *input);

/* INPUT_NOTHING once the queue is empty. */
InputEvent input_next(Input *input);

#endif
