#include "bot/margin.h"

#include "bot/trial.h"

enum { STRIDE_PERCENT = 140, FINENESS = 100 };

void trial_load(Battle *trial, int32_t percent)
{
    /* The larger of the two factors of their health is changed, since it loses less to rounding. */
    int32_t *strength = &battle_wave(trial)->strength, *scale = &trial->setup.scale;
    if (*strength > *scale)
        *strength = int_clamp(percent_of(*strength, percent), 1, 10 * STRENGTH_MAX);
    else
        *scale = int_clamp(percent_of(*scale, percent), 1, SCALE_MAX);
    for (int32_t i = 0; i < trial->pirates.count; i++) {
        Pirate *pirate = &trial->pirates.items[i];
        pirate->health = int_clamp(percent_of(pirate->health, percent), 1, HEALTH_MAX);
        pirate->full_health = int_clamp(percent_of(pirate->full_health, percent), 1, HEALTH_MAX);
    }
}

void margin_start(Margin *margin, const Battle *battle)
{
    *margin = (Margin){.start = margin->start, .trial = margin->trial};
    battle_copy(&margin->start, battle);
    trial_launch(&margin->start);
}

/* It strides until the limit lies between two loads, and then halves. 0 when it is near enough. */
static int32_t next_load(int32_t held, int32_t failed)
{
    const int32_t least = 100 + MARGIN_LEAST, most = 100 + MARGIN_MOST;
    if (!held && !failed)
        return 100;
    if (!failed)
        return held == most ? 0 : int_min(percent_of(held, STRIDE_PERCENT), most);
    if (!held)
        return failed == least ? 0 : int_max(failed * 100 / STRIDE_PERCENT, least);
    return failed - held > int_max(held / FINENESS, 1) ? (held + failed) / 2 : 0;
}

bool margin_work(Margin *margin)
{
    if (margin->ready)
        return true;
    if (margin->load == 0) {
        margin->load = next_load(margin->held, margin->failed);
        battle_copy(&margin->trial, &margin->start);
        trial_load(&margin->trial, margin->load);
    }
    int32_t wave = margin->start.wave, lost = margin->start.waves.items[wave].lost;
    if (!trial_work(&margin->trial, lost))
        return false;
    bool held = margin->trial.waves.items[wave].lost == lost;
    *(held ? &margin->held : &margin->failed) = margin->load;
    margin->load = 0;
    margin->percent = int_max(margin->held - 100, MARGIN_LEAST);
    margin->ready = next_load(margin->held, margin->failed) == 0;
    return margin->ready;
}

void margin_free(Margin *margin)
{
    battle_free(&margin->start);
    battle_free(&margin->trial);
    *margin = (Margin){0};
}
