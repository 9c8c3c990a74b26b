/* What the lanes of one island must be: the options, with the seed's choices for the rest. */
#ifndef SKERRY_GEN_SPEC_H
#define SKERRY_GEN_SPEC_H

#include "gen/land.h"

typedef struct {
    uint64_t seed;
    LaneStyle style;
    int32_t length; /* the target */
    int32_t lane_width;
    int32_t spacing; /* tiles between neighbouring stretches of the lane */
    int32_t chunk;   /* or NOT_GIVEN */
    HoardPlace hoard;
    Point hoard_at; /* unless it is far */
    /* What the options ask for is needed. An extra that the seed adds is dropped if need be. */
    Branches branches;
    int32_t docks;
    bool needs_branches, needs_docks, needs_hoard;
} LaneSpec;

/* The options must be resolved. */
LaneSpec spec_choose(const IslandOptions *options, const Land *land);

/* The spec without the docks, branches and central hoard that only the seed chose. */
LaneSpec spec_without_extras(const LaneSpec *spec);

/* A target length outside these bounds is refused without an attempt. */
int32_t spec_length_min(const LaneSpec *spec);
int32_t spec_length_max(const LaneSpec *spec, const Land *land);

/* The tiles that the middle of a lane may cross, leaving room for its banks and the sea. */
Rect spec_bounds(const LaneSpec *spec, const Land *land);

#endif
