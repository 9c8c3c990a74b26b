/*
 * A defence's margin: by how many percent the pirates could be tougher before the wave cost a
 * chest, or below zero, how much weaker they would have to be for it to cost none. The wave is
 * played at several strengths to find it, so it still tells purchases apart when all of them lose.
 */
#ifndef SKERRY_BOT_MARGIN_H
#define SKERRY_BOT_MARGIN_H

#include "battle/battle.h"

enum { MARGIN_LEAST = -95, MARGIN_MOST = 900 };

/* Start from {0}. */
typedef struct {
    bool ready;
    int32_t percent;

    Battle start, trial;
    int32_t load;         /* being tried, in percent of the pirates' health; 0 between trials */
    int32_t held, failed; /* the highest load that held and the lowest that failed, or 0 */
} Margin;

/* Begins again, for the wave that is awaited or being fought. Chests lost already do not count. */
void margin_start(Margin *margin, const Battle *battle);

/* Does about a millisecond's work, if any is left. True when it is ready. */
bool margin_work(Margin *margin);

void margin_free(Margin *margin);

/* Makes the present wave's pirates so many percent as tough, ashore or not. */
void trial_load(Battle *trial, int32_t percent);

#endif
