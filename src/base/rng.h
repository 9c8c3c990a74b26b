/*
 * Seeded random numbers (SplitMix64). Never draw twice in one expression: C leaves the order of
 * the draws to the compiler.
 */
#ifndef SKERRY_BASE_RNG_H
#define SKERRY_BASE_RNG_H

#include <stdbool.h>

#include "base/grid.h"
#include "base/hash.h"

typedef struct {
    uint64_t state;
} Rng;

/* Each purpose has its own stream, so that a change to scenery cannot move a lane or a wave. */
static inline Rng rng_stream(uint64_t seed, const char *purpose)
{
    return (Rng){hash_text(seed, purpose)};
}

static inline uint64_t rng_next(Rng *rng)
{
    rng->state += HASH_STRIDE;
    return hash_mix(rng->state);
}

/* 0 to bound - 1. */
static inline int32_t rng_below(Rng *rng, int32_t bound)
{
    return (int32_t)((rng_next(rng) >> 32) * (uint64_t)bound >> 32);
}

/* Both ends included. */
static inline int32_t rng_between(Rng *rng, int32_t least, int32_t most)
{
    return least + rng_below(rng, most - least + 1);
}

static inline bool rng_percent(Rng *rng, int32_t odds)
{
    return rng_below(rng, 100) < odds;
}

static inline Point rng_point(Rng *rng, Rect within)
{
    int32_t x = within.x + rng_below(rng, within.width);
    return (Point){x, within.y + rng_below(rng, within.height)};
}

/* An index drawn in proportion to its weight, or -1 if all are zero. */
int32_t rng_weighted(Rng *rng, const int32_t *weights, int32_t count);
/* The index of one of the bits that are set, or -1 if none is. */
int32_t rng_bit(Rng *rng, uint32_t bits);
void rng_shuffle(Rng *rng, int32_t *items, int32_t count);

#endif
