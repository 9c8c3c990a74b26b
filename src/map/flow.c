/*
 * Dijkstra with a ring of buckets in place of a heap. A bucket is no wider than the cheapest step,
 * so no tile in it can improve another, and they may be settled in any order.
 */
#include "map/flow.h"

#include <string.h>

#include "base/mem.h"
#include "map/hoard.h"

/*
 * A tile's key is its distance, then its direction, then a bit that is set until it is settled.
 * The least key wins, so ties go to the first direction whatever order the tiles come in.
 */
typedef uint64_t FlowKey;
enum { KEY_WAITING = 1, KEY_DIRECTION_SHIFT = 1, KEY_DISTANCE_SHIFT = 5 };
enum { KEY_LOW_BITS = (1 << KEY_DISTANCE_SHIFT) - 1 };
#define KEY_BLOCKED UINT64_C(0) /* nothing is less, so nothing enters */
#define KEY_UNREACHED UINT64_MAX

enum { BUCKET_SHIFT = 6 };

typedef struct {
    int32_t *tiles;
    int32_t count, capacity;
} Bucket;

struct Flow {
    int32_t width, height;
    int32_t stride; /* a blocked border spares the flood all bounds checks */
    size_t padded_area;
    uint16_t *weights;
    FlowKey *keys;
    Bucket *ring;
    int32_t ring_size;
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
    flow->stride = width + 2;
    flow->padded_area = (size_t)flow->stride * (size_t)(height + 2);
    flow->weights = mem_zeroed(flow->padded_area, sizeof *flow->weights);
    flow->keys = mem_zeroed(flow->padded_area, sizeof *flow->keys);
    return flow;
}

void flow_free(Flow *flow)
{
    if (!flow)
        return;
    for (int32_t i = 0; i < flow->ring_size; i++)
        free(flow->ring[i].tiles);
    free(flow->ring);
    free(flow->weights);
    free(flow->keys);
    free(flow);
}

static int32_t padded_index(const Flow *flow, Point at)
{
    return (at.y + 1) * flow->stride + at.x + 1;
}

static bool contains(const Flow *flow, Point at)
{
    return (uint32_t)at.x < (uint32_t)flow->width && (uint32_t)at.y < (uint32_t)flow->height;
}

void flow_weigh(Flow *flow, const Map *map, const FlowCosts *costs)
{
    for (int32_t y = 0; y < flow->height; y++) {
        const uint8_t *tiles = &map->tiles[map_index(map, (Point){0, y})];
        uint16_t *weights = &flow->weights[padded_index(flow, (Point){0, y})];
        for (int32_t x = 0; x < flow->width; x++)
            weights[x] = costs->weights[tiles[x]];
    }
}

void flow_set_weight(Flow *flow, Point at, uint16_t weight)
{
    if (contains(flow, at))
        flow->weights[padded_index(flow, at)] = weight < FLOW_WEIGHT_MAX ? weight : FLOW_WEIGHT_MAX;
}

uint16_t flow_weight(const Flow *flow, Point at)
{
    return contains(flow, at) ? flow->weights[padded_index(flow, at)] : FLOW_BLOCKED;
}

static void start_flood(Flow *flow)
{
    uint16_t heaviest = 0;
    for (size_t i = 0; i < flow->padded_area; i++) {
        flow->keys[i] = flow->weights[i] ? KEY_UNREACHED : KEY_BLOCKED;
        heaviest = flow->weights[i] > heaviest ? flow->weights[i] : heaviest;
    }
    int32_t size = 4;
    while (size < (heaviest * FLOW_DIAGONAL >> BUCKET_SHIFT) + 2)
        size *= 2;
    if (size <= flow->ring_size)
        return;
    flow->ring = mem_resize(flow->ring, (size_t)size, sizeof *flow->ring);
    memset(flow->ring + flow->ring_size, 0, (size_t)(size - flow->ring_size) * sizeof *flow->ring);
    flow->ring_size = size;
}

static int32_t offer(Flow *flow, int32_t tile, FlowKey distance, Direction direction)
{
    FlowKey key = distance | (FlowKey)direction << KEY_DIRECTION_SHIFT | KEY_WAITING;
    FlowKey old = flow->keys[tile];
    if (key >= old)
        return 0;
    flow->keys[tile] = key;
    if ((key | KEY_LOW_BITS) >= old)
        return 0;
    Bucket *bucket =
        &flow->ring[key >> (KEY_DISTANCE_SHIFT + BUCKET_SHIFT) & (FlowKey)(flow->ring_size - 1)];
    if (bucket->count == bucket->capacity)
        bucket->tiles =
            mem_reserve(bucket->tiles, &bucket->capacity, bucket->count + 1, sizeof(int32_t));
    bucket->tiles[bucket->count++] = tile;
    return 1;
}

static int32_t settle(Flow *flow, int32_t tile)
{
    FlowKey key = flow->keys[tile];
    if (!(key & KEY_WAITING))
        return 0;
    flow->keys[tile] = key - KEY_WAITING;
    const uint16_t *weight = &flow->weights[tile];
    FlowKey here = key & ~(FlowKey)KEY_LOW_BITS;
    FlowKey straight = here + ((FlowKey)*weight * FLOW_STRAIGHT << KEY_DISTANCE_SHIFT);
    FlowKey diagonal = here + ((FlowKey)*weight * FLOW_DIAGONAL << KEY_DISTANCE_SHIFT);
    int32_t row = flow->stride;
    int32_t added = offer(flow, tile - row, straight, SOUTH);
    added += offer(flow, tile + 1, straight, WEST);
    added += offer(flow, tile + row, straight, NORTH);
    added += offer(flow, tile - 1, straight, EAST);
    if (weight[-row] && weight[1])
        added += offer(flow, tile - row + 1, diagonal, SOUTH_WEST);
    if (weight[row] && weight[1])
        added += offer(flow, tile + row + 1, diagonal, NORTH_WEST);
    if (weight[row] && weight[-1])
        added += offer(flow, tile + row - 1, diagonal, NORTH_EAST);
    if (weight[-row] && weight[-1])
        added += offer(flow, tile - row - 1, diagonal, SOUTH_EAST);
    return added;
}

void flow_flood(Flow *flow, const Point *goals, int32_t goal_count)
{
    start_flood(flow);
    int32_t waiting = 0;
    for (int32_t i = 0; i < goal_count; i++)
        if (contains(flow, goals[i]))
            waiting += offer(flow, padded_index(flow, goals[i]), 0, NOWHERE);
    for (int32_t slot = 0; waiting > 0; slot = (slot + 1) & (flow->ring_size - 1)) {
        Bucket *bucket = &flow->ring[slot];
        for (int32_t i = 0; i < bucket->count; i++)
            waiting += settle(flow, bucket->tiles[i]) - 1;
        bucket->count = 0;
    }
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

static bool is_reached(FlowKey key)
{
    return key != KEY_BLOCKED && key != KEY_UNREACHED;
}

static FlowKey key_at(const Flow *flow, Point at)
{
    return contains(flow, at) ? flow->keys[padded_index(flow, at)] : KEY_BLOCKED;
}

int64_t flow_distance(const Flow *flow, Point at)
{
    FlowKey key = key_at(flow, at);
    return is_reached(key) ? (int64_t)(key >> KEY_DISTANCE_SHIFT) : FLOW_UNREACHED;
}

Direction flow_direction(const Flow *flow, Point at)
{
    FlowKey key = key_at(flow, at);
    return is_reached(key) ? (Direction)((key & KEY_LOW_BITS) >> KEY_DIRECTION_SHIFT) : NOWHERE;
}
