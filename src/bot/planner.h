/* The planner's search: it draws up plans for a wave, fights each on a copy, and keeps the best. */
#ifndef SKERRY_BOT_PLANNER_H
#define SKERRY_BOT_PLANNER_H

#include "bot/buyer.h"

enum { PLAN_ORDERS_MAX = 48 };

typedef struct {
    Order orders[PLAN_ORDERS_MAX]; /* before the launch */
    int32_t count;
    bool reinforces; /* spends its bounties during the wave */

    /* How it fared. */
    int32_t lost;
    int64_t cost; /* lower is better */
} Plan;

/* Start from {0} and a random stream. */
typedef struct {
    Rng rng;
    Battle trial;
    bool fighting;
    int32_t tried;    /* plans */
    Plan investments; /* orders that pay later; every plan starts with them */
    Plan plan, best;
    int64_t first_danger, first_risk; /* of the first plan, by which the others are measured */
} Planner;

void planner_free(Planner *planner);

/* Forgets the last wave's search. */
void planner_restart(Planner *planner);

/* Does a slice of the search, with a prepared buyer. True once `best` is the plan. */
bool planner_work(Planner *planner, Buyer *buyer, const Battle *battle);

#endif
