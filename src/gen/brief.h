/* What the lanes of one island must be: the options, with the seed's choices for the rest. */
#ifndef SKERRY_GEN_BRIEF_H
#define SKERRY_GEN_BRIEF_H

#include "gen/land.h"

typedef struct {
    uint64_t seed;
    LaneStyle style;
    int32_t length; /* the target */
    int32_t lane_width;
    int32_t spacing; /* from one pass of the lane to the next, that suits the length and the map */
    int32_t chunk;   /* or NOT_GIVEN */
    HoardPlace hoard;
    Point hoard_at; /* unless it is far */
    /* What was asked for is needed. What the seed chose is a wish, dropped if there is no room. */
    Branches branches;
    int32_t docks;
    bool needs_branches, needs_docks, needs_hoard;
} Brief;

/* The options must be resolved. */
Brief brief_draw(const IslandOptions *options, const Land *land);

/* The brief without the docks, branches and central hoard that were only wished for. */
Brief brief_without_wishes(const Brief *brief);

/* No lane outside these lengths is tried for. */
int32_t brief_length_min(const Brief *brief);
int32_t brief_length_max(const Brief *brief, const Land *land);

/* The tiles that the middle of a lane may cross, leaving room for its banks and the sea. */
Rect brief_bounds(const Brief *brief, const Land *land);

#endif
