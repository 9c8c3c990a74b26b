#include "rules/terrain.h"

#include "base/hash.h"

void terrain_reset(Battle *battle)
{
    const Arena *arena = battle->arena;
    if (battle->land_key == 0)
        return;
    memcpy(battle->map.tiles, arena->map.tiles, map_area(&arena->map));
    memcpy(battle->map.marks, arena->map.marks, map_area(&arena->map));
    memcpy(battle->heights, arena->heights, map_area(&arena->map));
    battle->land_key = battle->lane_key = 0;
}

/* Each key is a hash of the changes so far, and 0 while there has been none. */
static void tile_change(Battle *battle, Point at, Tile tile, int32_t height)
{
    int32_t index = map_index(&battle->map, at);
    battle->land_key =
        hash_int(hash_int(hash_int(battle->land_key + HASH_START, index), (int32_t)tile), height);
    if (tile_is_lane(tile) != tile_is_lane(map_tile(&battle->map, at)))
        battle->lane_key = hash_int(battle->lane_key + HASH_START, index);
    map_set_tile(&battle->map, at, tile);
    battle->heights[index] = (uint8_t)height;
}

static void make_ground(Battle *battle, Point at, int32_t height)
{
    height = int_clamp(height, 1, HEIGHT_MAX);
    tile_change(battle, at, tile_of_height(height), height);
}

bool lane_is_straight(const Map *map, Point middle, Direction side)
{
    for (int32_t nth = 0; nth < BEND_TILES; nth++)
        if (map_tile(map, point_stride(middle, direction_turn(side, 1), nth - 1)) != TILE_LANE)
            return false;
    return !tile_is_lane(map_tile(map, point_step(middle, side))) &&
           !tile_is_lane(map_tile(map, point_stride(middle, side, -1)));
}

static bool bend_touches_lane(const Map *map, Point middle, Direction side)
{
    for (int32_t out = 0; out < 2; out++)
        for (int32_t nth = -1; nth <= BEND_TILES; nth++)
            if (tile_is_lane(map_tile(map, point_stride(bend_tile(middle, side, nth), side, out))))
                return true;
    return false;
}

bool bend_fits(const Map *map, Point middle, Direction side, Error *error)
{
    if (!lane_is_straight(map, middle, side))
        return FAIL(error, "A bend needs a straight of three tiles of narrow lane.");
    if (bend_touches_lane(map, middle, side))
        return FAIL(error, "That bend would touch another lane.");
    for (int32_t nth = 0; nth < BEND_TILES; nth++) {
        Tile tile = map_tile(map, bend_tile(middle, side, nth));
        if (!tile_is_buildable(tile) && tile != TILE_JUNGLE)
            return FAIL(error, "A bend cannot go through the %s.", tile_info[tile].name);
    }
    return true;
}

/* The new lane is level with the old, and the spoil is heaped where the middle was. */
static bool bend(Battle *battle, Point middle, Direction side)
{
    if (!bend_fits(&battle->map, middle, side, NULL))
        return false;
    Spot *heap = battle_spot(battle, middle);
    int32_t spoil =
        int_max(battle_height(battle, point_step(middle, side)), battle_height(battle, middle) + 1);
    for (int32_t nth = 0; nth < BEND_TILES; nth++) {
        Point at = bend_tile(middle, side, nth);
        tile_change(battle, at, TILE_LANE, battle_height(battle, point_stride(at, side, -1)));
        battle_spot(battle, at)->flags |= SPOT_DUG | SPOT_SEEN | (heap->flags & SPOT_ROUTE);
    }
    make_ground(battle, middle, spoil);
    heap->flags = (uint16_t)((heap->flags & ~SPOT_ROUTE) | SPOT_DUG);
    return true;
}

static bool mound(Battle *battle, Point at)
{
    Tile tile = map_tile(&battle->map, at);
    if (tile != TILE_SHALLOWS && (!tile_is_buildable(tile) || tile == TILE_PEAK))
        return false;
    make_ground(battle, at, battle_height(battle, at) + 1);
    battle_spot(battle, at)->flags |= SPOT_DUG;
    return true;
}

static bool fell(Battle *battle, Point centre)
{
    bool felled = false;
    Rect box = felling_bounds(centre);
    FOR_EACH_POINT(at, box) {
        if (!tile_is_obstacle(map_tile(&battle->map, at)))
            continue;
        make_ground(battle, at, battle_height(battle, at));
        battle_spot(battle, at)->flags |= SPOT_DUG | SPOT_SEEN;
        felled = true;
    }
    return felled;
}

static void sink(Battle *battle, Point centre, int32_t range)
{
    Rect box = range_bounds(centre, range, battle->map.width, battle->map.height);
    FOR_EACH_POINT(at, box) {
        Tile tile = map_tile(&battle->map, at);
        if (in_range(centre, at, range) && battle_height(battle, at) > 1)
            tile_change(battle, at, tile_is_buildable(tile) ? TILE_BEACH : tile, 1);
    }
}

bool terrain_change(Battle *battle, const Scar *scar)
{
    Tile tile = map_tile(&battle->map, scar->at);
    if (scar->kind == SCAR_BENT)
        return bend(battle, scar->at, (Direction)scar->side);
    if (scar->kind == SCAR_MOUNDED)
        return mound(battle, scar->at);
    if (scar->kind == SCAR_FELLED)
        return fell(battle, scar->at);
    if (scar->kind == SCAR_SUNK)
        sink(battle, scar->at, scar->range);
    else if (scar->kind == SCAR_CLEARED && (tile == TILE_JUNGLE || tile == TILE_CACHE))
        make_ground(battle, scar->at, battle_height(battle, scar->at));
    else if (scar->kind == SCAR_GROWN && tile_is_buildable(tile))
        tile_change(battle, scar->at, TILE_JUNGLE, battle_height(battle, scar->at));
    else
        return false;
    return true;
}

void terrain_scar(Battle *battle, Scar scar)
{
    if (terrain_change(battle, &scar))
        LIST_ADD(battle->scars, scar);
}

/* A landslide flattens a mound, and so does a bend that is dug through it. */
static bool scar_levels(const Scar *scar, Point at)
{
    for (int32_t nth = 0; scar->kind == SCAR_BENT && nth < BEND_TILES; nth++)
        if (point_equal(bend_tile(scar->at, (Direction)scar->side, nth), at))
            return true;
    return scar->kind == SCAR_SUNK && in_range(scar->at, at, scar->range);
}

int32_t terrain_mounds(const Battle *battle, Point at)
{
    if (!battle_spot_has(battle, at, SPOT_DUG))
        return 0;
    int32_t mounds = 0;
    for (int32_t i = 0; i < battle->scars.count; i++) {
        const Scar *scar = &battle->scars.items[i];
        mounds += scar->kind == SCAR_MOUNDED && point_equal(scar->at, at);
        mounds = scar_levels(scar, at) ? 0 : mounds;
    }
    return mounds;
}
