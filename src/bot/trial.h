/* A trial is a wave played on a copy of the battle, a slice at a time. */
#ifndef SKERRY_BOT_TRIAL_H
#define SKERRY_BOT_TRIAL_H

#include "battle/order.h"

/* Effort is counted in pirates and towers moved, so that no result depends on a clock. */
enum { SLICE_EFFORT = 6000 };

/* Launches the wave if it is awaited. */
static inline void trial_launch(Battle *trial)
{
    order_apply(trial, &(Order){.verb = VERB_LAUNCH}, NULL, NULL);
}

/* Of the turn that has just been played. */
static inline int32_t trial_effort(const Battle *trial)
{
    return 1 + trial->pirates.count + trial->towers.count;
}

/* Plays a turn, and returns its effort. */
static inline int32_t trial_step(Battle *trial)
{
    battle_step(trial, NULL);
    return trial_effort(trial);
}

/* Plays a slice. True once the wave has ended, or has cost more chests than are `allowed`. */
static inline bool trial_work(Battle *trial, int32_t allowed)
{
    for (int32_t effort = 0; effort < SLICE_EFFORT; effort += trial_step(trial))
        if (trial->phase != PHASE_WAVE || battle_wave(trial)->lost > allowed)
            return true;
    return false;
}

#endif
