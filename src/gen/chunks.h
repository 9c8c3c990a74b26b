/* The coarse grid that many lane styles step over. One chunk has the hoard in its middle. */
#ifndef SKERRY_GEN_CHUNKS_H
#define SKERRY_GEN_CHUNKS_H

#include "gen/layout.h"

/* A node has this many parts, which are the unit of `chunk_fraction` and `chunk_phase`. */
enum { CHUNK_PART_BITS = 4, CHUNK_PARTS = 1 << CHUNK_PART_BITS };

/* Chunks are counted from the hoard's. */
static inline Point chunk_middle(const Layout *layout, Point chunk)
{
    return (Point){
        layout->hoard.x + chunk.x * layout->chunk_size.x +
            ((chunk.x * layout->chunk_fraction.x + layout->chunk_phase.x) >> CHUNK_PART_BITS),
        layout->hoard.y + chunk.y * layout->chunk_size.y +
            ((chunk.y * layout->chunk_fraction.y + layout->chunk_phase.y) >> CHUNK_PART_BITS)};
}

static inline int32_t chunk_along(int32_t offset, int32_t chunk_size, int32_t fraction)
{
    int32_t size = chunk_size * CHUNK_PARTS + fraction;
    return (offset * CHUNK_PARTS + int_sign(offset) * size / 2) / size;
}

static inline Point chunk_of(const Layout *layout, Point at)
{
    return (Point){
        chunk_along(at.x - layout->hoard.x, layout->chunk_size.x, layout->chunk_fraction.x),
        chunk_along(at.y - layout->hoard.y, layout->chunk_size.y, layout->chunk_fraction.y)};
}

#endif
