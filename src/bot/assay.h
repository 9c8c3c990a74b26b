/*
 * Measures what a relic, a tower or an order would do for a build, by playing sample waves against
 * the defence that stands, with it and without. Nothing here knows any relic.
 */
#ifndef SKERRY_BOT_ASSAY_H
#define SKERRY_BOT_ASSAY_H

#include "bot/plan.h"
#include "bot/rehearsal.h"

/* Each is NONE, or else as in an Offer. */
typedef struct {
    int32_t tower, relic, order, surrendered;
} Change;

typedef struct {
    int32_t strength; /* in percent of the build's without it */

    int32_t carried; /* more chests that each thief takes, which no lossless rehearsal shows */

    /* Gained on each island, in hundredths. */
    int32_t gold, doubloons, powder, spades;
} Yield;

/* Start from {0}. */
typedef struct {
    Yield yield; /* the answer */

    int32_t step;
    Change change;
    int32_t waves_left;
    Battle standing; /* the defence, awaiting the sample wave */
    Battle usual;    /* the same, once the buyer has added to it */
    Plan additions;
    Battle changed;
    Rehearsal rehearsal;
    Yield usual_income;                /* of one wave */
    int32_t usual_stopped, usual_shot; /* of the sample, and how much more with a charge */

    /* The sample's health for 100 gold in the defence. They are kept for the next time.
     */
    int32_t crowd_health, boss_health;
    int32_t calibrations;
} Assay;

/*
 * Begins on the build as it is. `boss` is the PirateKind to prepare for, and `waves_left` how long
 * a counter has to grow. The battle may be won, but no wave may be under way.
 */
void assay_start(Assay *assay, const Battle *battle, int32_t boss, int32_t waves_left);

/* Begins on a change, once the work before it is done. */
void assay_try(Assay *assay, Change change);

/* Does a slice. True when it is done. The buyer must be restarted before it buys again. */
bool assay_work(Assay *assay, Buyer *buyer);

void assay_free(Assay *assay);

#endif
