/*
 * Sizing up an island: the greedy bot finds the strongest wave that its defence holds against, each
 * wave is set to a share of that, and the bot then plays the result. That game is the island's par.
 * It builds only between waves, so a player never has to build during one to match it.
 */
#ifndef SKERRY_BOT_PAR_H
#define SKERRY_BOT_PAR_H

#include "battle/order.h"

typedef struct {
    int32_t chests; /* kept; 0 only on a map where even the weakest waves cannot be stopped */
    int32_t turns;
    int32_t strength; /* of the waves, in percent of what they were before sizing */
} Par;

/* Orders, all given between waves. After each launch, turns are played until the wave ends. */
typedef LIST_OF(Order) Proof;

typedef struct Sizing Sizing;

/* A battle must be able to start on the map. */
Sizing *sizing_new(const Map *map, const Setup *setup);
/* Safe on NULL. */
void sizing_free(Sizing *sizing);

/* Does about a millisecond's work, counted in steps. True when it is done. */
bool sizing_work(Sizing *sizing);

/*
 * Once it is done: adds to the battle's gold, scales its waves and fills in the proof. The battle
 * must not have been sized yet. It may have other waves and crews than today's rules would draw.
 */
Par sizing_apply(const Sizing *sizing, Battle *battle, Proof *proof);

#endif
