#include "cli/plain/stops.h"

#include "battle/query.h"
#include "match/tempo.h"

static bool thief_is_escaping(const Battle *battle)
{
    return battle_tempo(battle) == TEMPO_SLOW;
}

static bool boss_winds_up(const Battle *battle)
{
    const Pirate *boss = battle_boss(battle);
    return boss && boss_warning(boss) != PLOY_NONE;
}

static bool boss_is_warded(const Battle *battle)
{
    const Pirate *boss = battle_boss(battle);
    return boss && pirate_is(boss, STATUS_WARD);
}

static bool chest_is_out(const Battle *battle)
{
    return battle->hoard < battle->chests;
}

/* Each holds for a while, so that ten thefts in a row are one stop and not ten. */
static const Stop stops[] = {
    {"escape", "A thief is near his boat", thief_is_escaping},
    {"windup", "A boss is about to strike", boss_winds_up},
    {"ward", "A boss is warded, until powder hits him", boss_is_warded},
    {"theft", "A chest has left the hoard", chest_is_out},
    {"ashore", "Every crew is ashore", crews_are_ashore},
};

uint32_t stops_of(const Battle *battle)
{
    uint32_t bits = 0;
    for (int32_t i = 0; i < COUNT_OF(stops) && battle->phase == PHASE_WAVE; i++)
        bits |= (uint32_t)stops[i].holds(battle) << i;
    return bits;
}

const Stop *stop_reached(uint32_t before, uint32_t now)
{
    return now & ~before ? &stops[__builtin_ctz(now & ~before)] : NULL;
}
