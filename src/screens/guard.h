/* Keeps keys that were meant for a battle from answering the screen that its end opens. */
#ifndef SKERRY_SCREENS_GUARD_H
#define SKERRY_SCREENS_GUARD_H

#include "term/loop.h"

/* Start from {0}. Times are in milliseconds. */
typedef struct {
    bool up;
    bool turned_away;           /* a key, since it went up */
    bool just_raised, key_came; /* since it was last told the time */
    int64_t last_key, until;
} Guard;

void guard_raise(Guard *guard);

/* Notes a key, and returns whether it may act. */
bool guard_admits(Guard *guard);

/* Call it after each key and each raising. It lowers the guard once the keys have stopped. */
void guard_advance(Guard *guard, int64_t now, AppRequest *request);

#endif
