#include "rules/chests.h"

#include "rules/hooks.h"
#include "rules/land.h"
#include "rules/tuning.h"

static void pirate_take(Battle *battle, Pirate *pirate, int32_t chests, Events *events)
{
    pirate->chests += chests;
    pirate->state |= STATE_HOMEWARD;
    if (chests == 0)
        return;
    events_add(events, pirate_event(EVENT_THEFT, pirate, chests));
    REACT(battle, ON_THEFT, .events = events, .pirate = pirate, .amount = chests);
}

static void pirate_gnaw(Battle *battle, Pirate *pirate, Events *events)
{
    int32_t gold = int_min(battle->gold, GOLD_GNAWED);
    battle->gold -= gold;
    tally_add(&battle_wave(battle)->gnawed, gold);
    events_add(events, pirate_event(EVENT_GNAW, pirate, gold));
    pirate->health = 0;
}

static void pirate_raid_hoard(Battle *battle, Pirate *pirate, Events *events)
{
    Wave *wave = battle_wave(battle);
    Crew *crew = &battle->crews.items[pirate->crew];
    tally_add(&wave->reached, 1);
    tally_add(&wave->reached_health, pirate->health);
    tally_add(&crew->reached, crew->kind == pirate->kind);
    REACT(battle, ON_HOARD, .events = events, .pirate = pirate);
    if (pirate->health == 0)
        return;
    if (pirate_has(battle, pirate, HABIT_GNAWS)) {
        pirate_gnaw(battle, pirate, events);
        return;
    }
    int32_t chests = int_min(battle->hoard, pirate_info[pirate->kind].carries);
    battle->hoard -= chests;
    pirate_take(battle, pirate, chests, events);
}

static void pirate_sail(Battle *battle, Pirate *pirate, Events *events)
{
    pirate->health = 0;
    if (pirate->chests == 0)
        return;
    battle->chests -= pirate->chests;
    battle->culprit = pirate->kind;
    tally_add(&battle_wave(battle)->lost, pirate->chests);
    events_add(events, pirate_event(EVENT_LOSS, pirate, pirate->chests));
    REACT(battle, ON_LOSS, .events = events, .pirate = pirate, .amount = pirate->chests);
    pirate->chests = 0;
}

void pirate_arrive(Battle *battle, Pirate *pirate, Events *events)
{
    if (pirate->state & STATE_HOMEWARD)
        pirate_sail(battle, pirate, events);
    else
        pirate_raid_hoard(battle, pirate, events);
}

void pirate_snatch(Battle *battle, Pirate *pirate, Events *events)
{
    int32_t room = pirate_info[pirate->kind].carries - pirate->chests, taken = 0;
    if (room <= 0 || pirate_is(pirate, STATUS_PANIC))
        return;
    bool more = false;
    for (int32_t i = battle->dropped.count - 1; i >= 0; i--) {
        if (!point_equal(battle->dropped.items[i], pirate->anchor))
            continue;
        if (taken == room) {
            more = true;
            break;
        }
        LIST_REMOVE(battle->dropped, i);
        taken++;
    }
    if (!more)
        battle_spot(battle, pirate->anchor)->flags &= (uint16_t)~SPOT_CHEST;
    pirate_take(battle, pirate, taken, events);
}

void pirate_drop_chests(Battle *battle, Pirate *pirate, Events *events)
{
    if (pirate->chests == 0)
        return;
    Event drop = pirate_event(EVENT_DROP, pirate, pirate->chests);
    drop.at = battle->routes->hoard;
    if (!MODIFIED(battle, STAT_CHEST_RECALL, false, .pirate = pirate))
        land_nearest_lane(battle, pirate_tile(pirate), MAP_PLAY_SIDE_MAX, &drop.at);
    events_add(events, drop);
    if (point_equal(drop.at, battle->routes->hoard)) {
        battle->hoard += pirate->chests;
    } else {
        for (int32_t i = 0; i < pirate->chests; i++)
            LIST_ADD(battle->dropped, drop.at);
        battle_spot(battle, drop.at)->flags |= SPOT_CHEST;
    }
    pirate->chests = 0;
}

void chests_return(Battle *battle)
{
    for (int32_t i = 0; i < battle->dropped.count; i++)
        battle_spot(battle, battle->dropped.items[i])->flags &= (uint16_t)~SPOT_CHEST;
    battle->dropped.count = 0;
    battle->hoard = battle->chests;
}
