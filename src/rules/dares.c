#include "rules/dares.h"

#include "content/fleets.h"
#include "rules/manifest.h"
#include "rules/tuning.h"

/* The highest number among a wave's crews. */
static int32_t dares_in(const Battle *battle, int32_t wave)
{
    int32_t count, dares = 0;
    const Crew *crews = battle_crews(battle, wave, &count);
    for (int32_t i = 0; i < count; i++)
        dares = int_max(dares, crews[i].dare);
    return dares;
}

int32_t dares_taken(const Battle *battle)
{
    return dares_in(battle, battle->wave);
}

bool dare_is_taken(const Battle *battle)
{
    return dares_taken(battle) > (battle->wave > 0 ? dares_in(battle, battle->wave - 1) : 0);
}

static int32_t dare_count(const Battle *battle, const Dare *dare, int32_t wave)
{
    int32_t count;
    int64_t budget = 0;
    const Crew *crews = battle_crews(battle, wave, &count);
    for (const Crew *crew = crews; crew < crews + count; crew++)
        if (!crew->dare)
            budget += crew->count * pirate_info[crew->kind].spawn.cost * 100 /
                      elite_info[crew->elite].count;
    budget = budget * DARE_BUDGET_PERCENT / 100;
    return manifest_count(dare->kind, dare->elite,
                          budget < PIRATES_MAX ? (int32_t)budget : PIRATES_MAX);
}

static int32_t draw_kind(const Battle *battle, Rng *rng)
{
    uint32_t kinds = 0;
    for (int32_t kind = 0; kind < CAPTAIN_FIRST && battle->setup.fleet != NONE; kind++)
        if (fleet_has(battle->setup.fleet, kind) && pirate_kind_is_rank_and_file(kind))
            kinds |= 1U << kind;
    return kinds ? rng_bit(rng, kinds) : PIRATE_DECKHAND;
}

/* Each wave has its own on offer, so one that does not suit the defence can be waited out. */
Dare dare_next(const Battle *battle)
{
    Rng rng = rng_stream(hash_int(map_seed(battle_first_map(battle)), battle->wave), "dare");
    Dare dare = {.number = dares_taken(battle) + 1, .kind = draw_kind(battle, &rng)};
    dare.elite = rng_between(&rng, ELITE_NONE + 1, ELITE_COUNT - 1);
    dare.count = dare_count(battle, &dare, battle->wave);
    dare.last_count = dare_count(battle, &dare, battle->waves.count - 1);
    dare.waves = battle->waves.count - battle->wave;
    dare.health = 100;
    for (int32_t i = 0; i < dare.number; i++)
        dare.health = int_min(more_by(dare.health, DARE_HEALTH_STEP), 100 - FRAILTY_LEAST);
    dare.points = DARE_POINTS * dare.number * dare.waves;
    dare.gold = DARE_GOLD;
    dare.doubloons = DARE_DOUBLOONS + dare.waves;
    return dare;
}

/* They pay no bounty, or a strong defence would only gain by them. */
void dare_take(Battle *battle)
{
    Dare dare = dare_next(battle);
    Crew crew = {.elite = dare.elite, .poverty = 100, .dare = dare.number};
    crew.frailty = 100 - dare.health;
    crew.delay = LANDING_TURNS * (1 + dare.number % 3) / 4;
    for (crew.wave = battle->wave; crew.wave < battle->waves.count; crew.wave++) {
        crew.route = manifest_open_route(battle, crew.wave, crew.wave + dare.number);
        manifest_add(battle, crew, dare.kind, dare_count(battle, &dare, crew.wave));
    }
    battle->stale = true;
    tally_add(&battle->gold, dare.gold);
    stores_add(&battle->stores, (Stores){.doubloons = dare.doubloons});
}

void dare_withdraw(Battle *battle)
{
    int32_t number = dares_taken(battle);
    battle->stale = true;
    for (int32_t i = battle->crews.count - 1; number > 0 && i >= 0; i--)
        if (battle->crews.items[i].dare == number && battle->crews.items[i].wave >= battle->wave)
            LIST_REMOVE(battle->crews, i);
}

int32_t dares_points(const Battle *battle)
{
    int32_t points = 0;
    for (int32_t i = 0; i < battle->crews.count; i++)
        points += DARE_POINTS * battle->crews.items[i].dare;
    return points;
}
