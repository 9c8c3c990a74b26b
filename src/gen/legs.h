/*
 * A backtracking search that draws a lane leg by leg. The style offers legs with their odds, and
 * the search draws one at random. At a dead end it backs up, by one more leg each time that it
 * fails to make the lane longer than before.
 */
#ifndef SKERRY_GEN_LEGS_H
#define SKERRY_GEN_LEGS_H

#include "gen/layout.h"

enum { OFFERS_MAX = 12 };

typedef struct {
    Layout *layout;
    const void *context;
    int32_t legs;     /* drawn so far */
    int32_t span;     /* nodes that it should add, to hit the middle of the goal's range */
    int32_t distance; /* from where it began to the goal */
    Point offers[OFFERS_MAX];
    int32_t odds[OFFERS_MAX];
    int32_t offer_count;
} LegSearch;

typedef struct {
    void (*offer)(LegSearch *search);       /* calls legs_offer for each leg that could come next */
    bool (*draw)(Layout *layout, Point to); /* draws nothing if it fails */
    int32_t tries_per_leg;                  /* for each leg that the lane needs */
} LegRules;

LegSearch legs_begin(Layout *layout, const void *context);
bool legs_run(LegSearch *search, const LegRules *rules);

/* How well the ground suits a leg to `to`, up to 100. It is 0 if the goal could not then be met. */
int32_t legs_terrain_score(const LegSearch *search, Point to);

/* Offers a leg at `odds` (up to 10,000) times its terrain score. */
void legs_offer(LegSearch *search, Point to, int32_t odds);

/* From 1 to 100: how well the distance from `to` to the goal suits the length that is left. */
int32_t legs_distance_score(const LegSearch *search, Point to);

/* The nodes that must still be spent on detours, which is negative if there are too many. */
int32_t legs_slack(const LegSearch *search);

/* Offers the goal and some random nodes, each about `leg` away, at their distance scores. */
void legs_offer_around(LegSearch *search, int32_t leg);

/* Draws from the head to the goal by pathfinding, through random points to make up the length. */
bool legs_draw_with_detours(Layout *layout);

#endif
