/* The terminal as a device: its modes, its size, and reads and writes that never block. */
#ifndef SKERRY_TERM_TTY_H
#define SKERRY_TERM_TTY_H

#include <sys/types.h>
#include <termios.h>

#include "base/error.h"
#include "base/grid.h"

typedef struct {
    int in, out;
    /* The caller sets these three before entering, and tty_close frees the codes. */
    bool needs_flow_control;
    Text enter_codes, leave_codes;
    bool entered;
    struct termios old_modes;
    Text unsent; /* append here, then call tty_send */
} Tty;

/* Output is stdout. Keys come from stdin, or from the terminal if stdin is a file or a pipe. */
bool tty_open(Tty *tty, Error *error);
void tty_close(Tty *tty);

/* Sets raw modes and queues the enter codes. False with errno set: EINTR if a signal came. */
bool tty_enter(Tty *tty);

/* If entered, sends the leave codes, even on a stalled link, and restores the modes. Signal-safe.
 */
void tty_leave(Tty *tty);

/* Columns and rows. */
Point tty_size(const Tty *tty);

/* Whether all has been sent, and the device has room for more. */
bool tty_is_ready(const Tty *tty);

/* Sends as much as the device takes now. False if the terminal has gone. */
bool tty_send(Tty *tty);

/* How many bytes were waiting, or -1 if the terminal has gone. */
ssize_t tty_receive(const Tty *tty, uint8_t *bytes, size_t size);

#endif
