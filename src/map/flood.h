/* The search behind the flow field, on a grid with a blocked border. Others use map/flow.h. */
#ifndef SKERRY_MAP_FLOOD_H
#define SKERRY_MAP_FLOOD_H

#include "map/flow.h"

/*
 * A tile's distance with its direction in the low bits. The least key wins, so a tie goes to the
 * first direction whatever order the tiles come in.
 */
typedef uint64_t FloodKey;
enum { FLOOD_DISTANCE_SHIFT = 4, FLOOD_DIRECTION_BITS = (1 << FLOOD_DISTANCE_SHIFT) - 1 };
#define FLOOD_BLOCKED UINT64_C(0) /* nothing is less, so nothing enters */
#define FLOOD_UNREACHED UINT64_MAX

typedef struct {
    int32_t *tiles;
    int32_t count, capacity;
} FloodBucket;

enum { FLOOD_RING_MAX = 1 << 14 };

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

/* The sizes include the border, whose weights must stay 0. */
void flood_init(Flood *flood, int32_t stride, int32_t rows);
void flood_free(Flood *flood);

/* A flood is a call to begin, one to add for each goal, and one to finish. */
void flood_begin(Flood *flood);
void flood_add_goal(Flood *flood, int32_t tile);
void flood_finish(Flood *flood);

#endif
