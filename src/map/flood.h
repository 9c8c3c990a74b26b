/* The search behind the flow field, on a grid with a blocked border. Others use map/flow.h. */
#ifndef SKERRY_MAP_FLOOD_H
#define SKERRY_MAP_FLOOD_H

#include "map/flow.h"

/*
 * From the top: a tile's distance, its direction, whether it is a corridor, and its weight. The
 * least key wins, so a tie goes to the first direction whatever order the tiles come in. The last
 * two ride along so that a large flood touches one page of memory where it would touch three.
 */
typedef uint64_t FloodKey;
enum {
    FLOOD_CORRIDOR = FLOW_WEIGHT_MAX + 1,
    FLOOD_DIRECTION_SHIFT = 13,
    FLOOD_DISTANCE_SHIFT = 17
};
enum {
    FLOOD_FIXED_BITS = (1 << FLOOD_DIRECTION_SHIFT) - 1,
    FLOOD_LOW_BITS = (1 << FLOOD_DISTANCE_SHIFT) - 1,
};
#define FLOOD_BLOCKED UINT64_C(0) /* nothing is less, so nothing enters */

static inline bool flood_reached(FloodKey key)
{
    return key != FLOOD_BLOCKED && (key | FLOOD_FIXED_BITS) != UINT64_MAX;
}

static inline Direction flood_direction(FloodKey key)
{
    return (Direction)((key & FLOOD_LOW_BITS) >> FLOOD_DIRECTION_SHIFT);
}

typedef struct {
    int32_t *tiles;
    int32_t count, capacity;
} FloodBucket;

enum { FLOOD_RING_MAX = 1 << 14 };

/* The blocked border is a column on each side, and this many rows for looking ahead. */
enum { FLOOD_MARGIN = 3 };

typedef struct {
    int32_t stride, area;
    uint16_t *weights;
    FloodKey *keys;
    int16_t *bends;

    FloodBucket *ring;
    int32_t ring_size;                    /* a power of two */
    uint64_t filled[FLOOD_RING_MAX / 64]; /* a bit for each bucket that is not empty */
    int32_t waiting;                      /* the tiles in them all */
} Flood;

void flood_init(Flood *flood, int32_t width, int32_t height);
void flood_free(Flood *flood);

static inline int32_t flood_index(const Flood *flood, Point at)
{
    return (at.y + FLOOD_MARGIN) * flood->stride + at.x + 1;
}

/* A flood is a call to begin, one to add for each goal, and one to finish. */
void flood_begin(Flood *flood);
void flood_add_goal(Flood *flood, int32_t tile);
void flood_finish(Flood *flood);

#endif
