/* The event loop. It owns the terminal, the clock and the signals, and runs one App on them. */
#ifndef SKERRY_TERM_LOOP_H
#define SKERRY_TERM_LOOP_H

#include "base/error.h"
#include "term/key.h"
#include "term/terminal.h"

/* Below this size the loop pauses the app, says so, and passes it no keys; `q` then leaves. */
enum { SCREEN_MIN_WIDTH = 40, SCREEN_MIN_HEIGHT = 12 };

#define LOOP_NEVER INT64_MAX

/* What an app wants next. */
typedef struct {
    bool quit;
    bool redraw;     /* something visible changed; a key press and a resize imply it */
    int64_t wake_at; /* when to advance again: `now` for sliced work, LOOP_NEVER when idle */
} AppRequest;

typedef struct {
    void *state;
    /* Fills the whole canvas. Frames are dropped on a slow link, so it must not change the game. */
    void (*draw)(void *state, Canvas *canvas);
    void (*press)(void *state, Key key);
    /*
     * Does what is due at `now`, in milliseconds, and should return within about one. It is called
     * after the first frame, after each key and each pause, and at the `wake_at` that it last gave.
     */
    AppRequest (*advance)(void *state, int64_t now);
    /* The player cannot see the game: it was suspended, stalled or made too small. */
    void (*pause)(void *state);
    /* Called once however the loop ends, before the terminal is put back: the time to save. */
    void (*leave)(void *state);
} App;

typedef enum {
    TERMINAL_NONE,  /* the error says what to do instead */
    TERMINAL_LINES, /* it cannot move its cursor, as with TERM=dumb: play it as --plain */
    TERMINAL_SCREEN,
} TerminalKind;

/* Finds what kind of terminal there is, and changes nothing. Ask before taking over a game. */
TerminalKind loop_probe(Error *error);

/* Runs until the app quits or Ctrl-C, a signal or a hangup comes. False if there is no screen. */
bool loop_run(const App *app, const TerminalOptions *options, Error *error);

#endif
