#include "map/flow.h"

#include "base/mem.h"
#include "map/flood.h"
#include "map/hoard.h"

struct Flow {
    int32_t width, height;
    Flood flood; /* with a border, which spares it all bounds checks */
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
    flood_init(&flow->flood, width + 2, height + 2);
    return flow;
}

void flow_free(Flow *flow)
{
    if (flow)
        flood_free(&flow->flood);
    free(flow);
}

static int32_t padded_index(const Flow *flow, Point at)
{
    return (at.y + 1) * flow->flood.stride + at.x + 1;
}

static bool contains(const Flow *flow, Point at)
{
    return (uint32_t)at.x < (uint32_t)flow->width && (uint32_t)at.y < (uint32_t)flow->height;
}

void flow_weigh(Flow *flow, const Map *map, const FlowCosts *costs)
{
    for (int32_t y = 0; y < flow->height; y++) {
        const uint8_t *tiles = &map->tiles[map_index(map, (Point){0, y})];
        uint16_t *weights = &flow->flood.weights[padded_index(flow, (Point){0, y})];
#pragma GCC unroll 4
        for (int32_t x = 0; x < flow->width; x++)
            weights[x] = costs->weights[tiles[x]];
    }
}

void flow_set_weight(Flow *flow, Point at, uint16_t weight)
{
    if (contains(flow, at))
        flow->flood.weights[padded_index(flow, at)] =
            weight < FLOW_WEIGHT_MAX ? weight : FLOW_WEIGHT_MAX;
}

uint16_t flow_weight(const Flow *flow, Point at)
{
    return contains(flow, at) ? flow->flood.weights[padded_index(flow, at)] : FLOW_BLOCKED;
}

void flow_flood(Flow *flow, const Point *goals, int32_t goal_count)
{
    flood_begin(&flow->flood);
    for (int32_t i = 0; i < goal_count; i++)
        if (contains(flow, goals[i]))
            flood_add_goal(&flow->flood, padded_index(flow, goals[i]));
    flood_finish(&flow->flood);
}

Flow *flow_to_hoard(const Map *map, Tide tide)
{
    Flow *flow = flow_new(map->width, map->height);
    FlowCosts costs = flow_lane_costs(map, tide);
    flow_weigh(flow, map, &costs);
    Point hoard;
    flow_flood(flow, &hoard, hoard_find(map, &hoard) ? 1 : 0);
    return flow;
}

static bool is_reached(FloodKey key)
{
    return key != FLOOD_BLOCKED && key != FLOOD_UNREACHED;
}

static FloodKey key_at(const Flow *flow, Point at)
{
    return contains(flow, at) ? flow->flood.keys[padded_index(flow, at)] : FLOOD_BLOCKED;
}

int64_t flow_distance(const Flow *flow, Point at)
{
    FloodKey key = key_at(flow, at);
    return is_reached(key) ? (int64_t)(key >> FLOOD_DISTANCE_SHIFT) : FLOW_UNREACHED;
}

Direction flow_direction(const Flow *flow, Point at)
{
    FloodKey key = key_at(flow, at);
    return is_reached(key) ? (Direction)(key & FLOOD_DIRECTION_BITS) : NOWHERE;
}
