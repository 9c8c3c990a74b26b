/*
 * A lane drawn leg by leg. The style offers legs with their odds, and the trek draws one of them.
 * Where none will do it backs up, further each time that it sticks without having got further.
 */
#ifndef SKERRY_GEN_LANES_TREK_H
#define SKERRY_GEN_LANES_TREK_H

#include "gen/plan.h"

enum { OFFERS_MAX = 12 };

typedef struct {
    Plan *plan;
    const void *context;
    int32_t legs;     /* drawn so far */
    int32_t span;     /* nodes from the start of the trek to the middle of the goal's range */
    int32_t distance; /* from the start of the trek to the goal */
    Point offers[OFFERS_MAX];
    int32_t odds[OFFERS_MAX];
    int32_t offer_count;
} Trek;

typedef struct {
    void (*offer)(Trek *trek);          /* calls trek_offer for each leg that could come next */
    bool (*draw)(Plan *plan, Point to); /* draws nothing if it fails */
    int32_t patience;                   /* how many legs to try, for each that the lane needs */
} Gait;

Trek trek_begin(Plan *plan, const void *context);
bool trek_run(Trek *trek, const Gait *gait);

/* How well the ground suits a leg to `to`, up to 100. It is 0 if the goal could not then be met. */
int32_t trek_ease(const Trek *trek, Point to);

/* Offers a leg at `odds` (up to 10,000) times its ease. */
void trek_offer(Trek *trek, Point to, int32_t odds);

/* From 1 to 100: how well the distance from `to` to the goal suits the length that is left. */
int32_t trek_pace(const Trek *trek, Point to);

/* The nodes that must still be spent on detours, which is negative if there are too many. */
int32_t trek_spare(const Trek *trek);

/* Offers the goal and some random nodes, each about `leg` away, by their pace. */
void trek_offer_around(Trek *trek, int32_t leg);

#endif
