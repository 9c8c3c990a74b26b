#include "rules/landing.h"

#include "base/hash.h"
#include "rules/hooks.h"

/* One who came out of a keg, or whom a boss called up, has none of his crew's peculiarities. */
static int32_t landing_health(const Battle *battle, int32_t kind, const Crew *crew)
{
    int32_t percent = MODIFIED(battle, STAT_HEALTH, 100, .kind = kind);
    if (kind == crew->kind)
        percent = percent_of(percent * (100 - crew->frailty), elite_info[crew->elite].health);
    else
        percent *= 100;
    int64_t health = (int64_t)pirate_info[kind].health * battle->waves.items[crew->wave].strength *
                     percent / (100 * 100);
    health = health * battle->setup.scale / (100 * 100);
    return health < HEALTH_MAX ? int_max((int32_t)health, 1) : HEALTH_MAX;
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
    const Crew *own = &battle->crews.items[crew];
    int32_t health = landing_health(battle, kind, own);
    Pirate pirate = {.kind = kind,
                     .crew = crew,
                     .fine = point_add(tile_centre(at), offset),
                     .anchor = at,
                     .health = health,
                     .full_health = health,
                     .elite = kind == own->kind ? own->elite : ELITE_NONE};
    LIST_ADD(battle->pirates, pirate);
    return &battle->pirates.items[index];
}

void pirate_let_out(Battle *battle, const Pirate *from, int32_t kind, int32_t count)
{
    Pirate source = *from;
    for (int32_t i = 0; i < count; i++) {
        Pirate *pirate = pirate_land(battle, kind, source.crew, source.anchor);
        if (pirate)
            pirate->state = source.state & STATE_HOMEWARD;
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

static void crew_land_one(Battle *battle, const Crew *crew, int32_t ashore, Events *events)
{
    int32_t index = (int32_t)(crew - battle->crews.items);
    Pirate *pirate = pirate_land(battle, crew->kind, index, crew->from);
    if (!pirate)
        return;
    if (ashore == 0)
        events_add(events, pirate_event(EVENT_BOAT, pirate, crew->count));
    REACT(battle, ON_LAND, .events = events, .pirate = pirate, .amount = ashore);
}

void crews_land(Battle *battle, Events *events)
{
    int32_t turns = battle_wave(battle)->turns, count;
    const Crew *crews = battle_crews(battle, battle->wave, &count);
    for (const Crew *crew = crews; crew < crews + count; crew++)
        for (int32_t i = crew_ashore(crew, turns), end = crew_ashore(crew, turns + 1); i < end; i++)
            crew_land_one(battle, crew, i, events);
}

bool crews_are_ashore(const Battle *battle)
{
    int32_t count;
    const Crew *crews = battle_crews(battle, battle->wave, &count);
    for (int32_t i = 0; i < count; i++)
        if (crew_ashore(&crews[i], battle_wave(battle)->turns) < crews[i].count)
            return false;
    return true;
}
