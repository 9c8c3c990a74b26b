#include "rules/spades.h"

#include "rules/land.h"
#include "rules/sites.h"
#include "rules/terrain.h"
#include "rules/tuning.h"

static bool bend_check(const Battle *battle, Point middle, Direction side, Error *error)
{
    if (!bend_fits(&battle->map, middle, side, error))
        return false;
    for (int32_t i = 0; i < battle->charges.count; i++)
        if (point_equal(battle->charges.items[i].at, middle))
            return FAIL(error, "A keg lies in the way of that bend.");
    bool built = battle_tower_at(battle, middle);
    for (int32_t nth = 0; nth < BEND_TILES; nth++)
        built |= battle_tower_at(battle, bend_tile(middle, side, nth)) != NULL;
    return !built || FAIL(error, "Something is built in the way of that bend.");
}

/* The reason that is given is of a side with a straight beside it, if there is one. */
static bool bend_plan(const Battle *battle, Point at, Scar *scar, Error *error)
{
    const Map *map = &battle->map;
    bool on_lane = tile_is_lane(map_tile(map, at));
    error_set(error, "A bend starts beside a straight of three tiles of narrow lane.");
    for (Direction side = 0; side < (Direction)DIRECTIONS_STRAIGHT; side++) {
        Point middle = on_lane ? at : point_stride(at, side, -1);
        if (!lane_is_straight(map, middle, side) || !bend_check(battle, middle, side, error))
            continue;
        *scar = (Scar){SCAR_BENT, middle, .side = (int32_t)side};
        return true;
    }
    return false;
}

static bool mound_check(const Battle *battle, Point at, Error *error)
{
    Tile tile = map_tile(&battle->map, at);
    if (tile == TILE_PEAK)
        return FAIL(error, "A peak can be raised no higher.");
    if (tile == TILE_SHALLOWS && battle_tower_at(battle, at))
        return FAIL(error, "Something is moored there.");
    return tile == TILE_SHALLOWS || tile_is_buildable(tile) ||
           FAIL(error, "A mound goes on open ground or in the shallows, not on the %s.",
                tile_info[tile].name);
}

bool spade_plan(const Battle *battle, ScarKind kind, Point at, Scar *scar, Error *error)
{
    if (!site_is_seen(battle, at, error))
        return false;
    if (point_chebyshev(at, battle->routes->hoard) <= VAULT_TILES)
        return FAIL(error, "No spade bites on the vault, within five tiles of the hoard.");
    if (kind == SCAR_BENT)
        return bend_plan(battle, at, scar, error);
    *scar = (Scar){.kind = (int32_t)kind, .at = at};
    if (kind == SCAR_MOUNDED)
        return mound_check(battle, at, error);
    return tile_is_obstacle(map_tile(&battle->map, at)) ||
           FAIL(error, "There is no jungle or rock there to clear.");
}

void spade_spend(Battle *battle, Scar scar)
{
    battle->stores.spades--;
    terrain_scar(battle, scar);
    battle->stale = true;
}

void spade_undo(Battle *battle)
{
    int32_t last = battle->scars.count - 1;
    if (last < 0 || !scar_is_spadework(&battle->scars.items[last]))
        return;
    battle->scars.count--;
    stores_add(&battle->stores, (Stores){.spades = 1});
    land_derive(battle);
    battle->stale = true;
}

int32_t spades_spent(const Battle *battle)
{
    int32_t spent = 0;
    for (int32_t i = 0; i < battle->scars.count; i++)
        spent += scar_is_spadework(&battle->scars.items[i]);
    return spent;
}
