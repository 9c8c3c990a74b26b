/* One slice of a trial. */
#include "bot/trial.h"

bool trial_work(Battle *trial, int32_t bearable)
{
    for (int32_t effort = 0; effort < SLICE_EFFORT; effort += trial_step(trial))
        if (trial->phase != PHASE_WAVE || battle_wave(trial)->lost > bearable)
            return true;
    return false;
}
