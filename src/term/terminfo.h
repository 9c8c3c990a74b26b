/* What the terminfo database says of this terminal. */
#ifndef SKERRY_TERM_TERMINFO_H
#define SKERRY_TERM_TERMINFO_H

#include "base/text.h"
#include "view/color.h"

typedef struct {
    const char *name; /* NULL if the terminal cannot move its cursor, and so has no screen */
    ColorTier tier;
} TerminfoEntry;

/* Looks TERM up, while no terminal is open. An unknown one, or none, is taken for an xterm. */
TerminfoEntry terminfo_find(void);

/* The rest tell of the terminal that is open. */

/* NULL if the terminal lacks the capability. */
const char *terminfo_string(const char *name);

bool terminfo_is_ansi(void);

/*
 * Whether it claims to wrap as soon as the last column is written, as TERM=ansi does, but is likely
 * to be an emulator, which waits for the next character.
 */
bool terminfo_wrap_is_in_doubt(void);

/* Whether it sends XOFF when it falls behind: it says so, or is too old to be an emulator. */
bool terminfo_needs_flow_control(void);

/*
 * The codes that take over the screen, and those that give it back from any state. Curses has its
 * own, but cannot be called to make them in the handler of a crash.
 */
void terminfo_write_enter_codes(bool mouse, Text *out);
void terminfo_write_leave_codes(bool mouse, Text *out);

#endif
