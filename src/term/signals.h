/* Signals as events for the loop to poll, and a last rescue of the terminal if the program dies. */
#ifndef SKERRY_TERM_SIGNALS_H
#define SKERRY_TERM_SIGNALS_H

#include <signal.h>

#include "term/tty.h"

enum { SIGNAL_QUIT = 1, SIGNAL_RESIZE = 2, SIGNAL_SUSPEND = 4, SIGNAL_RESUME = 8 };

/* Every signal that would end the program and is no crash gets this action, and is let through. */
void signals_on_ending(const struct sigaction *action);

/* Holds those back until then, so that a game is not ended between its loading and its handlers. */
void signals_hold(void);

/* Until they are released, a crash or exit() first calls tty_leave on `tty`. */
bool signals_catch(Tty *tty, Error *error);
void signals_release(void);

/* Readable when a signal has come. */
int signals_descriptor(void);

/* The set of those that have come since the last call. */
uint32_t signals_take(void);

/* Stops this job as Ctrl-Z would, and returns when it is continued. With no shell, at once. */
void signals_stop_job(void);

#endif
