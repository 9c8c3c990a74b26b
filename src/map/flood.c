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

/* Up to this many keys stay in the cache unasked. */
enum { CACHED_AREA = 1 << 17 };

/* How far a corridor is followed ahead of the flood. */
enum { CORRIDOR_RUN = 128 << BUCKET_SHIFT };

/* The ring holds the furthest that a tile can be due, and a word of `filled` so as not to lap. */
#define BUCKETS_NEEDED(weight)                                                                     \
    ((((weight) * (FLOW_DIAGONAL + 2 * FLOW_STRAIGHT) + CORRIDOR_RUN) >> BUCKET_SHIFT) + WORD_BITS)
_Static_assert(BUCKETS_NEEDED(FLOW_WEIGHT_MAX) < FLOOD_RING_MAX, "the ring can grow large enough");

void flood_init(Flood *flood, int32_t width, int32_t height)
{
    *flood = (Flood){.stride = width + 2, .area = (width + 2) * (height + 2 * FLOOD_MARGIN)};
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

/* All ones or all zeros, so that the loop which uses it has no branches and can be vectorised. */
static int16_t open_mask(uint16_t weight)
{
    return (int16_t) - (weight != FLOW_BLOCKED);
}

/*
 * A corridor tile has at most two ways out, both straight. Its bend is the sum of their offsets,
 * so the step in plus the bend is the step out, which at a dead end is 0. Returns the top weight.
 */
static int32_t survey(const uint16_t *restrict weights, FloodKey *restrict keys,
                      int16_t *restrict bends, int32_t row, int32_t area)
{
    int16_t heaviest = 0;
    for (int32_t i = FLOOD_MARGIN * row; i < area - FLOOD_MARGIN * row; i++) {
        int16_t north = open_mask(weights[i - row]), east = open_mask(weights[i + 1]);
        int16_t south = open_mask(weights[i + row]), west = open_mask(weights[i - 1]);
        int16_t up =
            (east & open_mask(weights[i - row + 1])) | (west & open_mask(weights[i - row - 1]));
        int16_t down =
            (east & open_mask(weights[i + row + 1])) | (west & open_mask(weights[i + row - 1]));
        int16_t roomy = (north & up) | (south & down) | (north & south & (east | west)) |
                        (east & west & (north | south));
        int16_t weight = (int16_t)weights[i];
        int16_t unreached = (int16_t)(~FLOOD_FIXED_BITS | (~roomy & FLOOD_CORRIDOR) | weight);
        keys[i] = (FloodKey)(int16_t)(unreached & open_mask(weights[i]));
        bends[i] = (int16_t)((south & row) - (north & row) + west - east);
        heaviest = weight > heaviest ? weight : heaviest;
    }
    return heaviest;
}

void flood_begin(Flood *flood)
{
    int32_t heaviest =
        survey(flood->weights, flood->keys, flood->bends, flood->stride, flood->area);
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
    FloodKey key = flood->keys[tile];
    uint32_t step = (uint32_t)(key & FLOW_WEIGHT_MAX) * FLOW_STRAIGHT;
    int32_t grain = 31 - __builtin_clz(step);
    uint64_t due = ((key >> FLOOD_DISTANCE_SHIFT) + step) >> grain << grain;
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
    FloodKey *key = &flood->keys[tile];
    if (*key != FLOOD_BLOCKED && !flood_reached(*key)) {
        *key = (FloodKey)NOWHERE << FLOOD_DIRECTION_SHIFT | (*key & FLOOD_FIXED_BITS);
        enqueue(flood, tile);
    }
}

/* The distance of one who steps onto a tile, as a key with all its low bits set. */
static inline FloodKey key_after(FloodKey key, FloodKey step)
{
    return (key | FLOOD_LOW_BITS) + (key & FLOW_WEIGHT_MAX) * (step << FLOOD_DISTANCE_SHIFT);
}

/* Lowers a tile's key if it can. True if the tile is then nearer, and not merely turned. */
static inline bool improve(FloodKey *key, FloodKey after, FloodKey direction)
{
    FloodKey old = *key;
    FloodKey offered =
        after - FLOOD_LOW_BITS + (direction << FLOOD_DIRECTION_SHIFT) + (old & FLOOD_FIXED_BITS);
    *key = offered < old ? offered : old;
    return after < old;
}

/* The tile is always written down but kept only if nearer, since a branch would mispredict. */
static inline int32_t *offer(FloodKey *keys, ptrdiff_t tile, FloodKey after, Direction direction,
                             int32_t *found)
{
    *found = (int32_t)tile;
    return found + improve(&keys[tile], after, direction);
}

/* Appends the neighbours that it brings nearer to `found`, and returns the new end. */
static inline int32_t *settle(FloodKey *keys, ptrdiff_t row, ptrdiff_t tile, int32_t *found)
{
    FloodKey straight = key_after(keys[tile], FLOW_STRAIGHT);
    FloodKey diagonal = key_after(keys[tile], FLOW_DIAGONAL);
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
    FloodKey key = keys[tile], limit = key + ((FloodKey)CORRIDOR_RUN << FLOOD_DISTANCE_SHIFT);
    Point back = direction_offset(flood_direction(key));
    ptrdiff_t step = -(back.y * flood->stride + back.x), ahead = FLOOD_MARGIN * flood->stride;
    while (key & FLOOD_CORRIDOR && key < limit) {
        step += flood->bends[tile];
        tile += step;
        __builtin_prefetch(&keys[tile - ahead]);
        __builtin_prefetch(&keys[tile + ahead]);
        __builtin_prefetch(&flood->bends[tile - ahead]);
        __builtin_prefetch(&flood->bends[tile + ahead]);
        if (!improve(&keys[tile], key_after(key, FLOW_STRAIGHT), way_back(step)))
            return 0;
        key = keys[tile];
    }
    return tile;
}

static void settle_batch(Flood *flood, const int32_t *tiles, int32_t count)
{
    int32_t found[BATCH * DIRECTIONS], *end = found;
    ptrdiff_t row = flood->stride;
    for (int32_t i = 0; i < count && flood->area > CACHED_AREA; i++) {
        __builtin_prefetch(&flood->keys[tiles[i] - row]);
        __builtin_prefetch(&flood->keys[tiles[i]]);
        __builtin_prefetch(&flood->keys[tiles[i] + row]);
    }
    for (int32_t i = 0; i < count; i++)
        end = settle(flood->keys, row, tiles[i], end);
    for (const int32_t *next = found; next < end; next++) {
        ptrdiff_t tile = flood->keys[*next] & FLOOD_CORRIDOR ? run_corridor(flood, *next) : *next;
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
