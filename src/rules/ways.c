#include "rules/ways.h"

#include "rules/land.h"
#include "rules/terrain.h"

/* A barricade costs more than a whole other branch, so a crew takes that branch if it can. */
enum { BARRICADE_WEIGHT = 1500, BARRICADE_WEIGHT_OFF_ROAD = 12 };
enum { WIDE_LANE = 3, VERGE_FACTOR = 2 };
enum { COUNTRY_GROUND = 3, WADE_LANE = 2, WADE_BEACH = 4, WADE_GROUND = 24 };

static uint16_t wading_weight(Tile tile, uint16_t walking)
{
    if (tile == TILE_SHALLOWS || tile == TILE_FORD)
        return 1;
    if (walking == FLOW_BLOCKED)
        return FLOW_BLOCKED;
    return tile_is_lane(tile) ? WADE_LANE : tile == TILE_BEACH ? WADE_BEACH : WADE_GROUND;
}

FlowCosts gait_costs(const Battle *battle, Gait gait, Tide tide)
{
    FlowCosts costs = flow_lane_costs(&battle->map, tide);
    for (Tile tile = 0; tile < TILE_COUNT; tile++) {
        uint16_t *weight = &costs.weights[tile];
        bool ground = tile_info[tile].terrain == TERRAIN_GROUND;
        if (gait == GAIT_FLY)
            *weight = 1;
        else if (gait == GAIT_WADE)
            *weight = wading_weight(tile, *weight);
        else if (ground && gait == GAIT_COUNTRY)
            *weight = COUNTRY_GROUND;
        else if (ground && battle->arena->keeps_to_lane)
            *weight = FLOW_BLOCKED;
    }
    return costs;
}

static uint16_t weight_capped(int32_t weight)
{
    return (uint16_t)int_min(weight, FLOW_WEIGHT_MAX);
}

/* On a wide lane the edges cost more, or crowds would hug each bend and have no room to spread. */
static void flow_shun_verges(Flow *flow, const Map *map)
{
    for (Point at = {0, 0}; at.y < map->height; at.y++)
        for (at.x = 0; at.x < map->width; at.x++)
            if (land_is_verge(map, at))
                flow_set_weight(flow, at, weight_capped(VERGE_FACTOR * flow_weight(flow, at)));
}

/* The lane of each bend weighs what the tile that it replaced did. */
static void flow_follow_bends(Flow *flow, const Battle *battle, const FlowCosts *costs)
{
    for (int32_t i = 0; i < battle->scars.count; i++) {
        const Scar *scar = &battle->scars.items[i];
        uint16_t weight = scar->kind == SCAR_BENT ? flow_weight(flow, scar->at) : FLOW_BLOCKED;
        for (int32_t nth = 0; weight != FLOW_BLOCKED && nth < BEND_TILES; nth++) {
            Point at = bend_tile(scar->at, (Direction)scar->side, nth);
            if (battle_spot_has(battle, at, SPOT_DUG))
                flow_set_weight(flow, at, weight);
        }
    }
    const Map *map = &battle->map;
    for (int32_t i = 0; i < (int32_t)map_area(map); i++)
        if (!tile_is_lane((Tile)map->tiles[i]))
            flow_set_weight(flow, map_point(map, i), costs->weights[map->tiles[i]]);
}

/*
 * How many times as much the lane off a crew's route weighs. Each bend may have made the route two
 * tiles longer, and another branch has at least two tiles of its own to make up for that.
 */
static int32_t favour_factor(const Battle *battle)
{
    int32_t factor = ROUTES_FAVOUR;
    for (int32_t i = 0; i < battle->scars.count; i++)
        factor += battle->scars.items[i].kind == SCAR_BENT;
    return int_min(factor, FLOW_WEIGHT_MAX);
}

/* The routes are as the island began, so they are favoured on that map, and the bends follow. */
static void flow_weigh_route(Flow *flow, const Battle *battle, int32_t route,
                             const FlowCosts *costs)
{
    const Map *map = battle->lane_key ? battle_first_map(battle) : &battle->map;
    flow_weigh(flow, map, costs);
    routes_favour(battle->routes, route, map, favour_factor(battle), flow);
    if (battle->lane_key)
        flow_follow_bends(flow, battle, costs);
    if (battle->arena->keeps_to_lane && battle->routes->lane_width >= WIDE_LANE)
        flow_shun_verges(flow, &battle->map);
}

static uint16_t barricade_weight(const Battle *battle, Gait gait)
{
    if (gait != GAIT_LANE)
        return BARRICADE_WEIGHT_OFF_ROAD;
    return weight_capped(BARRICADE_WEIGHT * favour_factor(battle) / ROUTES_FAVOUR);
}

/* Closed lane is the last resort, and not a wall, so that nobody is ever left without a way. */
static void flow_shun_barred(Flow *flow, const Battle *battle)
{
    for (int32_t i = 0; i < (int32_t)map_area(&battle->map); i++)
        if ((battle->spots[i].flags & SPOT_LAW) && battle->map.tiles[i] == TILE_LANE)
            flow_set_weight(flow, map_point(&battle->map, i), FLOW_WEIGHT_MAX);
}

static Flow *flow_for(const Battle *battle, Gait gait, int32_t route, Tide tide)
{
    Arena *arena = battle->arena;
    if (!arena->flow) {
        arena->flow = flow_new(battle->map.width, battle->map.height);
        arena->trail = mem_resize(NULL, map_area(&battle->map), sizeof *arena->trail);
    }
    FlowCosts costs = gait_costs(battle, gait, tide);
    if (gait == GAIT_LANE)
        flow_weigh_route(arena->flow, battle, route, &costs);
    else
        flow_weigh(arena->flow, &battle->map, &costs);
    if (battle->barred && gait != GAIT_FLY)
        flow_shun_barred(arena->flow, battle);
    uint16_t barricade = barricade_weight(battle, gait);
    for (int32_t i = 0; gait != GAIT_FLY && i < battle->towers.count; i++) {
        const Tower *tower = &battle->towers.items[i];
        flow_set_weight(arena->flow, tower->at,
                        tower->kind == TOWER_BARRICADE ? barricade : FLOW_BLOCKED);
    }
    return arena->flow;
}

static int32_t index_step(const Map *map, Direction direction)
{
    return map_index(map, direction_offset(direction));
}

static bool is_unmeasured(WayTile tile)
{
    return tile < NOWHERE;
}

/* Fills in distances as walked, not as weighed, so that pirates on different ways compare. */
static void way_measure(WayTile *tiles, const Map *map, int32_t *trail)
{
    for (int32_t start = 0; start < (int32_t)map_area(map); start++) {
        int32_t length = 0, at = start;
        for (; is_unmeasured(tiles[at]); at += index_step(map, (Direction)tiles[at]))
            trail[length++] = at;
        for (int32_t distance = way_distance(tiles[at]); length > 0;) {
            WayTile *tile = &tiles[trail[--length]];
            distance += *tile < DIRECTIONS_STRAIGHT ? STRIDE_STRAIGHT : STRIDE_DIAGONAL;
            *tile |= (WayTile)distance << WAY_SHIFT;
        }
    }
}

static void way_build(TileCache *way, const Battle *battle, Gait gait, int32_t route, Tide tide,
                      bool homeward)
{
    const Routes *routes = battle->routes;
    const Map *map = &battle->map;
    const Point *goals = &routes->hoard;
    if (homeward)
        goals = &routes->docks[gait == GAIT_LANE ? routes->routes[route].dock : 0];
    int32_t goal_count = homeward && gait != GAIT_LANE ? routes->dock_count : 1;
    Flow *flow = flow_for(battle, gait, route, tide);
    flow_flood(flow, goals, goal_count);

    if (!way->tiles)
        way->tiles = mem_resize(NULL, map_area(map), sizeof(WayTile));
    WayTile *tiles = way->tiles, *tile = tiles;
    for (Point at = {0, 0}; at.y < map->height; at.y++)
        for (at.x = 0; at.x < map->width; at.x++) {
            Direction direction = flow_weight(flow, at) ? flow_direction(flow, at) : NOWHERE;
            *tile++ = direction == NOWHERE ? WAY_BLOCKED : (WayTile)direction;
        }
    for (int32_t i = 0; i < goal_count; i++)
        tiles[map_index(map, goals[i])] = NOWHERE;
    way_measure(tiles, map, battle->arena->trail);
}

/* The key holds only what the gait's field depends on, so that most orders rebuild nothing. */
static uint64_t layout_key(const Battle *battle, Gait gait, Tide tide)
{
    if (gait == GAIT_FLY)
        return 1;
    uint64_t key = battle->barrier_key + battle->lane_key + 1 + tide + 2 * (uint64_t)battle->barred;
    if (gait == GAIT_LANE && battle->arena->keeps_to_lane)
        return key;
    return key + battle->tower_key + battle->land_key;
}

/* A crew whose route has no ford plans as if the tide were high, so that it never takes one. */
Tide way_tide(const Battle *battle, Gait gait, int32_t route, Tide tide)
{
    return gait == GAIT_LANE && !battle->routes->routes[int_max(route, 0)].fords ? TIDE_HIGH : tide;
}

const WayTile *way_find(const Battle *battle, Gait gait, int32_t route, Tide tide, bool homeward)
{
    route = int_max(route, 0);
    tide = way_tide(battle, gait, route, tide);
    int32_t slot = gait == GAIT_LANE ? GAIT_COUNT + route : (int32_t)gait;
    TileCache *way = &battle->arena->ways[slot][homeward];
    uint64_t key = layout_key(battle, gait, tide);
    if (way->key != key) {
        way_build(way, battle, gait, route, tide, homeward);
        way->key = key;
    }
    return way->tiles;
}

const WayTile *way_of_pirate(const Battle *battle, const Pirate *pirate, bool back)
{
    bool homeward =
        ((pirate->state & STATE_HOMEWARD) != 0) ^ (pirate_is(pirate, STATUS_PANIC)) ^ back;
    return way_find(battle, pirate_gait(pirate), battle->crews.items[pirate->crew].route,
                    (Tide)battle_wave(battle)->tide, homeward);
}

Point way_ahead(const Battle *battle, const Pirate *pirate, bool back, int32_t steps)
{
    const WayTile *way = way_of_pirate(battle, pirate, back);
    Point at = pirate->anchor;
    for (; steps > 0; steps--) {
        Point next = point_step(at, way_direction(way[map_index(&battle->map, at)]));
        if (battle_spot(battle, next)->tower && !pirate_flies(pirate))
            break;
        at = next;
    }
    return at;
}

Direction crew_direction(const Battle *battle, const Crew *crew, bool homeward, Point at)
{
    if (!map_contains(&battle->map, at))
        return NOWHERE;
    const WayTile *tiles = way_find(battle, pirate_info[crew->kind].gait, crew->route,
                                    (Tide)battle->waves.items[crew->wave].tide, homeward);
    return way_direction(tiles[map_index(&battle->map, at)]);
}

void crew_track(const Battle *battle, const Crew *crew, bool homeward, Track *track)
{
    track->count = 0;
    Point at = homeward ? battle->routes->hoard : crew->from;
    for (Direction step = NORTH; step != NOWHERE; at = point_step(at, step)) {
        LIST_ADD(*track, at);
        step = crew_direction(battle, crew, homeward, at);
    }
}
