/*
 * The planner's work before a wave. It looks ahead to the later waves, digs, takes what
 * risks the defence can bear, tries other ways to spend its gold, and plans its powder. The shopper
 * does only the fourth of those.
 */
#ifndef SKERRY_BOT_PLANNER_H
#define SKERRY_BOT_PLANNER_H

#include "bot/earthworks.h"
#include "bot/outlook.h"
#include "bot/plan.h"
#include "bot/volley.h"

typedef struct {
    Plan plan;
    Attempt attempt;
    int64_t cost; /* lower is better */
} Candidate;

/* Start from {0} and a random stream. */
typedef struct {
    Candidate best; /* the answer */

    Rng rng;
    int32_t step;
    Plan opening; /* earthworks and risks, with which every plan starts */
    Battle base;  /* once those are given */
    Battle ready; /* once all of the best plan is given */
    Candidate tried, proven;
    int32_t tries, rescues; /* plans so far, and how many to try while a chest is lost */
    int32_t load;           /* at which plans that all hold are told apart */
    int64_t usual_risk;     /* of the first plan, by which the others are measured */
    bool at_ease;           /* the later waves look safe, even with one more dare */
    uint32_t culprits;      /* a bit for each PirateKind that would get away in them */
    int32_t spades_kept;    /* for later waves */
    Rehearsal rehearsal;
    Outlook outlook;
    Earthworks earthworks;
    Volley volley;
} Planner;

void planner_free(Planner *planner);

/* Begins on the awaited wave. */
void planner_restart(Planner *planner, const Battle *battle);

/* Does a slice, with a buyer that has been restarted. True once `best` is the answer. */
bool planner_work(Planner *planner, Buyer *buyer);

#endif
