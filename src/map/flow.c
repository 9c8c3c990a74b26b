/*
 * Dijkstra's algorithm on a ring of buckets, with no heap. Take a tile at distance d that costs s
 * to step onto. Its distance is final once the search has passed d, and it cannot affect a
 * neighbour before d + s, so it may be expanded at any time in between. It is queued for the time
 * in that range that is a multiple of the highest power of two. Heavy tiles thus gather in a few
 * large buckets, and the order within a bucket does not matter.
 */
#include "map/flow.h"

#include <string.h>

#include "base/mem.h"
#include "map/hoard.h"

/*
 * From the top bits down: a tile's distance, its direction, whether it is a corridor, and its
 * weight. The least key wins, so a tie goes to the first direction whatever order the tiles come
 * in. The last two never change, and are packed in so that a step reads one array and not three.
 */
typedef uint64_t FlowKey;

enum { KEY_CORRIDOR = FLOW_WEIGHT_MAX + 1, KEY_DIRECTION_SHIFT = 13, KEY_DISTANCE_SHIFT = 17 };
enum {
    KEY_FIXED_BITS = (1 << KEY_DIRECTION_SHIFT) - 1,
    KEY_LOW_BITS = (1 << KEY_DISTANCE_SHIFT) - 1,
};

/* No key is lower, so the search never enters a blocked tile. */
#define KEY_BLOCKED UINT64_C(0)

/* The grid has a blocked column on each side, and this many blocked rows for prefetching into. */
enum { BORDER_ROWS = 3 };

enum { RING_MAX = 1 << 14 };

/* A bucket spans the largest power of two within the cheapest step. */
enum { BUCKET_SHIFT = 6 };
enum { WORD_BITS = 64, BATCH = 64 };

/* A field with up to this many keys fits in the cache, and needs no prefetching. */
enum { CACHED_AREA = 1 << 17 };

/* The cost for which a corridor is followed ahead of the rest of the search. */
enum { CORRIDOR_RUN = 128 << BUCKET_SHIFT };

/*
 * The ring spans the furthest ahead that a tile can be queued, plus one word of `filled`, so that
 * new tiles never wrap round into the word that is being emptied.
 */
#define BUCKETS_NEEDED(weight)                                                                     \
    ((((weight) * (FLOW_DIAGONAL + 2 * FLOW_STRAIGHT) + CORRIDOR_RUN) >> BUCKET_SHIFT) + WORD_BITS)
_Static_assert(BUCKETS_NEEDED(FLOW_WEIGHT_MAX) < RING_MAX, "the ring can grow large enough");

typedef struct {
    int32_t *tiles;
    int32_t count, capacity;
} Bucket;

struct Flow {
    int32_t width, height;
    int32_t stride, area; /* with the border */
    uint16_t *weights;
    FlowKey *keys;
    int16_t *bends;
    Bucket *ring;
    int32_t ring_size;                     /* a power of two */
    uint64_t filled[RING_MAX / WORD_BITS]; /* a bit for each bucket that is not empty */
    int32_t queued;                        /* the tiles in all the buckets */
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
    flow->area = flow->stride * (height + 2 * BORDER_ROWS);
    flow->weights = mem_zeroed((size_t)flow->area, sizeof *flow->weights);
    flow->keys = mem_zeroed((size_t)flow->area, sizeof *flow->keys);
    flow->bends = mem_resize(NULL, (size_t)flow->area, sizeof *flow->bends);
    return flow;
}

void flow_free(Flow *flow)
{
    if (!flow)
        return;
    for (int32_t i = 0; i < flow->ring_size; i++)
        if (flow->ring[i].tiles)
            free(flow->ring[i].tiles);
    free(flow->ring);
    free(flow->weights);
    free(flow->keys);
    free(flow->bends);
    free(flow);
}

static inline int32_t index_of(const Flow *flow, Point at)
{
    return (at.y + BORDER_ROWS) * flow->stride + at.x + 1;
}

static bool contains(const Flow *flow, Point at)
{
    return (uint32_t)at.x < (uint32_t)flow->width && (uint32_t)at.y < (uint32_t)flow->height;
}

void flow_weigh(Flow *flow, const Map *map, const FlowCosts *costs)
{
    for (int32_t y = 0; y < flow->height; y++) {
        const uint8_t *tiles = &map->tiles[map_index(map, (Point){0, y})];
        uint16_t *weights = &flow->weights[index_of(flow, (Point){0, y})];
#pragma GCC unroll 4
        for (int32_t x = 0; x < flow->width; x++)
            weights[x] = costs->weights[tiles[x]];
    }
}

void flow_set_weight(Flow *flow, Point at, uint16_t weight)
{
    if (contains(flow, at))
        flow->weights[index_of(flow, at)] = weight < FLOW_WEIGHT_MAX ? weight : FLOW_WEIGHT_MAX;
}

uint16_t flow_weight(const Flow *flow, Point at)
{
    return contains(flow, at) ? flow->weights[index_of(flow, at)] : FLOW_BLOCKED;
}

static inline bool key_is_reached(FlowKey key)
{
    return key != KEY_BLOCKED && (key | KEY_FIXED_BITS) != UINT64_MAX;
}

static inline Direction key_direction(FlowKey key)
{
    return (Direction)((key & KEY_LOW_BITS) >> KEY_DIRECTION_SHIFT);
}

/* All ones or all zeros, so that the loop which uses it has no branches and can be vectorised. */
static int16_t open_mask(uint16_t weight)
{
    return (int16_t) - (weight != FLOW_BLOCKED);
}

/*
 * Marks every open tile as unreached, finds the corridors, and returns the greatest weight. A
 * corridor tile has at most two exits, both straight. Its bend is the sum of their offsets, so the
 * step in plus the bend is the step out, which at a dead end is 0.
 */
static int32_t reset_keys(const uint16_t *restrict weights, FlowKey *restrict keys,
                          int16_t *restrict bends, int32_t row, int32_t area)
{
    int16_t heaviest = 0;
    for (int32_t i = BORDER_ROWS * row; i < area - BORDER_ROWS * row; i++) {
        int16_t north = open_mask(weights[i - row]), east = open_mask(weights[i + 1]);
        int16_t south = open_mask(weights[i + row]), west = open_mask(weights[i - 1]);
        int16_t up =
            (east & open_mask(weights[i - row + 1])) | (west & open_mask(weights[i - row - 1]));
        int16_t down =
            (east & open_mask(weights[i + row + 1])) | (west & open_mask(weights[i + row - 1]));
        int16_t wide = (north & up) | (south & down) | (north & south & (east | west)) |
                       (east & west & (north | south));
        int16_t weight = (int16_t)weights[i];
        int16_t unreached = (int16_t)(~KEY_FIXED_BITS | (~wide & KEY_CORRIDOR) | weight);
        keys[i] = (FlowKey)(int16_t)(unreached & open_mask(weights[i]));
        bends[i] = (int16_t)((south & row) - (north & row) + west - east);
        heaviest = weight > heaviest ? weight : heaviest;
    }
    return heaviest;
}

static void begin_flood(Flow *flow)
{
    int32_t heaviest = reset_keys(flow->weights, flow->keys, flow->bends, flow->stride, flow->area);
    int32_t size = WORD_BITS, old_size = flow->ring_size;
    while (size <= BUCKETS_NEEDED(heaviest))
        size *= 2;
    if (size > old_size) {
        flow->ring = mem_resize(flow->ring, (size_t)size, sizeof *flow->ring);
        memset(flow->ring + old_size, 0, (size_t)(size - old_size) * sizeof *flow->ring);
        flow->ring_size = size;
    }
}

static inline void enqueue(Flow *flow, ptrdiff_t tile)
{
    FlowKey key = flow->keys[tile];
    uint32_t step = (uint32_t)(key & FLOW_WEIGHT_MAX) * FLOW_STRAIGHT;
    int32_t grain = 31 - __builtin_clz(step);
    uint64_t due = ((key >> KEY_DISTANCE_SHIFT) + step) >> grain << grain;
    uint32_t slot = (uint32_t)(due >> BUCKET_SHIFT) & (uint32_t)(flow->ring_size - 1);
    Bucket *bucket = &flow->ring[slot];
    if (bucket->count == bucket->capacity)
        bucket->tiles =
            mem_reserve(bucket->tiles, &bucket->capacity, bucket->count + 1, sizeof(int32_t));
    bucket->tiles[bucket->count++] = (int32_t)tile;
    flow->filled[slot / WORD_BITS] |= UINT64_C(1) << slot % WORD_BITS;
    flow->queued++;
}

static void add_goal(Flow *flow, int32_t tile)
{
    FlowKey *key = &flow->keys[tile];
    if (*key != KEY_BLOCKED && !key_is_reached(*key)) {
        *key = (FlowKey)NOWHERE << KEY_DIRECTION_SHIFT | (*key & KEY_FIXED_BITS);
        enqueue(flow, tile);
    }
}

/* The distance of a neighbour that steps onto this tile, as a key with all its low bits set. */
static inline FlowKey key_after(FlowKey key, FlowKey step)
{
    return (key | KEY_LOW_BITS) + (key & FLOW_WEIGHT_MAX) * (step << KEY_DISTANCE_SHIFT);
}

/* Lowers a tile's key if it can. True if its distance fell, and not only its direction changed. */
static inline bool improve(FlowKey *key, FlowKey after, FlowKey direction)
{
    FlowKey old = *key;
    FlowKey offered =
        after - KEY_LOW_BITS + (direction << KEY_DIRECTION_SHIFT) + (old & KEY_FIXED_BITS);
    *key = offered < old ? offered : old;
    return after < old;
}

/* The tile is always stored but counted only if it got nearer, since a branch would mispredict. */
static inline int32_t *relax(FlowKey *keys, ptrdiff_t tile, FlowKey after, Direction direction,
                             int32_t *found)
{
    *found = (int32_t)tile;
    return found + improve(&keys[tile], after, direction);
}

/* Appends the neighbours that it brings nearer to `found`, and returns the new end. */
static inline int32_t *expand(FlowKey *keys, ptrdiff_t row, ptrdiff_t tile, int32_t *found)
{
    FlowKey straight = key_after(keys[tile], FLOW_STRAIGHT);
    FlowKey diagonal = key_after(keys[tile], FLOW_DIAGONAL);
    /* A blocked side turns a diagonal into a straight step or none, at a cost that cannot win. */
    ptrdiff_t north = -(ptrdiff_t)(keys[tile - row] != KEY_BLOCKED) & -row;
    ptrdiff_t south = -(ptrdiff_t)(keys[tile + row] != KEY_BLOCKED) & row;
    ptrdiff_t east = keys[tile + 1] != KEY_BLOCKED;
    ptrdiff_t west = -(ptrdiff_t)(keys[tile - 1] != KEY_BLOCKED);
    found = relax(keys, tile - row, straight, SOUTH, found);
    found = relax(keys, tile + 1, straight, WEST, found);
    found = relax(keys, tile + row, straight, NORTH, found);
    found = relax(keys, tile - 1, straight, EAST, found);
    found = relax(keys, tile + north + east, diagonal, SOUTH_WEST, found);
    found = relax(keys, tile + south + east, diagonal, NORTH_WEST, found);
    found = relax(keys, tile + south + west, diagonal, NORTH_EAST, found);
    return relax(keys, tile + north + west, diagonal, SOUTH_EAST, found);
}

static inline Direction direction_back(ptrdiff_t step)
{
    static const uint8_t directions[2][2] = {{NORTH, SOUTH}, {WEST, EAST}};
    return directions[(size_t)(step + 1) <= 2][step < 0];
}

/*
 * A corridor has no forks, and is followed at most once from each end, so its tiles skip the queue.
 * Returns the tile that is left to expand, or 0 for none.
 */
static ptrdiff_t follow_corridor(const Flow *flow, ptrdiff_t tile)
{
    FlowKey *keys = flow->keys;
    FlowKey key = keys[tile], limit = key + ((FlowKey)CORRIDOR_RUN << KEY_DISTANCE_SHIFT);
    Point back = direction_offset(key_direction(key));
    ptrdiff_t step = -(back.y * flow->stride + back.x), ahead = BORDER_ROWS * flow->stride;
    while (key & KEY_CORRIDOR && key < limit) {
        step += flow->bends[tile];
        tile += step;
        __builtin_prefetch(&keys[tile - ahead]);
        __builtin_prefetch(&keys[tile + ahead]);
        __builtin_prefetch(&flow->bends[tile - ahead]);
        __builtin_prefetch(&flow->bends[tile + ahead]);
        if (!improve(&keys[tile], key_after(key, FLOW_STRAIGHT), direction_back(step)))
            return 0;
        key = keys[tile];
    }
    return tile;
}

static void expand_batch(Flow *flow, const int32_t *tiles, int32_t count)
{
    int32_t found[BATCH * DIRECTIONS], *end = found;
    ptrdiff_t row = flow->stride;
    for (int32_t i = 0; i < count && flow->area > CACHED_AREA; i++) {
        __builtin_prefetch(&flow->keys[tiles[i] - row]);
        __builtin_prefetch(&flow->keys[tiles[i]]);
        __builtin_prefetch(&flow->keys[tiles[i] + row]);
    }
    for (int32_t i = 0; i < count; i++)
        end = expand(flow->keys, row, tiles[i], end);
    for (const int32_t *next = found; next < end; next++) {
        ptrdiff_t tile = flow->keys[*next] & KEY_CORRIDOR ? follow_corridor(flow, *next) : *next;
        if (tile)
            enqueue(flow, tile);
    }
}

static void empty_buckets(Flow *flow)
{
    int32_t last_word = flow->ring_size / WORD_BITS - 1;
    for (int32_t word = 0; flow->queued > 0; word = (word + 1) & last_word) {
        uint64_t *filled = &flow->filled[word];
        while (*filled) {
            Bucket *bucket = &flow->ring[word * WORD_BITS + __builtin_ctzll(*filled)];
            *filled &= *filled - 1;
            for (int32_t done = 0; done < bucket->count; done += BATCH)
                expand_batch(flow, bucket->tiles + done, int_min(BATCH, bucket->count - done));
            flow->queued -= bucket->count;
            bucket->count = 0;
        }
    }
}

void flow_flood(Flow *flow, const Point *goals, int32_t goal_count)
{
    begin_flood(flow);
    for (int32_t i = 0; i < goal_count; i++)
        if (contains(flow, goals[i]))
            add_goal(flow, index_of(flow, goals[i]));
    empty_buckets(flow);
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

static FlowKey key_at(const Flow *flow, Point at)
{
    return contains(flow, at) ? flow->keys[index_of(flow, at)] : KEY_BLOCKED;
}

int64_t flow_distance(const Flow *flow, Point at)
{
    FlowKey key = key_at(flow, at);
    return key_is_reached(key) ? (int64_t)(key >> KEY_DISTANCE_SHIFT) : FLOW_UNREACHED;
}

Direction flow_direction(const Flow *flow, Point at)
{
    FlowKey key = key_at(flow, at);
    return key_is_reached(key) ? key_direction(key) : NOWHERE;
}
