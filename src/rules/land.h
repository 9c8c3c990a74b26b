/* The island itself, and how it changes: fog lifts and ground is cleared. */
#ifndef SKERRY_RULES_LAND_H
#define SKERRY_RULES_LAND_H

#include "rules/state.h"

/* Derives the fog, the routes' spots and the cleared tiles. It may be called again. */
void land_derive(Battle *battle);

/* Makes bare ground of jungle or a cache. */
void land_clear(Battle *battle, Point at);
/* Lifts the fog round a tower. */
void land_scout(Battle *battle, const Tower *tower);

/* Whether it is a lane tile with something else beside it. */
bool land_is_verge(const Map *map, Point at);
/* Within `tiles` of `at`, fords and docks aside. False if there is none. */
bool land_nearest_lane(const Battle *battle, Point at, int32_t tiles, Point *lane);
/* sight_clear() on the map as it is now. Both tiles are on the map. */
bool land_sees(const Battle *battle, Point from, Point to);

#endif
