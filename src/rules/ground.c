#include "rules/ground.h"

#include "rules/terrain.h"
#include "rules/tuning.h"

/* The tile's patch, which is added if it has none. */
static Patch *patch_at(Battle *battle, Point at)
{
    if (battle_spot_has(battle, at, SPOT_TAR | SPOT_FIRE))
        for (int32_t i = battle->patches.count - 1; i >= 0; i--)
            if (point_equal(battle->patches.items[i].at, at))
                return &battle->patches.items[i];
    LIST_ADD(battle->patches, ((Patch){.at = at}));
    return &battle->patches.items[battle->patches.count - 1];
}

void ground_tar(Battle *battle, Point at, int32_t turns)
{
    Patch *patch = patch_at(battle, at);
    if (patch->kind == PATCH_FIRE)
        return;
    patch->left = int_max(patch->left, turns);
    battle_spot(battle, at)->flags |= SPOT_TAR;
}

void ground_ignite(Battle *battle, Point at, Flame flame, bool bare, Events *events)
{
    bool tar = battle_spot_has(battle, at, SPOT_TAR);
    bool fuel = tar || (map_tile(&battle->map, at) == TILE_JUNGLE && !battle_tower_at(battle, at));
    if (!(fuel || bare) || battle_spot_has(battle, at, SPOT_FIRE))
        return;
    Patch *patch = patch_at(battle, at);
    *patch = (Patch){PATCH_FIRE, at, FIRE_TURNS, flame.heat, flame.owner};
    Spot *spot = battle_spot(battle, at);
    spot->flags = (uint16_t)((spot->flags & ~SPOT_TAR) | SPOT_FIRE);
    events_add(events, place_event(EVENT_FIRE, at, 0));
}

static void patch_catch(const Battle *battle, const Patch *patch)
{
    const Crowd *crowd = &battle->arena->crowd;
    const Bucket *bucket = crowd_bucket(crowd, patch->at);
    for (int32_t i = 0; bucket && i < bucket->count; i++) {
        Pirate *pirate = &battle->pirates.items[crowd->members.items[bucket->first + i].pirate];
        if (pirate_flies(pirate))
            continue;
        if (patch->kind == PATCH_FIRE)
            pirate_ignite(pirate, (Flame){FIRE_TURNS, patch->heat, patch->owner});
        else
            pirate_afflict(battle, pirate, STATUS_SLOW, BEAT);
    }
}

/* One that was lit in this turn waits, or fire would run faster the way that the tar was laid. */
static bool patch_spreads(const Patch *patch)
{
    return patch->kind == PATCH_FIRE && patch->left > 0 && patch->left < FIRE_TURNS;
}

static void patch_spread(Battle *battle, Patch patch, Events *events)
{
    Flame flame = {FIRE_TURNS, patch.heat, patch.owner};
    for (Direction side = 0; side < (Direction)DIRECTIONS_STRAIGHT; side++)
        ground_ignite(battle, point_step(patch.at, side), flame, false, events);
}

static void patch_unflag(Battle *battle, const Patch *patch)
{
    battle_spot(battle, patch->at)->flags &= (uint16_t) ~(SPOT_TAR | SPOT_FIRE);
}

static bool patch_is_blaze(const Battle *battle, const Patch *patch)
{
    return patch->kind == PATCH_FIRE && map_tile(&battle->map, patch->at) == TILE_JUNGLE;
}

void ground_act(Battle *battle, Events *events)
{
    for (int32_t i = 0, end = battle_on_beat(battle) ? battle->patches.count : 0; i < end; i++)
        if (patch_spreads(&battle->patches.items[i]))
            patch_spread(battle, battle->patches.items[i], events);
    int32_t kept = 0;
    for (int32_t i = 0; i < battle->patches.count; i++) {
        Patch patch = battle->patches.items[i];
        patch_catch(battle, &patch);
        patch.left -= patch.left > 0;
        if (patch.left > 0 || patch_is_blaze(battle, &patch))
            battle->patches.items[kept++] = patch;
        else
            patch_unflag(battle, &patch);
    }
    battle->patches.count = kept;
}

void ground_clear(Battle *battle)
{
    for (int32_t i = 0; i < battle->patches.count; i++) {
        const Patch *patch = &battle->patches.items[i];
        patch_unflag(battle, patch);
        if (patch_is_blaze(battle, patch) && !battle_tower_at(battle, patch->at))
            terrain_scar(battle, (Scar){.kind = SCAR_CLEARED, .at = patch->at});
    }
    battle->patches.count = 0;
}
