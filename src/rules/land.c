#include "rules/land.h"

#include "base/hash.h"
#include "map/bfs.h"
#include "map/heights.h"
#include "rules/hooks.h"
#include "rules/terrain.h"
#include "rules/tuning.h"

/* This uses the map as it began, so that the fog is the same in whatever order scars are read. */
static bool fog_lift(Battle *battle, Point from, int32_t range)
{
    const Map *map = &battle->arena->map;
    Rect box = range_bounds(from, range, map->width, map->height);
    bool lifted = false;
    for (Point at = {0, box.y}; at.y < box.y + box.height; at.y++)
        for (at.x = box.x; at.x < box.x + box.width; at.x++) {
            Spot *spot = battle_spot(battle, at);
            if ((spot->flags & SPOT_SEEN) || !in_range(from, at, range))
                continue;
            if (range > SIGHT_RANGE || in_range(from, at, SIGHT_CERTAIN) ||
                sight_clear(map, battle->arena->heights, from, at)) {
                spot->flags |= SPOT_SEEN;
                lifted = true;
            }
        }
    return lifted;
}

bool land_is_verge(const Map *map, Point at)
{
    if (!tile_is_lane(map_tile(map, at)))
        return false;
    for (Direction side = 0; side < (Direction)DIRECTIONS_STRAIGHT; side++)
        if (!tile_is_lane(map_tile(map, point_step(at, side))))
            return true;
    return false;
}

static void fog_derive(Battle *battle)
{
    const Map *map = battle_first_map(battle);
    bool fog = battle_stat(battle, STAT_FOG, true);
    for (size_t i = 0; i < map_area(map); i++) {
        bool seen = !fog || map->tiles[i] <= TILE_BEACH || tile_is_lane((Tile)map->tiles[i]);
        battle->spots[i].flags |= seen ? SPOT_SEEN : 0;
    }
    int32_t range = battle_stat(battle, STAT_SIGHT, SIGHT_RANGE);
    for (Point at = {0, 0}; at.y < map->height; at.y++)
        for (at.x = 0; at.x < map->width; at.x++)
            if (land_is_verge(map, at))
                fog_lift(battle, at, range);
}

static void routes_mark(Battle *battle)
{
    const Routes *routes = battle->routes;
    Bfs lane = bfs_new(&battle->map);
    for (const Route *route = routes->routes; route < routes->routes + routes->route_count; route++)
        for (int32_t i = 0; i < route->length; i++)
            bfs_start(&lane, route->tiles[i]);
    bfs_run(&lane, TILES_LANE, DIRECTIONS_STRAIGHT, 2 * routes->lane_width - 1);
    for (int32_t i = 0; i < lane.count; i++)
        battle->spots[lane.order[i]].flags |= SPOT_ROUTE;
    bfs_free(&lane);
}

void land_survey(Battle *battle)
{
    battle->barred = false;
    if (!hooks_any(battle, trigger_slot(ON_SURVEY)))
        return;
    for (size_t i = 0; i < map_area(&battle->map); i++)
        battle->spots[i].flags &= (uint16_t)~SPOT_LAW;
    REACT(battle, ON_SURVEY, .events = NULL);
}

void land_derive(Battle *battle)
{
    terrain_reset(battle);
    for (size_t i = 0; i < map_area(&battle->map); i++)
        battle->spots[i].flags &= (uint16_t) ~(SPOT_SEEN | SPOT_ROUTE | SPOT_DUG);
    routes_mark(battle);
    fog_derive(battle);
    for (int32_t i = 0; i < battle->scars.count; i++) {
        const Scar *scar = &battle->scars.items[i];
        if (scar->kind == SCAR_SCOUTED)
            fog_lift(battle, scar->at, scar->range);
        else
            terrain_change(battle, scar);
    }
    land_survey(battle);
}

void land_scout(Battle *battle, const Tower *tower)
{
    int32_t range = SIGHT_TOWER;
    if (tower->figures.traits & TRAIT_LENDS_RANGE)
        range = int_min(tower->figures.range + SIGHT_LOOKOUT_BONUS, RANGE_MAX);
    if (tower->kind != TOWER_BARRICADE && fog_lift(battle, tower->at, range))
        LIST_ADD(battle->scars, ((Scar){SCAR_SCOUTED, tower->at, .range = range}));
}

/* Searches square rings outward, until no ring could hold a nearer tile. */
bool lane_nearest(const Map *map, Point at, int32_t tiles, Point *lane)
{
    int64_t best = INT64_MAX;
    for (int32_t ring = 0; ring <= tiles && ring * ring < best; ring++)
        for (int32_t dy = -ring; dy <= ring; dy++)
            for (int32_t dx = -ring; dx <= ring; dx += int_abs(dy) == ring ? 1 : 2 * ring) {
                Point near = {at.x + dx, at.y + dy};
                Tile tile = map_tile(map, near);
                if ((tile == TILE_LANE || tile == TILE_HOARD) && dx * dx + dy * dy < best) {
                    best = dx * dx + dy * dy;
                    *lane = near;
                }
            }
    return best != INT64_MAX;
}

/* A cache entry holds the two tiles and the land's key, with the answer in its lowest bit. */
bool land_sees(const Battle *battle, Point from, Point to)
{
    const Map *map = &battle->map;
    uint64_t pair = (uint64_t)(map_index(map, from) + 1) << 24 | (uint64_t)map_index(map, to);
    uint64_t question = (pair ^ battle->land_key) << 1;
    uint64_t *entry = &battle->arena->sight[question * HASH_STRIDE >> (64 - SIGHT_CACHE_BITS)];
    if ((*entry ^ question) > 1)
        *entry = question | sight_clear(map, battle->heights, from, to);
    return *entry & 1;
}
