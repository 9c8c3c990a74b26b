#include "map/flow.h"

#include "base/mem.h"
#include "map/flood.h"
#include "map/hoard.h"

struct Flow {
    int32_t width, height;
    Flood flood;
};

FlowCosts flow_lane_costs(const Map *map, Tide tide)
{
    uint16_t ground = (uint16_t)map_ground_cost(map);
    FlowCosts costs = {{FLOW_BLOCKED}};
    for (Tile tile = 0; tile < TILE_COUNT; tile++) {
        if (tile_info[tile].terrain == TERRAIN_GROUND)
            costs.weights[tile] = ground;
        else if (tile_is_lane(tile) && (tile != TILE_FORD || tide == TIDE_LOW))
            costs.weights[tile] = 1;
    }
    return costs;
}

Flow *flow_new(int32_t width, int32_t height)
{
    Flow *flow = mem_zeroed(1, sizeof *flow);
    flow->width = width;
    flow->height = height;
    flood_init(&flow->flood, width, height);
    return flow;
}

void flow_free(Flow *flow)
{
    if (flow)
        flood_free(&flow->flood);
    free(flow);
}

static bool contains(const Flow *flow, Point at)
{
    return (uint32_t)at.x < (uint32_t)flow->width && (uint32_t)at.y < (uint32_t)flow->height;
}

void flow_weigh(Flow *flow, const Map *map, const FlowCosts *costs)
{
    for (int32_t y = 0; y < flow->height; y++) {
        const uint8_t *tiles = &map->tiles[map_index(map, (Point){0, y})];
        uint16_t *weights = &flow->flood.weights[flood_index(&flow->flood, (Point){0, y})];
#pragma GCC unroll 4
        for (int32_t x = 0; x < flow->width; x++)
            weights[x] = costs->weights[tiles[x]];
    }
}

void flow_set_weight(Flow *flow, Point at, uint16_t weight)
{
    if (contains(flow, at))
        flow->flood.weights[flood_index(&flow->flood, at)] =
            weight < FLOW_WEIGHT_MAX ? weight : FLOW_WEIGHT_MAX;
}

uint16_t flow_weight(const Flow *flow, Point at)
{
    return contains(flow, at) ? flow->flood.weights[flood_index(&flow->flood, at)] : FLOW_BLOCKED;
}

void flow_flood(Flow *flow, const Point *goals, int32_t goal_count)
{
    flood_begin(&flow->flood);
    for (int32_t i = 0; i < goal_count; i++)
        if (contains(flow, goals[i]))
            flood_add_goal(&flow->flood, flood_index(&flow->flood, goals[i]));
    flood_finish(&flow->flood);
}

Flow *flow_to_hoard(const Map *map, Tide tide)
{
    Flow *flow = flow_new(map->width, map->height);
    FlowCosts costs = flow_lane_costs(map, tide);
    flow_weigh(flow, map, &costs);
    Point hoard = {0};
    flow_flood(flow, &hoard, hoard_find(map, &hoard) ? 1 : 0);
    return flow;
}

static FloodKey key_at(const Flow *flow, Point at)
{
    return contains(flow, at) ? flow->flood.keys[flood_index(&flow->flood, at)] : FLOOD_BLOCKED;
}

int64_t flow_distance(const Flow *flow, Point at)
{
    FloodKey key = key_at(flow, at);
    return flood_reached(key) ? (int64_t)(key >> FLOOD_DISTANCE_SHIFT) : FLOW_UNREACHED;
}

Direction flow_direction(const Flow *flow, Point at)
{
    FloodKey key = key_at(flow, at);
    return flood_reached(key) ? flood_direction(key) : NOWHERE;
}
