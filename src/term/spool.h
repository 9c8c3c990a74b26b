/*
 * A pipe that never stays full, for curses to write into. Curses retries a write until all of it
 * has gone, even after a signal, so on the device itself a stalled link would keep a game from
 * being saved. A temporary file would fail on a full disk, just when there is an error to show.
 */
#ifndef SKERRY_TERM_SPOOL_H
#define SKERRY_TERM_SPOOL_H

#include <stdio.h>

#include "base/text.h"

typedef struct Spool Spool;

/* NULL, with errno set, if there is no pipe or thread to be had. */
Spool *spool_open(void);
void spool_close(Spool *spool);

/* The end to write to. It lasts until the spool is closed. */
FILE *spool_file(const Spool *spool);

/* Moves all that has been written so far to the end of `out`, or with NULL throws it away. */
void spool_take(Spool *spool, Text *out);

#endif
