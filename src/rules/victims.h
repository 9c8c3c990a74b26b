/* The pirates whom one attack, blast or habit touches. */
#ifndef SKERRY_RULES_VICTIMS_H
#define SKERRY_RULES_VICTIMS_H

#include "rules/state.h"

/* Nothing touches more than this many, which keeps a pile-up linear. */
enum { VICTIMS_MAX = 32 };

typedef struct {
    Pirate *items[VICTIMS_MAX];
    int32_t count;
} Victims;

/* Adds the living of a bucket, which may be NULL, while there is room. */
void victims_add(Victims *victims, const Battle *battle, const Bucket *bucket);

/*
 * Sets `victims` to the living within a range of a tile, and overwrites the crowd's `found`. It
 * finds nobody before a turn's landings are over, nor between turns.
 */
void victims_near(Victims *victims, const Battle *battle, Point centre, int32_t range);

#endif
