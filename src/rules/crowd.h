/* Who stands where at the start of a turn: the pirates, sorted by counting into their tiles. */
#ifndef SKERRY_RULES_CROWD_H
#define SKERRY_RULES_CROWD_H

#include "rules/pieces.h"

typedef struct {
    int32_t pirate;
    Point fine;
} Member;

/* The pirates on one tile. */
typedef struct {
    Point at;
    int32_t first, count; /* among the crowd's members */
    Point offsets;        /* the sum of their places within the tile */
    Point velocities;     /* the sum of theirs */
} Bucket;

typedef struct {
    int32_t width, height;
    uint16_t *bucket_at; /* for each tile, its bucket's index plus one, or 0 */
    LIST_OF(Bucket) buckets;
    LIST_OF(Member) members;
    LIST_OF(int32_t) places; /* each pirate's index among the members */
    LIST_OF(int32_t) found;  /* the buckets that crowd_search found */
} Crowd;

Crowd crowd_new(int32_t width, int32_t height);
void crowd_free(Crowd *crowd);
void crowd_sort(Crowd *crowd, const Pirate *pirates, int32_t count);

/* Fills `found` with the buckets within a range of a tile. */
void crowd_search(Crowd *crowd, Point centre, int32_t range);

/* NULL for an empty tile. It must be on the map. */
static inline const Bucket *crowd_bucket(const Crowd *crowd, Point at)
{
    int32_t bucket = crowd->bucket_at[at.y * crowd->width + at.x];
    return bucket ? &crowd->buckets.items[bucket - 1] : NULL;
}

#endif
