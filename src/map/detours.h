/*
 * The other ways by lane between two tiles of a route. A way is really another one only if land or
 * water lies between the two, so the far side of a wide lane is none.
 */
#ifndef SKERRY_MAP_DETOURS_H
#define SKERRY_MAP_DETOURS_H

#include "map/flow.h"
#include "map/route.h"

typedef struct Detours Detours;

/* The map must outlive the search. */
Detours *detours_new(const Map *map, int32_t lane_width);
void detours_free(Detours *detours);

/*
 * Sketches up to `most` whole routes that leave `trunk` once and rejoin it, shortest first, and
 * returns how many. At low tide, only those that cross a ford. The caller frees their tiles.
 */
int32_t detours_find(Detours *detours, const Route *trunk, Tide tide, Route *sketches,
                     int32_t most);

/* Whether more than a boulder lies between two routes that have the same ends. */
bool detours_differ(const Detours *detours, const Route *a, const Route *b);

#endif
