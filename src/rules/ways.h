/* The flow fields that pirates follow: one each way for every route and gait, built when needed. */
#ifndef SKERRY_RULES_WAYS_H
#define SKERRY_RULES_WAYS_H

#include "rules/state.h"

/* One tile of a way: how far its end is, and in the low bits the Direction to go. */
typedef uint32_t WayTile;

enum { WAY_SHIFT = 4, STRIDE_STRAIGHT = 2, STRIDE_DIAGONAL = 3 };
#define WAY_BLOCKED (UINT32_MAX << WAY_SHIFT | NOWHERE)

/* Row by row, to the hoard or home. It is good until the layout or the tide changes. */
const WayTile *way_find(const Battle *battle, Gait gait, int32_t route, Tide tide, bool homeward);

/* The way that he is going: against his purpose while he panics, and the other way if `back`. */
const WayTile *way_of_pirate(const Battle *battle, const Pirate *pirate, bool back);

/* The tile so many steps along that way, or the last one short of a barricade. */
Point way_ahead(const Battle *battle, const Pirate *pirate, bool back, int32_t steps);

/*
 * The step that one of this crew takes from a tile, with the towers and barricades as they stand
 * and at the tide of his wave; NOWHERE at the end of the way, and off it. Following it from the
 * crew's `from` gives the way that it will really take.
 */
Direction crew_direction(const Battle *battle, const Crew *crew, bool homeward, Point at);

typedef LIST_OF(Point) Track;

/* Sets `track` to all the tiles of that way, with both its ends. */
void crew_track(const Battle *battle, const Crew *crew, bool homeward, Track *track);

/* What each kind of tile weighs to a gait, with nothing built. */
FlowCosts gait_costs(const Battle *battle, Gait gait, Tide tide);
/* The tide that a crew plans its way for, when the wave's is `tide`. */
Tide way_tide(const Battle *battle, Gait gait, int32_t route, Tide tide);

static inline Direction way_direction(WayTile tile)
{
    return (Direction)(tile & ((1U << WAY_SHIFT) - 1));
}

/* In strides. Where there is no way, it is more than any real distance. */
static inline int32_t way_distance(WayTile tile)
{
    return (int32_t)(tile >> WAY_SHIFT);
}

#endif
