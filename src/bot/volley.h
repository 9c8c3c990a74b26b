/*
 * Plans a wave's powder. It watches a rehearsal for the best moment for each order and cue, tries
 * each of those, adds the one that helps most, and goes round again while chests are still lost.
 */
#ifndef SKERRY_BOT_VOLLEY_H
#define SKERRY_BOT_VOLLEY_H

#include "bot/rehearsal.h"

enum { VOLLEY_OPTIONS = POWDER_ORDERS_MAX * CUE_COUNT };

typedef struct {
    Tactics tactics;
    Showing showing;
} Attempt;

/* Start from {0}. */
typedef struct {
    Attempt best; /* the answer: the shots that are worth their powder */

    Attempt base, lead; /* that this round adds a shot to, and the best that it has made of that */
    Shot options[VOLLEY_OPTIONS];
    int64_t worths[VOLLEY_OPTIONS];
    int32_t option_count;
    int32_t option; /* being tried, or NONE while it watches for their moments */
    bool done;
    Rehearsal rehearsal;
} Volley;

/* `so_far` is how the awaited wave goes with the shots that are planned already, if any. */
void volley_start(Volley *volley, const Battle *battle, const Attempt *so_far);

/* Does a slice, on the same battle. True once `best` is the answer. */
bool volley_work(Volley *volley, Buyer *buyer, const Battle *battle);

void volley_free(Volley *volley);

#endif
