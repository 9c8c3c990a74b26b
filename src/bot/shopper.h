/* Choosing the purchase that eases the strain most for its gold. */
#ifndef SKERRY_BOT_SHOPPER_H
#define SKERRY_BOT_SHOPPER_H

#include "base/rng.h"
#include "bot/appraisal.h"
#include "bot/bot.h"

/* Start from {0} and a strategy, which says what may be bought and where. */
typedef struct {
    Strategy strategy;
    Outlook outlook;
    int32_t shortlisted; /* kinds of the kit */
} Shopper;

/* A bias, by which the planner comes to plans that the model alone would not. */
typedef struct {
    int32_t liking[TOWER_COUNT][GRADE_COUNT]; /* percent more or less */
    int32_t whim;                             /* percent by which each choice is blurred */
    Rng rng;
} Taste;

void shopper_free(Shopper *shopper);

/* Whether the strategy and the kit allow a kind, and where the strategy allows it. */
bool shopper_may_build(const Shopper *shopper, const Battle *battle, int32_t kind);
Rect shopper_area(const Shopper *shopper, const Battle *battle);

/* Shopping rests on a survey, which is begun afresh and then taken a step at a time until true. */
void shopper_restart(Shopper *shopper, const Battle *battle);
bool shopper_survey(Shopper *shopper, const Battle *battle);

/* False when nothing is worth buying now. A taste of {0} is no bias. */
bool shopper_choose(Shopper *shopper, const Battle *battle, Taste *taste, Order *order);

#endif
