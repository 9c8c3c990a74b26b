#include "rules/caches.h"

#include "rules/hooks.h"
#include "rules/land.h"
#include "rules/terrain.h"
#include "rules/tuning.h"
#include "rules/ways.h"

/* The last guardian's caches give back a lost chest. */
enum { CHEST_GUARDIAN = GUARDIAN_FIRST + GUARDIAN_COUNT - 1 };

/* The index of the crew that digging this cache will wake, or NONE. */
static int32_t guardian_crew(const Battle *battle, Point at)
{
    for (int32_t i = 0; i < battle->crews.count; i++) {
        const Crew *crew = &battle->crews.items[i];
        if (crew->wave == battle->wave && crew->route == NONE && point_equal(crew->from, at))
            return i;
    }
    return NONE;
}

/* The lost chests that are left for a cache, once those ordered dug before it have had theirs. */
static int32_t chests_buried(const Battle *battle, Point at)
{
    int32_t count, chests = CHESTS_MAX - battle->chests;
    const Crew *crews = battle_crews(battle, battle->wave, &count);
    for (const Crew *crew = crews; crew < crews + count && !point_equal(crew->from, at); crew++)
        chests -= crew->kind == CHEST_GUARDIAN && map_tile(&battle->map, crew->from) == TILE_CACHE;
    return chests;
}

bool battle_cache(const Battle *battle, Point at, Cache *cache)
{
    if (map_tile(&battle->map, at) != TILE_CACHE)
        return false;
    Point lane;
    int32_t tiles = CACHE_TILES_MAX;
    /* From the lane as it began, or a bend would change the prize once its guardian was set. */
    if (lane_nearest(battle_first_map(battle), at, CACHE_TILES_MAX, &lane))
        tiles = point_chebyshev(at, lane);
    int32_t rank = int_clamp((tiles - 3) / CACHE_TILES_PER_GUARDIAN, 0, GUARDIAN_COUNT - 1);
    int32_t guardian = GUARDIAN_FIRST + rank;
    int32_t pay = battle_stat(battle, STAT_CACHE_PAY, 100);
    *cache = (Cache){
        .gold = percent_of(CACHE_GOLD + CACHE_GOLD_PER_TILE * tiles, pay),
        .doubloons =
            int_min(percent_of(int_max(tiles / CACHE_TILES_PER_DOUBLOON, 1), pay), DOUBLOONS_MAX),
        .chests = guardian == CHEST_GUARDIAN && chests_buried(battle, at) > 0,
        .guardian = guardian,
        .digging = guardian_crew(battle, at) != NONE,
    };
    return true;
}

void cache_order_dig(Battle *battle, Point at)
{
    Cache cache;
    if (!battle_cache(battle, at, &cache))
        return;
    battle_add_crew(
        battle,
        (Crew){
            .wave = battle->wave, .kind = cache.guardian, .count = 1, .route = NONE, .from = at});
}

void cache_cancel_dig(Battle *battle, Point at)
{
    int32_t crew = guardian_crew(battle, at);
    if (crew != NONE)
        LIST_REMOVE(battle->crews, crew);
}

void caches_dig(Battle *battle, Events *events)
{
    for (int32_t i = 0; i < battle->crews.count; i++) {
        Crew *crew = &battle->crews.items[i];
        Cache cache;
        if (crew->wave != battle->wave || !battle_cache(battle, crew->from, &cache))
            continue;
        tally_add(&battle->gold, cache.gold);
        stores_add(&battle->stores, (Stores){.doubloons = cache.doubloons});
        battle->chests += cache.chests;
        battle->hoard += cache.chests;
        Event prize = place_event(EVENT_PRIZE, crew->from, cache.gold);
        prize.chests = cache.chests;
        prize.doubloons = cache.doubloons;
        events_add(events, prize);
        terrain_scar(battle, (Scar){.kind = SCAR_CLEARED, .at = crew->from});
        /* Walling a guardian in does not get his prize for nothing: he comes round by sea. */
        if (crew_direction(battle, crew, false, crew->from) == NOWHERE)
            crew->from = battle->routes->docks[0];
    }
}
