#include "rules/wave.h"

#include "rules/caches.h"
#include "rules/charges.h"
#include "rules/chests.h"
#include "rules/defence.h"
#include "rules/figures.h"
#include "rules/ground.h"
#include "rules/hooks.h"
#include "rules/land.h"
#include "rules/landing.h"
#include "rules/tuning.h"

static void towers_earn(Battle *battle, int32_t unspent, Events *events)
{
    int32_t interest = int_min(percent_of(unspent, INTEREST_PERCENT), INTEREST_MAX);
    for (int32_t i = 0; i < battle->towers.count; i++) {
        const Tower *tower = &battle->towers.items[i];
        if (!(tower->figures.traits & TRAIT_EARNS))
            continue;
        int32_t gold =
            tower->figures.power + (tower->figures.traits & TRAIT_INVESTS ? interest : 0);
        tally_add(&battle->gold, gold);
        events_add(events, tower_event(EVENT_INCOME, tower, tower->at, gold));
    }
}

void wave_launch(Battle *battle, Events *events)
{
    int32_t unspent = battle->gold;
    battle->phase = PHASE_WAVE;
    battle->undos.count = 0;
    events_add(events, place_event(EVENT_WAVE_START, battle->routes->hoard, battle->wave + 1));
    REACT(battle, ON_LAUNCH, .events = events, .amount = unspent);
    towers_earn(battle, unspent, events);
    caches_dig(battle, events);
    for (int32_t i = 0; i < battle->towers.count; i++) {
        Tower *tower = &battle->towers.items[i];
        tower->damage_before = tower->damage;
        tower->kills_before = tower->kills;
        land_scout(battle, tower);
    }
}

static void barricades_mend(Battle *battle)
{
    for (int32_t i = 0; i < battle->breached.count; i++) {
        const Tower *barricade = &battle->breached.items[i];
        if (!battle_spot(battle, barricade->at)->tower && battle->towers.count < TOWERS_MAX)
            defence_insert(battle, battle->towers.count, *barricade);
    }
    battle->breached.count = 0;
}

static void towers_rest(Battle *battle)
{
    for (int32_t i = 0; i < battle->towers.count; i++) {
        Tower *tower = &battle->towers.items[i];
        tower->wait = tower->stun = tower->rallied = tower->drilling = tower->former_aim = 0;
        tower->health = tower_full_health(tower);
    }
}

static void wave_end(Battle *battle, Events *events)
{
    battle->shells.count = 0;
    charges_put_out(battle);
    ground_clear(battle);
    chests_return(battle);
    barricades_mend(battle);
    towers_rest(battle);
    battle->stale = true;
    events_add(events, place_event(EVENT_WAVE_END, battle->routes->hoard, battle->wave + 1));
    REACT(battle, ON_WAVE_END, .events = events);
    if (battle->wave + 1 == battle->waves.count) {
        battle->phase = PHASE_WON;
        events_add(events, place_event(EVENT_VICTORY, battle->routes->hoard, 0));
        return;
    }
    tally_add(&battle->gold, battle_stat(battle, STAT_WAVE_BONUS, GOLD_WAVE_BONUS));
    battle->wave++;
    battle->phase = PHASE_BUILD;
}

void wave_judge(Battle *battle, Events *events)
{
    if (battle->chests == 0) {
        Event defeat = place_event(EVENT_DEFEAT, battle->routes->hoard, 0);
        defeat.pirate = battle->culprit;
        events_add(events, defeat);
        battle->phase = PHASE_LOST;
    } else if (battle->pirates.count == 0 && crews_are_ashore(battle)) {
        wave_end(battle, events);
    }
}
