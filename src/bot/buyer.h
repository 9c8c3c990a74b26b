/* Chooses the build or upgrade that removes the most risk for its price. */
#ifndef SKERRY_BOT_BUYER_H
#define SKERRY_BOT_BUYER_H

#include "base/rng.h"
#include "battle/order.h"
#include "bot/appraisal.h"
#include "bot/strategy.h"

/* Start from {0} and a strategy. */
typedef struct {
    Strategy strategy;
    Threats threats;
    Ratings ratings;
    int32_t shortlisted; /* how many of the kit's kinds have their shortlist */
} Buyer;

/* Distorts the buyer's judgement, so that the planner has different plans to try. {0} is none. */
typedef struct {
    int32_t percent[TOWER_COUNT][GRADE_COUNT]; /* added to the worth of each grade */
    int32_t noise; /* the most percent by which each purchase's worth is changed at random */
    Rng rng;
} Bias;

void buyer_free(Buyer *buyer);

/* Before it buys for a wave: restart it, and then prepare it a slice at a time until true. */
void buyer_restart(Buyer *buyer, const Battle *battle);
bool buyer_prepare(Buyer *buyer, const Battle *battle);

/* Two quicker restarts: the first keeps the ratings, and the second only looks for sites again. */
void buyer_retarget(Buyer *buyer, const Battle *battle);
void buyer_reconsider(Buyer *buyer);

/* The appraised risk of the defence as it stands. */
int64_t buyer_risk(Buyer *buyer, const Battle *battle);

/* False when nothing is worth buying now. */
bool buyer_choose(Buyer *buyer, const Battle *battle, Bias *bias, Order *order);

/* The same during a wave. Choosing is slow, so it is done only every so many turns. */
bool buyer_reinforce(Buyer *buyer, const Battle *battle, Order *order);

#endif
