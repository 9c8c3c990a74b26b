#include "rules/arena.h"

#include "base/hash.h"
#include "map/heights.h"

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

static uint64_t route_hash(uint64_t hash, const Route *route)
{
    for (int32_t i = 0; i < route->length; i++)
        hash = hash_int(hash, route->tiles[i].y * MAP_PLAY_SIDE_MAX + route->tiles[i].x);
    return hash;
}

Arena *arena_new(const Map *map, Routes routes)
{
    Arena *arena = mem_zeroed(1, sizeof *arena);
    arena->map = map_clone(map);
    arena->heights = heights_derive(map);
    arena->routes = routes;
    arena->hash = hash_bytes(HASH_START, map->tiles, map_area(map));
    arena->keeps_to_lane = true;
    for (int32_t i = 0; i < routes.route_count; i++) {
        arena->hash = route_hash(hash_int(arena->hash, routes.routes[i].fords), &routes.routes[i]);
        arena->hash = route_hash(arena->hash, &routes.guides[i]);
        arena->keeps_to_lane &= route_keeps_to_lane(map, &routes.routes[i]);
    }
    arena->crowd = crowd_new(map->width, map->height);
    return arena;
}

static void caches_free(const TileCache *caches, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        free(caches[i].tiles);
}

void arena_release(Arena *arena)
{
    if (--arena->users > 0)
        return;
    map_free(&arena->map);
    free(arena->heights);
    routes_free(&arena->routes);
    for (int32_t i = 0; i < COUNT_OF(arena->ways); i++)
        caches_free(arena->ways[i], COUNT_OF(arena->ways[i]));
    caches_free(arena->cuts_on_foot, COUNT_OF(arena->cuts_on_foot));
    caches_free(&arena->cuts_wading, 1);
    flow_free(arena->flow);
    free(arena->trail);
    crowd_free(&arena->crowd);
    free(arena->fallen.items);
    free(arena);
}
