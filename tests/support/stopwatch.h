/* Timing for benchmarks, and the one form in which they print it. */
#ifndef SKERRY_SUPPORT_STOPWATCH_H
#define SKERRY_SUPPORT_STOPWATCH_H

#include <stdint.h>

/* The CPU time of this thread in nanoseconds, which other work on the machine barely moves. */
double stopwatch_now(void);

/*
 * Nanoseconds for one call of `job`: the best of `rounds` rounds. A quick job is called many times
 * in each round, so it must be fit to repeat.
 */
double stopwatch_best(void (*job)(void *context), void *context, int32_t rounds);

void stopwatch_heading(const char *title);

/* Prints what was timed, the time in a fitting unit, and what that is for: "a tile", or "". */
void stopwatch_row(const char *what, double nanoseconds, const char *per);

/* The same, then the peer's time for the same job and how many times faster ours is. */
void stopwatch_versus(const char *what, double nanoseconds, const char *per, const char *peer,
                      double peer_nanoseconds);

#endif
