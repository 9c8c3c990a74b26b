#include "bot/volley.h"

#include "bot/trial.h"
#include "rules/tuning.h"

enum {
    WATCH_PERIOD = 6, /* turns */
    WATCH_EFFORT = 300,
    BOSS_RESERVE = 3, /* charges */

    /* In hundredths of a chest. */
    CHARGE_PRICE = 60,
    RESERVE_PRICE = 150,
    DEFEAT_PRICE = 100000,
    CHESTS_FEW = 4, /* with no more than these, each counts double */
};

/* The charges that would be lost, since the magazine will have no room for the next island's. */
static int32_t charges_spare(const Battle *battle)
{
    int32_t over = battle->stores.powder + POWDER_PER_ISLAND - POWDER_MAX;
    return battle_at_last_wave(battle) ? int_max(over, 0) : 0;
}

static int32_t attempt_price(const Battle *battle, const Attempt *attempt)
{
    if (attempt->showing.fatal)
        return DEFEAT_PRICE + showing_cost(&attempt->showing);
    int32_t lost = attempt->showing.lost;
    int32_t price = 100 * lost * (battle->chests - lost <= CHESTS_FEW ? 2 : 1);
    bool boss_ahead = battle->setup.captain != NONE && !battle_at_last_wave(battle);
    for (int32_t shot = 0; shot < attempt->tactics.shot_count; shot++) {
        bool reserved = boss_ahead && battle->stores.powder - shot <= BOSS_RESERVE;
        price += shot < charges_spare(battle) ? -1 : reserved ? RESERVE_PRICE : CHARGE_PRICE;
    }
    return price;
}

static void rehearse(Volley *volley, const Battle *battle, Tactics tactics)
{
    rehearsal_start(&volley->rehearsal, battle,
                    (Terms){.load = 100, .allowed = volley->base.showing.lost, .tactics = tactics});
}

static void start_round(Volley *volley, const Battle *battle)
{
    const Attempt *base = &volley->base;
    int32_t fired = base->tactics.shot_count, kinds[POWDER_ORDERS_MAX];
    volley->done = fired == battle->stores.powder ||
                   (base->showing.lost == 0 && fired >= charges_spare(battle));
    if (volley->done)
        return;
    volley->option = NONE;
    volley->option_count = CUE_COUNT * setup_orders(&battle->setup, kinds);
    for (int32_t i = 0; i < volley->option_count; i++) {
        volley->options[i] = (Shot){.kind = kinds[i / CUE_COUNT],
                                    .cue = (Cue)(i % CUE_COUNT),
                                    .quarry = base->showing.culprits};
        volley->worths[i] = 0;
    }
    volley->lead = *base;
    rehearse(volley, battle, base->tactics);
}

void volley_start(Volley *volley, const Battle *battle, const Attempt *so_far)
{
    volley->best = volley->base = *so_far;
    start_round(volley, battle);
}

static void note_moments(Volley *volley)
{
    const Battle *battle = &volley->rehearsal.battle;
    for (int32_t i = 0; i < volley->option_count; i++) {
        int64_t worth = gunner_aim(battle, &volley->options[i], &(Order){0});
        if (worth > volley->worths[i]) {
            volley->worths[i] = worth;
            volley->options[i].turn = battle_wave(battle)->turns;
        }
    }
}

/* True once the wave is over. */
static bool watch(Volley *volley, Buyer *buyer)
{
    Rehearsal *rehearsal = &volley->rehearsal;
    for (int32_t effort = 0; effort < SLICE_EFFORT && rehearsal->running;) {
        effort += rehearsal_step(rehearsal, buyer);
        if (rehearsal->running && battle_wave(&rehearsal->battle)->turns % WATCH_PERIOD == 0) {
            note_moments(volley);
            effort += WATCH_EFFORT;
        }
    }
    return !rehearsal->running;
}

static bool lead_has_shot(const Volley *volley)
{
    return volley->lead.tactics.shot_count > volley->base.tactics.shot_count;
}

/* A shot that does no harm is taken too, since it may take two to save a chest. */
static void judge_option(Volley *volley)
{
    const Rehearsal *rehearsal = &volley->rehearsal;
    int32_t cost = showing_cost(&rehearsal->showing), lead = showing_cost(&volley->lead.showing);
    if (cost < lead || (cost == lead && !lead_has_shot(volley)))
        volley->lead = (Attempt){rehearsal->terms.tactics, rehearsal->showing};
}

static void finish_round(Volley *volley, const Battle *battle)
{
    volley->done = !lead_has_shot(volley);
    if (volley->done)
        return;
    volley->base = volley->lead;
    if (attempt_price(battle, &volley->base) < attempt_price(battle, &volley->best))
        volley->best = volley->base;
    start_round(volley, battle);
}

bool volley_work(Volley *volley, Buyer *buyer, const Battle *battle)
{
    if (volley->done)
        return true;
    if (!(volley->option == NONE ? watch(volley, buyer)
                                 : rehearsal_work(&volley->rehearsal, buyer)))
        return false;
    if (volley->option != NONE)
        judge_option(volley);
    do
        volley->option++;
    while (volley->option < volley->option_count && volley->worths[volley->option] == 0);
    bool solved = lead_has_shot(volley) && volley->lead.showing.lost == 0;
    if (solved || volley->option == volley->option_count) {
        finish_round(volley, battle);
        return volley->done;
    }
    Tactics tactics = volley->base.tactics;
    tactics_add(&tactics, volley->options[volley->option]);
    rehearse(volley, battle, tactics);
    return false;
}

void volley_free(Volley *volley)
{
    rehearsal_free(&volley->rehearsal);
}
