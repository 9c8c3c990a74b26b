/*
 * Turns canvases into the bytes that this TERM needs. This is all that knows ncurses. It never
 * touches the device, because refresh() cannot be got out of a write to a stalled link.
 */
#ifndef SKERRY_TERM_TERMINAL_H
#define SKERRY_TERM_TERMINAL_H

#include "term/loop.h"

typedef struct Terminal Terminal;

/* Whether TERM can move its cursor. An unknown one, or none, is taken for xterm-256color. */
bool terminal_has_screen(void);

/* The colours that TERM has, with no screen opened. */
ColorTier terminal_colors(void);

/* There is one at a time, and signal handlers come first, or curses puts in its own. */
Terminal *terminal_open(const LoopOptions *options, Error *error);
void terminal_close(Terminal *terminal);

ColorTier terminal_tier(const Terminal *terminal);
bool terminal_is_ansi(const Terminal *terminal);
/* Whether it sends XOFF when it falls behind: it says so, or is too old to be an emulator. */
bool terminal_needs_flow_control(const Terminal *terminal);

/* What takes over the screen, and what gives it back from any state. Both last until closing. */
const char *terminal_greeting(const Terminal *terminal);
const char *terminal_farewell(const Terminal *terminal);

/* Makes the next frame clear the screen and start afresh. */
void terminal_forget(Terminal *terminal);

/* Appends what changes the last frame into this one, cursor too. The last glyph is left out. */
void terminal_draw(Terminal *terminal, const Canvas *canvas, Text *out);

#endif
