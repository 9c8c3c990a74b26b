/* The length that a layout's finished map will have, found without the cost of painting it. */
#ifndef SKERRY_GEN_LENGTH_H
#define SKERRY_GEN_LENGTH_H

#include "gen/layout.h"

/*
 * The tiles on the shortest four-way path by dry lane from the furthest dock to the hoard. On a
 * wide lane that path hugs the inside of each bend, so it is shorter than the middle line.
 */
int32_t length_of_layout(const Layout *layout);

static inline bool length_meets(int32_t length, int32_t target)
{
    return 10 * int_abs(length - target) <= target;
}

#endif
