/* What each card of a draft would do to the margin of the wave that is awaited, found in slices. */
#ifndef SKERRY_SCREENS_OFFER_MARGINS_H
#define SKERRY_SCREENS_OFFER_MARGINS_H

#include "screens/viewer.h"

/* Start from {0}. The battle must not change while it is in use, but by a new draw of offers. */
typedef struct {
    int32_t draw;                     /* the game's count of draws when it began */
    int32_t done;                     /* how many of `percents` are known */
    int32_t percents[1 + OFFERS_MAX]; /* with nothing taken, and then with each offer */
    bool started;
    Margin margin;
} OfferMargins;

/* Does about a millisecond's work. False if there was none to do. */
bool offer_margins_work(OfferMargins *margins, const Match *match);

/* Whether an offer is given a margin. Only a relic is, since all else must be used to count. */
bool offer_margins_apply(const Match *match, int32_t offer);

/* Appends a line for such an offer, with dots until it is known. */
void offer_margins_write(const OfferMargins *margins, const Game *game, int32_t offer, Text *out);

void offer_margins_free(OfferMargins *margins);

#endif
