/* Where caches are buried. */
#ifndef SKERRY_GEN_CACHES_H
#define SKERRY_GEN_CACHES_H

#include "gen/track.h"

/*
 * Buries a few, from near the lanes to far off, on ground that a guardian can walk from. None is
 * within two tiles of a lane.
 */
void caches_bury(Map *map, const Plan *plan, const Track *track);

#endif
