/*
 * Hands canvases to curses, which alone works out what has changed and which bytes say so. They
 * come back as text, unread, for the caller to send when the link can take them.
 */
#ifndef SKERRY_TERM_TERMINAL_H
#define SKERRY_TERM_TERMINAL_H

#include "base/error.h"
#include "view/canvas.h"

typedef enum { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER } ColorChoice;

typedef struct {
    ColorChoice color;
    bool mouse;
    bool low_bandwidth;
} TerminalOptions;

typedef struct Terminal Terminal;

/* Only one may be open. Catch signals first, or curses installs handlers of its own. */
Terminal *terminal_open(const TerminalOptions *options, Error *error);
void terminal_close(Terminal *terminal);

/* The colours that it has and the options allow. */
ColorTier terminal_tier(const Terminal *terminal);

/* Makes the next frame clear the screen and draw all of it. */
void terminal_forget(Terminal *terminal);

/*
 * Appends what changes the last frame into this one, cursor and all. A colour that the terminal
 * lacks is shown as the nearest that it has, and the bottom right cell is always blank.
 */
void terminal_draw(Terminal *terminal, const Canvas *canvas, Text *out);

#endif
