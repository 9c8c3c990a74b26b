#include "rules/sites.h"

#include "rules/cuts.h"
#include "rules/hooks.h"
#include "rules/land.h"
#include "rules/tuning.h"

static bool footing_check(const Battle *battle, int32_t kind, Point at, Error *error)
{
    Tile tile = map_tile(&battle->map, at);
    if (tower_info[kind].footing == FOOTING_LANE)
        return tile == TILE_LANE || FAIL(error, "A barricade goes on the lane, and not on a ford.");
    bool afloat = tower_info[kind].footing == FOOTING_SHALLOWS;
    bool usual = afloat ? tile == TILE_SHALLOWS : tile_is_buildable(tile);
    if (MODIFIED(battle, STAT_FOOTING, usual, .kind = kind, .at = at))
        return true;
    if (afloat)
        return FAIL(error, "That is built in the shallows (~).");
    if (tile == TILE_CACHE)
        return FAIL(error, "Dig the cache before you build on it.");
    return FAIL(error, "Towers go on open ground, not on the %s.", tile_info[tile].name);
}

static bool is_trodden(const Battle *battle, Point at)
{
    for (int32_t i = 0; i < battle->pirates.count; i++) {
        const Pirate *pirate = &battle->pirates.items[i];
        if (!pirate_flies(pirate) &&
            (point_equal(pirate->anchor, at) || point_equal(pirate_tile(pirate), at)))
            return true;
    }
    return false;
}

/* Marines need a lane to hold. A still is kept near one so that it costs a useful site. */
static bool needs_lane(int32_t kind)
{
    const TowerFigures *figures = &tower_info[kind].grades[GRADE_FIRST].figures;
    return figures->attack == ATTACK_MARINES || (figures->traits & TRAIT_EARNS);
}

static bool is_over_vault(const Battle *battle, int32_t kind, Point at)
{
    return kind != TOWER_BARRICADE && point_chebyshev(at, battle->routes->hoard) <= VAULT_TILES;
}

/* Every route passes the hoard, so with no limit the whole defence would be built round it. */
static bool vault_is_full(const Battle *battle)
{
    int32_t towers = 0;
    for (int32_t i = 0; i < battle->towers.count; i++)
        towers += is_over_vault(battle, battle->towers.items[i].kind, battle->towers.items[i].at);
    return towers >= VAULT_TOWERS;
}

bool site_is_seen(const Battle *battle, Point at, Error *error)
{
    if (!map_contains(&battle->map, at))
        return FAIL(error, "%d,%d is off the map.", at.x, at.y);
    return battle_spot_has(battle, at, SPOT_SEEN) ||
           FAIL(error, "That is in the fog. A tower nearby lifts it at the next launch.");
}

bool site_can_be_blocked(const Battle *battle, Point at)
{
    return map_contains(&battle->map, at) && !battle_tower_at(battle, at) &&
           !is_trodden(battle, at) && !site_cuts_off(battle, at) && !site_walls_in(battle, at);
}

bool site_check(const Battle *battle, int32_t kind, Point at, Error *error)
{
    if (!site_is_seen(battle, at, error) || !footing_check(battle, kind, at, error))
        return false;
    if (battle_spot(battle, at)->tower)
        return FAIL(error, "Something is built there already.");
    if (point_chebyshev(at, battle->routes->hoard) <= HOARD_CLEARANCE)
        return FAIL(error, "Nothing is built within two tiles of the hoard.");
    if (is_over_vault(battle, kind, at) && vault_is_full(battle))
        return FAIL(error, "The vault bears only three towers within five tiles of the hoard.");
    Point lane;
    if (needs_lane(kind) && !land_nearest_lane(battle, at, LANESIDE_TILES, &lane))
        return FAIL(error, "That must stand within two tiles of a lane.");
    if (battle_spot_has(battle, at, SPOT_FIRE))
        return FAIL(error, "That ground is on fire.");
    if (is_trodden(battle, at))
        return FAIL(error, "A pirate is in the way.");
    if (kind != TOWER_BARRICADE && site_cuts_off(battle, at))
        return FAIL(error, "That would cut a dock off from the hoard.");
    if (kind != TOWER_BARRICADE && site_walls_in(battle, at))
        return FAIL(error, "That would wall a pirate in.");
    return true;
}
