/*
 * Whether a recording is of a game that the rules allow. Nothing in the file is trusted but the
 * seed, the level, a skirmish's map and the orders: the game is played again from those, and
 * compared with all that the recording shows.
 */
#ifndef SKERRY_RECORDING_VERDICT_H
#define SKERRY_RECORDING_VERDICT_H

#include "base/error.h"

typedef enum {
    VERDICT_VERIFIED,
    VERDICT_FAILED,    /* it cannot be read, or it is not what its orders give */
    VERDICT_UNDECIDED, /* today's rules cannot judge it */
} Verdict;

/* Judges a replay or a save. It appends a report of one that is verified, or sets the error. */
Verdict verdict_on_file(const char *path, Text *report, Error *error);

#endif
