#include "rules/chests.h"

#include "rules/hooks.h"
#include "rules/land.h"
#include "rules/tuning.h"

static int32_t pirate_carries(const Battle *battle, const Pirate *pirate)
{
    int32_t usual = pirate_info[pirate->kind].carries;
    if (usual == 0)
        return 0;
    return MODIFIED(battle, STAT_CARRIES, usual + elite_info[pirate->elite].carries,
                    .pirate = pirate);
}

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
    if (pirate_has(pirate, HABIT_GNAWS)) {
        pirate_gnaw(battle, pirate, events);
        return;
    }
    int32_t chests = int_min(battle->hoard, pirate_carries(battle, pirate));
    battle->hoard -= chests;
    pirate_take(battle, pirate, chests, events);
}

static void chests_gather(Battle *battle)
{
    for (int32_t i = 0; i < battle->dropped.count; i++)
        battle_spot(battle, battle->dropped.items[i])->flags &= (uint16_t)~SPOT_CHEST;
    battle->dropped.count = 0;
}

static void pirate_plunder(Battle *battle, Pirate *pirate)
{
    chests_gather(battle);
    for (int32_t i = 0; i < battle->pirates.count; i++)
        battle->pirates.items[i].chests = 0;
    battle->hoard = 0;
    pirate->chests = battle->chests;
}

static void pirate_sail(Battle *battle, Pirate *pirate, Events *events)
{
    if (pirate_has(pirate, HABIT_PLUNDERS))
        pirate_plunder(battle, pirate);
    if (pirate->chests > 0) {
        battle->chests -= pirate->chests;
        battle->culprit = pirate->kind;
        tally_add(&battle_wave(battle)->lost, pirate->chests);
        events_add(events, pirate_event(EVENT_LOSS, pirate, pirate->chests));
        REACT(battle, ON_LOSS, .events = events, .pirate = pirate, .amount = pirate->chests);
    }
    pirate->health = pirate->chests = 0;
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
    int32_t room = pirate_carries(battle, pirate) - pirate->chests, taken = 0;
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

static void pirate_drop_at(Battle *battle, Pirate *pirate, Point at, Events *events)
{
    Event drop = pirate_event(EVENT_DROP, pirate, pirate->chests);
    drop.at = at;
    events_add(events, drop);
    if (point_equal(at, battle->routes->hoard)) {
        battle->hoard += pirate->chests;
    } else {
        for (int32_t i = 0; i < pirate->chests; i++)
            LIST_ADD(battle->dropped, at);
        battle_spot(battle, at)->flags |= SPOT_CHEST;
    }
    pirate->chests = 0;
}

void pirate_drop_chests(Battle *battle, Pirate *pirate, Events *events)
{
    if (pirate->chests == 0)
        return;
    Point at = battle->routes->hoard;
    if (!MODIFIED(battle, STAT_CHEST_RECALL, false, .pirate = pirate))
        land_nearest_lane(battle, pirate_tile(pirate), MAP_PLAY_SIDE_MAX, &at);
    pirate_drop_at(battle, pirate, at, events);
}

void pirate_return_chests(Battle *battle, Pirate *pirate, Events *events)
{
    if (pirate->chests > 0 && !pirate_has(pirate, HABIT_PLUNDERS))
        pirate_drop_at(battle, pirate, battle->routes->hoard, events);
}

void chests_return_near(Battle *battle, Point centre, int32_t range)
{
    for (int32_t i = battle->dropped.count - 1; i >= 0; i--) {
        Point at = battle->dropped.items[i];
        if (!in_range(centre, at, range))
            continue;
        battle_spot(battle, at)->flags &= (uint16_t)~SPOT_CHEST;
        LIST_REMOVE(battle->dropped, i);
        battle->hoard++;
    }
}

void chests_return(Battle *battle)
{
    chests_gather(battle);
    battle->hoard = battle->chests;
}
