/* The flow fields that pirates follow. */
#include "battle/ways.h"

#include "battle/rules.h"

/* A barricade outweighs the whole of another crew's branch, so it sends a crew down that one. */
enum { BARRICADE_WEIGHT = 1500, BARRICADE_WEIGHT_OFF_ROAD = 12 };
enum { WIDE_LANE = 3, VERGE_FACTOR = 2 };
enum { COUNTRY_GROUND = 3, WADE_LANE = 2, WADE_BEACH = 4, WADE_GROUND = 24 };

void ways_free(Ways *ways)
{
    for (int32_t i = 0; i < COUNT_OF(ways->ways); i++) {
        free(ways->ways[i][0].posts);
        free(ways->ways[i][1].posts);
    }
    flow_free(ways->flow);
    free(ways->trail);
}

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

/* The cheapest way hugs the inside of each bend, where a crowd has room on one side only. */
static void flow_shun_verges(Flow *flow, const Map *map)
{
    for (Point at = {0, 0}; at.y < map->height; at.y++)
        for (at.x = 0; at.x < map->width; at.x++)
            if (land_is_verge(map, at))
                flow_set_weight(flow, at, (uint16_t)(VERGE_FACTOR * flow_weight(flow, at)));
}

static Flow *flow_for(const Battle *battle, Gait gait, int32_t route, Tide tide)
{
    Ways *ways = &battle->arena->ways;
    if (!ways->flow) {
        ways->flow = flow_new(battle->map.width, battle->map.height);
        ways->trail = mem_resize(NULL, map_area(&battle->map), sizeof *ways->trail);
    }
    FlowCosts costs = gait_costs(battle, gait, tide);
    flow_weigh(ways->flow, &battle->map, &costs);
    if (gait == GAIT_LANE)
        routes_favour(battle->routes, route, &battle->map, ROUTES_FAVOUR, ways->flow);
    if (gait == GAIT_LANE && battle->arena->keeps_to_lane &&
        battle->routes->lane_width >= WIDE_LANE)
        flow_shun_verges(ways->flow, &battle->map);
    uint16_t barricade = gait == GAIT_LANE ? BARRICADE_WEIGHT : BARRICADE_WEIGHT_OFF_ROAD;
    for (int32_t i = 0; gait != GAIT_FLY && i < battle->towers.count; i++) {
        const Tower *tower = &battle->towers.items[i];
        flow_set_weight(ways->flow, tower->at,
                        tower->kind == TOWER_BARRICADE ? barricade : FLOW_BLOCKED);
    }
    return ways->flow;
}

static int32_t index_step(const Map *map, Direction direction)
{
    return map_index(map, direction_offset(direction));
}

static bool signpost_is_unmeasured(Signpost post)
{
    return post < NOWHERE;
}

/* Counts true strides, not weights, so that pirates on different ways can be compared. */
static void signposts_measure(Signpost *posts, const Map *map, int32_t *trail)
{
    for (int32_t start = 0; start < (int32_t)map_area(map); start++) {
        int32_t length = 0, at = start;
        for (; signpost_is_unmeasured(posts[at]); at += index_step(map, (Direction)posts[at]))
            trail[length++] = at;
        for (int32_t distance = signpost_distance(posts[at]); length > 0;) {
            Signpost *post = &posts[trail[--length]];
            distance += *post < DIRECTIONS_STRAIGHT ? STRIDE_STRAIGHT : STRIDE_DIAGONAL;
            *post |= (Signpost)distance << SIGNPOST_SHIFT;
        }
    }
}

static void way_build(Way *way, const Battle *battle, Gait gait, int32_t route, Tide tide,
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

    if (!way->posts)
        way->posts = mem_resize(NULL, map_area(map), sizeof *way->posts);
    Signpost *post = way->posts;
    for (Point at = {0, 0}; at.y < map->height; at.y++)
        for (at.x = 0; at.x < map->width; at.x++) {
            Direction direction = flow_weight(flow, at) ? flow_direction(flow, at) : NOWHERE;
            *post++ = direction == NOWHERE ? SIGNPOST_NO_WAY : (Signpost)direction;
        }
    for (int32_t i = 0; i < goal_count; i++)
        way->posts[map_index(map, goals[i])] = NOWHERE;
    signposts_measure(way->posts, map, battle->arena->ways.trail);
}

/* Only what a gait's field depends on goes into its key, so most orders rebuild nothing. */
static uint64_t layout_key(const Battle *battle, Gait gait, Tide tide)
{
    if (gait == GAIT_FLY)
        return 1;
    uint64_t key = battle->barrier_key + 1 + tide;
    if (gait == GAIT_LANE && battle->arena->keeps_to_lane)
        return key;
    return key + battle->tower_key + battle->land_key;
}

/* However short a ford is, only the crews that the manifest sends across it take it. */
Tide way_tide(const Battle *battle, Gait gait, int32_t route, Tide tide)
{
    return gait == GAIT_LANE && !battle->routes->routes[int_max(route, 0)].fords ? TIDE_HIGH : tide;
}

const Signpost *way_find(const Battle *battle, Gait gait, int32_t route, Tide tide, bool homeward)
{
    route = int_max(route, 0);
    tide = way_tide(battle, gait, route, tide);
    int32_t slot = gait == GAIT_LANE ? GAIT_COUNT + route : (int32_t)gait;
    Way *way = &battle->arena->ways.ways[slot][homeward];
    uint64_t key = layout_key(battle, gait, tide);
    if (way->key != key) {
        way_build(way, battle, gait, route, tide, homeward);
        way->key = key;
    }
    return way->posts;
}

Gait battle_gait(const Battle *battle, int32_t kind)
{
    Gait gait = pirate_info[kind].gait;
    return gait == GAIT_WADE && battle_has_relic(battle, RELIC_MOONSTONE) ? GAIT_LANE : gait;
}

const Signpost *way_of_pirate(const Battle *battle, const Pirate *pirate, bool back)
{
    bool homeward = ((pirate->state & STATE_HOMEWARD) != 0) ^ (pirate->panic > 0) ^ back;
    return way_find(battle, battle_gait(battle, pirate->kind),
                    battle->crews.items[pirate->crew].route, (Tide)battle_wave(battle)->tide,
                    homeward);
}

Direction crew_direction(const Battle *battle, const Crew *crew, bool homeward, Point at)
{
    if (!map_contains(&battle->map, at))
        return NOWHERE;
    const Signpost *posts = way_find(battle, battle_gait(battle, crew->kind), crew->route,
                                     (Tide)battle->waves.items[crew->wave].tide, homeward);
    return signpost_direction(posts[map_index(&battle->map, at)]);
}
