/* The part of a battle that its copies share. */
#include "battle/arena.h"

#include "base/mem.h"
#include "map/faults.h"
#include "map/heights.h"
#include "map/sight.h"

static bool is_open_lane(const Map *map, const Route *route, Point at)
{
    Tile tile = map_tile(map, at);
    return tile_is_lane(tile) && (tile != TILE_FORD || route->fords);
}

/* A diagonal step counts if it only cuts a corner of the lane. */
static bool route_keeps_to_lane(const Map *map, const Route *route)
{
    for (int32_t i = 1; i < route->length; i++) {
        Point from = route->tiles[i - 1], to = route->tiles[i];
        bool joined = is_open_lane(map, route, (Point){from.x, to.y}) ||
                      is_open_lane(map, route, (Point){to.x, from.y});
        if (!joined || !is_open_lane(map, route, to))
            return false;
    }
    return true;
}

Arena *arena_new(const Map *map, Error *error)
{
    if (!map_playable(map, error))
        return NULL;
    Routes routes = routes_find(map);
    Arena *arena = mem_zeroed(1, sizeof *arena);
    arena->map = map_clone(map);
    arena->tiles_hash = hash_bytes(HASH_START, map->tiles, map_area(map));
    arena->heights = heights_derive(map);
    arena->routes = routes;
    arena->keeps_to_lane = true;
    for (int32_t i = 0; i < routes.route_count; i++)
        arena->keeps_to_lane &= route_keeps_to_lane(map, &routes.routes[i]);
    arena->crowd = crowd_new(map);
    return arena;
}

void arena_enter(Battle *battle, Arena *arena)
{
    arena->users++;
    arena_leave(battle);
    battle->arena = arena;
    battle->map = map_clone(&arena->map);
    battle->heights = arena->heights;
    battle->routes = &arena->routes;
    battle->spots = mem_zeroed(map_area(&arena->map), sizeof *battle->spots);
    battle->land_key = battle->tower_key = battle->barrier_key = 0;
}

void arena_leave(Battle *battle)
{
    Arena *arena = battle->arena;
    if (!arena)
        return;
    battle->arena = NULL;
    map_free(&battle->map);
    free(battle->spots);
    if (--arena->users > 0)
        return;
    map_free(&arena->map);
    free(arena->heights);
    routes_free(&arena->routes);
    ways_free(&arena->ways);
    cuts_free(&arena->cuts);
    crowd_free(&arena->crowd);
    free(arena);
}

/* An entry of the memo is its question with the answer in the lowest bit. */
bool arena_sees(const Battle *battle, Point from, Point to)
{
    const Map *map = &battle->map;
    uint64_t pair = (uint64_t)(map_index(map, from) + 1) << 24 | (uint64_t)map_index(map, to);
    uint64_t question = (pair ^ battle->land_key) << 1;
    uint64_t *entry = &battle->arena->sight_memo[question * HASH_STRIDE >> (64 - SIGHT_MEMO_BITS)];
    if ((*entry ^ question) > 1)
        *entry = question | sight_clear(map, battle->heights, from, to);
    return *entry & 1;
}
