/* The island as the rules see it: its fog, its marked spots, its lanes and its lines of sight. */
#ifndef SKERRY_RULES_LAND_H
#define SKERRY_RULES_LAND_H

#include "rules/state.h"

/* Derives the land afresh from the first map and the scars, with its fog and its marked spots. */
void land_derive(Battle *battle);
/* Marks the spots that the law touches. Call it after the land has changed. */
void land_survey(Battle *battle);

/* Lifts the fog round a tower. */
void land_scout(Battle *battle, const Tower *tower);

/* Whether it is a lane tile with something else beside it. */
bool land_is_verge(const Map *map, Point at);
/* Within `tiles` of `at`, fords and docks aside. False if there is none. */
bool lane_nearest(const Map *map, Point at, int32_t tiles, Point *lane);

/* The same, on the map as it is now. */
static inline bool land_nearest_lane(const Battle *battle, Point at, int32_t tiles, Point *lane)
{
    return lane_nearest(&battle->map, at, tiles, lane);
}

/* sight_clear() on the map as it is now. Both tiles are on the map. */
bool land_sees(const Battle *battle, Point from, Point to);

#endif
