/* The flow fields that pirates follow: one each way for every route and gait, built when needed. */
#ifndef SKERRY_BATTLE_WAYS_H
#define SKERRY_BATTLE_WAYS_H

#include "battle/battle.h"

/* One tile of a way: how far its end is, and below that the Direction to go. */
typedef uint32_t Signpost;

enum { SIGNPOST_SHIFT = 4, STRIDE_STRAIGHT = 2, STRIDE_DIAGONAL = 3 };
#define SIGNPOST_NO_WAY (UINT32_MAX << SIGNPOST_SHIFT | NOWHERE)

typedef struct {
    uint64_t key; /* of the layout that it was built for */
    Signpost *posts;
} Way;

typedef struct {
    Way ways[DOCKS_MAX * BRANCHES_MAX + GAIT_COUNT][2];
    Flow *flow;
    int32_t *trail;
} Ways;

void ways_free(Ways *ways);

/* Signposts row by row, to the hoard or home. They are good until the layout or tide changes. */
const Signpost *way_find(const Battle *battle, Gait gait, int32_t route, Tide tide, bool homeward);

/* The way that he is going: against his purpose while he panics, and the other way if `back`. */
const Signpost *way_of_pirate(const Battle *battle, const Pirate *pirate, bool back);

Gait battle_gait(const Battle *battle, int32_t kind);
/* What each kind of tile weighs to a gait, with nothing built. */
FlowCosts gait_costs(const Battle *battle, Gait gait, Tide tide);
/* The tide that a crew plans its way for, when the wave's is `tide`. */
Tide way_tide(const Battle *battle, Gait gait, int32_t route, Tide tide);

static inline Direction signpost_direction(Signpost post)
{
    return (Direction)(post & ((1U << SIGNPOST_SHIFT) - 1));
}

/* In strides. Where there is no way, it is more than any real distance. */
static inline int32_t signpost_distance(Signpost post)
{
    return (int32_t)(post >> SIGNPOST_SHIFT);
}

#endif
