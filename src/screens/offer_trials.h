/*
 * How much more of the awaited wave's health each card of a draft would stop, found in slices. The
 * wave is made much too tough for the defence and is played to its end, so that no tower runs out
 * of targets. The margin would mislead here: it turns on one survivor, and so may fall by chance.
 */
#ifndef SKERRY_SCREENS_OFFER_TRIALS_H
#define SKERRY_SCREENS_OFFER_TRIALS_H

#include "bot/rehearsal.h"
#include "screens/viewer.h"

enum {
    OFFER_OVERLOAD_PERCENT = 250, /* of the toughest wave that the defence would hold */
    OFFER_NOISE_PERCENT = 2,      /* a change this small is told as none */
};

/* Start from {0}. The battle must not change while it is in use, but by a new draw of offers. */
typedef struct {
    int32_t draw;                    /* the game's count of draws when it began */
    int32_t done;                    /* how many of `stopped` are known */
    int32_t stopped[1 + OFFERS_MAX]; /* with nothing taken, and then with each offer */
    bool has_margin, has_trial;      /* begun */
    Margin margin;
    Rehearsal trial;
} OfferTrials;

/* Does about a millisecond's work. False if there was none to do. */
bool offer_trials_work(OfferTrials *trials, const Match *match);

/* Whether an offer is tried. Only a relic is, since all else must be used to count. */
bool offer_trials_apply(const Match *match, int32_t offer);

/* Appends a line for such an offer, with dots until it is known. */
void offer_trials_write(const OfferTrials *trials, const Game *game, int32_t offer, Text *out);

void offer_trials_free(OfferTrials *trials);

#endif
