/* A wave from its launch to its end. */
#include "battle/rules.h"

/* His kind is the crew's own, unless he came out of a keg. */
static int32_t landing_health(const Battle *battle, int32_t kind, const Crew *crew)
{
    int64_t health = (int64_t)pirate_info[kind].health * battle->waves.items[crew->wave].strength *
                     battle->setup.scale * (100 - crew->frailty) *
                     (battle->setup.level == LEVEL_EASY ? EASY_HEALTH_PERCENT : 100);
    return int_clamp((int32_t)(health / (100 * 100 * 100 * 100)), 1,
                     HEALTH_MAX / MATE_HEALTH_FACTOR);
}

int32_t crew_health(const Battle *battle, const Crew *crew)
{
    return landing_health(battle, crew->kind, crew);
}

Pirate *pirate_land(Battle *battle, int32_t kind, int32_t crew, Point at)
{
    int32_t index = battle->pirates.count;
    if (index == PIRATES_MAX)
        return NULL;
    /* No two start on the very same spot, or they could never part. */
    uint64_t jitter = hash_int((uint64_t)battle_wave(battle)->turns << 16, index);
    Point offset = {(int32_t)(jitter % (FINE / 2)) - FINE / 4,
                    (int32_t)((jitter >> 32) % (FINE / 2)) - FINE / 4};
    int32_t health = landing_health(battle, kind, &battle->crews.items[crew]);
    Pirate pirate = {.kind = kind,
                     .crew = crew,
                     .fine = point_add(tile_centre(at), offset),
                     .anchor = at,
                     .health = health,
                     .full_health = health};
    LIST_ADD(battle->pirates, pirate);
    return &battle->pirates.items[index];
}

static void pirate_promote(const Battle *battle, Pirate *pirate, const Crew *crew)
{
    if (battle_has_relic(battle, RELIC_BLACK_SPOT)) {
        pirate->state |= STATE_MATE;
        pirate->mark = BLACK_SPOT_TURNS;
    }
    if (battle_has_rule(battle, LEVEL_MATES) && crew->count > 1) {
        pirate->state |= STATE_MATE;
        pirate->health = pirate->full_health *= MATE_HEALTH_FACTOR;
    }
}

/* How many have landed before the wave has run for so many turns. */
static int32_t crew_ashore(const Crew *crew, int32_t turns)
{
    int32_t since = turns - 1 - crew->delay;
    if (since < 0)
        return 0;
    return since >= crew->span ? crew->count : 1 + since * (crew->count - 1) / crew->span;
}

void wave_land_crews(Battle *battle, Events *events)
{
    int32_t turns = battle_wave(battle)->turns, count;
    const Crew *crews = battle_crews(battle, battle->wave, &count);
    for (const Crew *crew = crews; crew < crews + count; crew++)
        for (int32_t i = crew_ashore(crew, turns), end = crew_ashore(crew, turns + 1); i < end;
             i++) {
            Pirate *pirate =
                pirate_land(battle, crew->kind, (int32_t)(crew - battle->crews.items), crew->from);
            if (pirate && i == 0) {
                pirate_promote(battle, pirate, crew);
                events_add(events, pirate_event(EVENT_BOAT, pirate, crew->count));
            }
        }
}

static int32_t interest_on(int32_t gold)
{
    return int_min(percent_of(gold, INTEREST_PERCENT), INTEREST_MAX);
}

static void income_pay(Battle *battle, Events *events)
{
    int32_t interest = interest_on(battle->gold);
    if (battle_has_relic(battle, RELIC_LEDGER))
        tally_add(&battle->gold, interest);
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

static void caches_dig(Battle *battle, Events *events)
{
    for (int32_t i = 0; i < battle->crews.count; i++) {
        Crew *crew = &battle->crews.items[i];
        Cache cache;
        if (crew->wave != battle->wave || !battle_cache(battle, crew->from, &cache))
            continue;
        tally_add(&battle->gold, cache.gold);
        battle->chests += cache.chests;
        battle->hoard += cache.chests;
        Event prize = place_event(EVENT_PRIZE, crew->from, cache.gold);
        prize.chests = cache.chests;
        events_add(events, prize);
        land_clear(battle, crew->from);
        /* Walling a guardian in does not get his prize for nothing: he comes round by sea. */
        if (crew_direction(battle, crew, false, crew->from) == NOWHERE)
            crew->from = battle->routes->docks[0];
    }
}

void wave_launch(Battle *battle, Events *events)
{
    battle->phase = PHASE_WAVE;
    battle->undos.count = 0;
    events_add(events, place_event(EVENT_WAVE_START, battle->routes->hoard, battle->wave + 1));
    income_pay(battle, events);
    caches_dig(battle, events);
    for (int32_t i = 0; i < battle->towers.count; i++)
        land_scout(battle, &battle->towers.items[i]);
}

static bool wave_is_spent(const Battle *battle)
{
    if (battle->pirates.count > 0)
        return false;
    int32_t count;
    const Crew *crews = battle_crews(battle, battle->wave, &count);
    for (int32_t i = 0; i < count; i++)
        if (crew_ashore(&crews[i], battle_wave(battle)->turns) < crews[i].count)
            return false;
    return true;
}

static void wave_end(Battle *battle, Events *events)
{
    battle->shells.count = 0;
    patches_clear(battle);
    chests_return(battle);
    for (int32_t i = 0; i < battle->towers.count; i++) {
        Tower *tower = &battle->towers.items[i];
        tower->wait = tower->stun = 0;
        tower->health = tower_full_health(tower);
    }
    events_add(events, place_event(EVENT_WAVE_END, battle->routes->hoard, battle->wave + 1));
    if (battle->wave + 1 == battle->waves.count) {
        battle->phase = PHASE_WON;
        events_add(events, place_event(EVENT_VICTORY, battle->routes->hoard, 0));
        return;
    }
    tally_add(&battle->gold, GOLD_WAVE_BONUS);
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
    } else if (wave_is_spent(battle)) {
        wave_end(battle, events);
    }
}
