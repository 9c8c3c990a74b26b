/* Signals as events for the loop to poll, and restoring the terminal if the program dies. */
#ifndef SKERRY_TERM_SIGNALS_H
#define SKERRY_TERM_SIGNALS_H

#include <signal.h>

#include "term/tty.h"

enum { SIGNAL_QUIT = 1, SIGNAL_RESIZE = 2, SIGNAL_SUSPEND = 4, SIGNAL_RESUME = 8 };

/* Sets the action of every signal that ends a program and is not a crash, and unblocks them. */
void signals_on_ending(const struct sigaction *action);

/* Blocks the same signals, so that none is fatal between loading a game and setting the action. */
void signals_hold(void);

/* Until signals_release, signals become events, and a crash or exit() first calls tty_leave. */
bool signals_catch(Tty *tty, Error *error);
void signals_release(void);

/* Readable when a signal has come. */
int signals_descriptor(void);

/* The SIGNAL_ flags of all that have come since the last call. */
uint32_t signals_take(void);

/* Stops this job as Ctrl-Z would, and returns when it is continued. With no shell, at once. */
void signals_stop_job(void);

#endif
