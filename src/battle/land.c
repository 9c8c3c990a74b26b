/* How the island changes: fog lifts, jungle burns and caches are dug. */
#include "battle/rules.h"
#include "map/sight.h"
#include "map/spread.h"

/* The caches that he guards are the ones that give back a lost chest. */
enum { CHEST_GUARDIAN = GUARDIAN_FIRST + GUARDIAN_COUNT - 1 };

/* Sight is judged on the first map, so that the scars give the same fog in any order. */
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
                sight_clear(map, battle->heights, from, at)) {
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
    const Map *map = &battle->map;
    bool charted = battle_has_relic(battle, RELIC_TREASURE_MAP);
    for (size_t i = 0; i < map_area(map); i++)
        if (charted || map->tiles[i] <= TILE_BEACH || tile_is_lane((Tile)map->tiles[i]))
            battle->spots[i].flags |= SPOT_SEEN;
    int32_t range = battle_has_rule(battle, LEVEL_THICK_FOG) ? SIGHT_CERTAIN : SIGHT_RANGE;
    for (Point at = {0, 0}; at.y < map->height; at.y++)
        for (at.x = 0; at.x < map->width; at.x++)
            if (land_is_verge(map, at))
                fog_lift(battle, at, range);
}

static bool tile_clear(Battle *battle, Point at)
{
    Tile tile = map_tile(&battle->map, at);
    if (tile != TILE_JUNGLE && tile != TILE_CACHE)
        return false;
    map_set_tile(&battle->map, at, tile_of_height(int_max(battle_height(battle, at), 1)));
    battle->land_key += hash_int(hash_text(0, "land"), map_index(&battle->map, at));
    return true;
}

static void routes_mark(Battle *battle)
{
    const Routes *routes = battle->routes;
    Spread lane = spread_new(&battle->map);
    for (const Route *route = routes->routes; route < routes->routes + routes->route_count; route++)
        for (int32_t i = 0; i < route->length; i++)
            spread_start(&lane, route->tiles[i]);
    spread_run(&lane, TILES_LANE, DIRECTIONS_STRAIGHT, 2 * routes->lane_width - 1);
    for (int32_t i = 0; i < lane.count; i++)
        battle->spots[lane.order[i]].flags |= SPOT_ROUTE;
    spread_free(&lane);
}

void land_derive(Battle *battle)
{
    routes_mark(battle);
    fog_derive(battle);
    for (int32_t i = 0; i < battle->scars.count; i++) {
        const Scar *scar = &battle->scars.items[i];
        if (scar->kind == SCAR_CLEARED)
            tile_clear(battle, scar->at);
        else
            fog_lift(battle, scar->at, scar->range);
    }
}

void land_clear(Battle *battle, Point at)
{
    if (tile_clear(battle, at))
        LIST_ADD(battle->scars, ((Scar){SCAR_CLEARED, at, 0}));
}

void land_scout(Battle *battle, const Tower *tower)
{
    int32_t range = SIGHT_TOWER;
    if (tower->figures.traits & TRAIT_LENDS_RANGE)
        range = int_min(tower->figures.range + SIGHT_LOOKOUT_BONUS, RANGE_MAX);
    if (tower->kind != TOWER_BARRICADE && fog_lift(battle, tower->at, range))
        LIST_ADD(battle->scars, ((Scar){SCAR_SCOUTED, tower->at, range}));
}

/* Searches square rings outward, until no ring could hold a nearer tile. */
bool land_nearest_lane(const Battle *battle, Point at, int32_t tiles, Point *lane)
{
    int64_t best = INT64_MAX;
    for (int32_t ring = 0; ring <= tiles && ring * ring < best; ring++)
        for (int32_t dy = -ring; dy <= ring; dy++)
            for (int32_t dx = -ring; dx <= ring; dx += int_abs(dy) == ring ? 1 : 2 * ring) {
                Point near = {at.x + dx, at.y + dy};
                Tile tile = map_tile(&battle->map, near);
                if ((tile == TILE_LANE || tile == TILE_HOARD) && dx * dx + dy * dy < best) {
                    best = dx * dx + dy * dy;
                    *lane = near;
                }
            }
    return best != INT64_MAX;
}

int32_t land_digger(const Battle *battle, Point at)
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
    if (land_nearest_lane(battle, at, CACHE_TILES_MAX, &lane))
        tiles = point_chebyshev(at, lane);
    int32_t rank = int_clamp((tiles - 3) / CACHE_TILES_PER_GUARDIAN, 0, GUARDIAN_COUNT - 1);
    int32_t guardian = GUARDIAN_FIRST + rank;
    int32_t gold = CACHE_GOLD + CACHE_GOLD_PER_TILE * tiles;
    if (battle_has_relic(battle, RELIC_TREASURE_MAP))
        gold = percent_of(gold, TREASURE_MAP_PERCENT);
    *cache = (Cache){.gold = gold,
                     .chests = guardian == CHEST_GUARDIAN && chests_buried(battle, at) > 0,
                     .guardian = guardian,
                     .digging = land_digger(battle, at) != NONE};
    return true;
}
