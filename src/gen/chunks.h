/* The coarse grid that many lane styles step over. One chunk has the hoard in its middle. */
#ifndef SKERRY_GEN_CHUNKS_H
#define SKERRY_GEN_CHUNKS_H

#include "gen/plan.h"

/* A plan's `stretch` and `phase` are in parts of a node, of which there are this many. */
enum { UNEVEN_BITS = 4, UNEVEN = 1 << UNEVEN_BITS };

/* Chunks are counted from the hoard's. */
static inline Point chunk_middle(const Plan *plan, Point chunk)
{
    return (Point){plan->hoard.x + chunk.x * plan->pitch.x +
                       ((chunk.x * plan->stretch.x + plan->phase.x) >> UNEVEN_BITS),
                   plan->hoard.y + chunk.y * plan->pitch.y +
                       ((chunk.y * plan->stretch.y + plan->phase.y) >> UNEVEN_BITS)};
}

static inline int32_t chunk_along(int32_t way, int32_t pitch, int32_t stretch)
{
    int32_t size = pitch * UNEVEN + stretch;
    return (way * UNEVEN + int_sign(way) * size / 2) / size;
}

static inline Point chunk_of(const Plan *plan, Point at)
{
    return (Point){chunk_along(at.x - plan->hoard.x, plan->pitch.x, plan->stretch.x),
                   chunk_along(at.y - plan->hoard.y, plan->pitch.y, plan->stretch.y)};
}

#endif
