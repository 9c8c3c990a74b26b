/*
 * Dijkstra without a heap. A tile at distance d, whose straight step costs s, is final once the
 * flood has passed d and is of no use to its neighbours before d + s. So it may be settled at any
 * time between, and it waits in the bucket for the roundest such time. Heavy tiles thus gather in a
 * few large buckets, and within a bucket the order does not matter.
 */
#include "map/flood.h"

#include <string.h>

#include "base/mem.h"

/* A bucket spans the largest power of two within the cheapest step. */
enum { BUCKET_SHIFT = 6 };
enum { WORD_BITS = 64, BATCH = 64 };

/* How far a corridor is followed ahead of the flood. */
enum { CORRIDOR_RUN = 128 << BUCKET_SHIFT };
enum { NO_CORRIDOR = INT16_MAX };

/* The ring holds the furthest that a tile can be due, and a word of `filled` so as not to lap. */
#define BUCKETS_NEEDED(weight)                                                                     \
    ((((weight) * (FLOW_DIAGONAL + 2 * FLOW_STRAIGHT) + CORRIDOR_RUN) >> BUCKET_SHIFT) + WORD_BITS)
_Static_assert(BUCKETS_NEEDED(FLOW_WEIGHT_MAX) < FLOOD_RING_MAX, "the ring can grow large enough");

void flood_init(Flood *flood, int32_t stride, int32_t rows)
{
    *flood = (Flood){.stride = stride, .area = stride * rows};
    flood->weights = mem_zeroed((size_t)flood->area, sizeof *flood->weights);
    flood->keys = mem_zeroed((size_t)flood->area, sizeof *flood->keys);
    flood->bends = mem_resize(NULL, (size_t)flood->area, sizeof *flood->bends);
}

void flood_free(Flood *flood)
{
    for (int32_t i = 0; i < flood->ring_size; i++)
        if (flood->ring[i].tiles)
            free(flood->ring[i].tiles);
    free(flood->ring);
    free(flood->weights);
    free(flood->keys);
    free(flood->bends);
}

/* All ones or all zeros, which keeps the loops that use it free of branches and fit to vectorise.
 */
static int16_t open_mask(uint16_t weight)
{
    return (int16_t) - (weight != FLOW_BLOCKED);
}

/*
 * A corridor tile has at most two ways out, both straight. Its bend is the sum of their offsets,
 * so the step in plus the bend is the step out, which at a dead end is 0.
 */
static void find_bends(const uint16_t *restrict weights, int16_t *restrict bends, int32_t row,
                       int32_t area)
{
    for (int32_t i = row + 1; i < area - row - 1; i++) {
        int16_t north = open_mask(weights[i - row]), east = open_mask(weights[i + 1]);
        int16_t south = open_mask(weights[i + row]), west = open_mask(weights[i - 1]);
        int16_t up =
            (east & open_mask(weights[i - row + 1])) | (west & open_mask(weights[i - row - 1]));
        int16_t down =
            (east & open_mask(weights[i + row + 1])) | (west & open_mask(weights[i + row - 1]));
        int16_t roomy = (north & up) | (south & down) | (north & south & (east | west)) |
                        (east & west & (north | south));
        int16_t bend = (int16_t)((south & row) - (north & row) + west - east);
        bends[i] = (int16_t)((roomy & NO_CORRIDOR) | (~roomy & bend));
    }
}

/* Returns the heaviest weight. */
static int32_t clear_keys(const uint16_t *restrict weights, FloodKey *restrict keys, int32_t area)
{
    int16_t heaviest = 0;
    for (int32_t i = 0; i < area; i++) {
        int16_t weight = (int16_t)weights[i];
        keys[i] = (FloodKey)open_mask(weights[i]);
        heaviest = weight > heaviest ? weight : heaviest;
    }
    return heaviest;
}

void flood_begin(Flood *flood)
{
    find_bends(flood->weights, flood->bends, flood->stride, flood->area);
    int32_t heaviest = clear_keys(flood->weights, flood->keys, flood->area);
    int32_t size = WORD_BITS, old_size = flood->ring_size;
    while (size <= BUCKETS_NEEDED(heaviest))
        size *= 2;
    if (size > old_size) {
        flood->ring = mem_resize(flood->ring, (size_t)size, sizeof *flood->ring);
        memset(flood->ring + old_size, 0, (size_t)(size - old_size) * sizeof *flood->ring);
        flood->ring_size = size;
    }
}

static inline void enqueue(Flood *flood, ptrdiff_t tile)
{
    uint32_t step = flood->weights[tile] * (uint32_t)FLOW_STRAIGHT;
    int32_t grain = 31 - __builtin_clz(step);
    uint64_t due = ((flood->keys[tile] >> FLOOD_DISTANCE_SHIFT) + step) >> grain << grain;
    uint32_t slot = (uint32_t)(due >> BUCKET_SHIFT) & (uint32_t)(flood->ring_size - 1);
    FloodBucket *bucket = &flood->ring[slot];
    if (bucket->count == bucket->capacity)
        bucket->tiles =
            mem_reserve(bucket->tiles, &bucket->capacity, bucket->count + 1, sizeof(int32_t));
    bucket->tiles[bucket->count++] = (int32_t)tile;
    flood->filled[slot / WORD_BITS] |= UINT64_C(1) << slot % WORD_BITS;
    flood->waiting++;
}

void flood_add_goal(Flood *flood, int32_t tile)
{
    if (flood->keys[tile] == FLOOD_UNREACHED) {
        flood->keys[tile] = NOWHERE;
        enqueue(flood, tile);
    }
}

/* The key one step on, with all its direction bits set. */
static inline FloodKey key_after(FloodKey key, FloodKey weight, FloodKey step)
{
    return (key | FLOOD_DIRECTION_BITS) + (weight * step << FLOOD_DISTANCE_SHIFT);
}

/* Lowers a tile's key if it can. True if that brings it nearer, and not just to face another way.
 */
static inline bool improve(FloodKey *key, FloodKey after, Direction direction)
{
    FloodKey offered = after - FLOOD_DIRECTION_BITS + direction, old = *key;
    *key = offered < old ? offered : old;
    return after < old;
}

/* The tile is always written down, but kept only if it is nearer: a branch would be mispredicted.
 */
static inline int32_t *offer(FloodKey *keys, ptrdiff_t tile, FloodKey after, Direction direction,
                             int32_t *found)
{
    *found = (int32_t)tile;
    return found + improve(&keys[tile], after, direction);
}

/* Appends the neighbours that it brings nearer to `found`, and returns the new end. */
static inline int32_t *settle(FloodKey *keys, ptrdiff_t row, ptrdiff_t tile, FloodKey weight,
                              int32_t *found)
{
    FloodKey straight = key_after(keys[tile], weight, FLOW_STRAIGHT);
    FloodKey diagonal = key_after(keys[tile], weight, FLOW_DIAGONAL);
    /* A blocked side turns a diagonal into a straight step or none, at a cost that cannot win. */
    ptrdiff_t north = -(ptrdiff_t)(keys[tile - row] != FLOOD_BLOCKED) & -row;
    ptrdiff_t south = -(ptrdiff_t)(keys[tile + row] != FLOOD_BLOCKED) & row;
    ptrdiff_t east = keys[tile + 1] != FLOOD_BLOCKED;
    ptrdiff_t west = -(ptrdiff_t)(keys[tile - 1] != FLOOD_BLOCKED);
    found = offer(keys, tile - row, straight, SOUTH, found);
    found = offer(keys, tile + 1, straight, WEST, found);
    found = offer(keys, tile + row, straight, NORTH, found);
    found = offer(keys, tile - 1, straight, EAST, found);
    found = offer(keys, tile + north + east, diagonal, SOUTH_WEST, found);
    found = offer(keys, tile + south + east, diagonal, NORTH_WEST, found);
    found = offer(keys, tile + south + west, diagonal, NORTH_EAST, found);
    return offer(keys, tile + north + west, diagonal, SOUTH_EAST, found);
}

static inline Direction way_back(ptrdiff_t step)
{
    static const uint8_t ways[2][2] = {{NORTH, SOUTH}, {WEST, EAST}};
    return ways[(size_t)(step + 1) <= 2][step < 0];
}

/*
 * A corridor has no choices to put in order, and can be run no more than once from each end, so it
 * needs no buckets. Returns the tile that is left to settle, or 0 for none.
 */
static ptrdiff_t run_corridor(const Flood *flood, ptrdiff_t tile)
{
    FloodKey *keys = flood->keys;
    FloodKey key = keys[tile], limit = key + (CORRIDOR_RUN << FLOOD_DISTANCE_SHIFT);
    Point back = direction_offset((Direction)(key & FLOOD_DIRECTION_BITS));
    ptrdiff_t step = -(back.y * flood->stride + back.x);
    while (flood->bends[tile] != NO_CORRIDOR && key < limit) {
        key = key_after(key, flood->weights[tile], FLOW_STRAIGHT);
        step += flood->bends[tile];
        tile += step;
        if (!improve(&keys[tile], key, way_back(step)))
            return 0;
    }
    return tile;
}

static void settle_batch(Flood *flood, const int32_t *tiles, int32_t count)
{
    int32_t found[BATCH * DIRECTIONS], *end = found;
    ptrdiff_t row = flood->stride;
    for (int32_t i = 0; i < count; i++)
        end = settle(flood->keys, row, tiles[i], flood->weights[tiles[i]], end);
    for (const int32_t *next = found; next < end; next++) {
        ptrdiff_t tile = flood->bends[*next] == NO_CORRIDOR ? *next : run_corridor(flood, *next);
        if (tile)
            enqueue(flood, tile);
    }
}

void flood_finish(Flood *flood)
{
    int32_t last_word = flood->ring_size / WORD_BITS - 1;
    for (int32_t word = 0; flood->waiting > 0; word = (word + 1) & last_word) {
        uint64_t *filled = &flood->filled[word];
        while (*filled) {
            FloodBucket *bucket = &flood->ring[word * WORD_BITS + __builtin_ctzll(*filled)];
            *filled &= *filled - 1;
            for (int32_t done = 0; done < bucket->count; done += BATCH)
                settle_batch(flood, bucket->tiles + done, int_min(BATCH, bucket->count - done));
            flood->waiting -= bucket->count;
            bucket->count = 0;
        }
    }
}
