/* The working memory of A*: a binary heap of the places to visit, and a mark for each place. */
#ifndef SKERRY_GEN_FRONTIER_H
#define SKERRY_GEN_FRONTIER_H

#include "base/grid.h"
#include "base/mem.h"

typedef struct {
    uint32_t stamp; /* the rest is stale unless this equals the frontier's */
    int32_t cost, steps;
    uint8_t heading;
    bool closed;
} Visit;

typedef struct {
    Visit *visits; /* by place */
    uint32_t stamp;
    uint64_t *heap; /* the estimate, then y, then x, so that no two tie */
    int32_t count, capacity;
} Frontier;

static inline Frontier frontier_new(size_t area)
{
    return (Frontier){.visits = mem_zeroed(area, sizeof(Visit))};
}

static inline void frontier_free(Frontier *frontier)
{
    free(frontier->visits);
    free(frontier->heap);
}

/* A new stamp makes every mark stale, so a search need not clear those of the last. */
static inline void frontier_reset(Frontier *frontier)
{
    frontier->stamp++;
    frontier->count = 0;
}

static inline void frontier_push(Frontier *frontier, int32_t estimate, Point at)
{
    if (frontier->count == frontier->capacity)
        frontier->heap = mem_reserve(frontier->heap, &frontier->capacity, frontier->count + 128,
                                     sizeof(uint64_t));
    uint64_t item = (uint64_t)estimate << 32 | (uint32_t)(at.y << 16 | at.x);
    int32_t slot = frontier->count++;
    for (; slot > 0 && frontier->heap[(slot - 1) / 2] > item; slot = (slot - 1) / 2)
        frontier->heap[slot] = frontier->heap[(slot - 1) / 2];
    frontier->heap[slot] = item;
}

static inline Point frontier_pop(Frontier *frontier)
{
    uint64_t *heap = frontier->heap, top = heap[0], last = heap[--frontier->count];
    int32_t slot = 0;
    for (int32_t child = 1; child < frontier->count; slot = child, child = 2 * child + 1) {
        child += heap[child + 1] < heap[child]; /* `last` is still there to be read */
        if (heap[child] >= last)
            break;
        heap[slot] = heap[child];
    }
    heap[slot] = last;
    return (Point){(int32_t)(top & UINT16_MAX), (int32_t)(top >> 16 & UINT16_MAX)};
}

#endif
