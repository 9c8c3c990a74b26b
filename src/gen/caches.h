/* Where caches are buried. */
#ifndef SKERRY_GEN_CACHES_H
#define SKERRY_GEN_CACHES_H

#include "gen/plan.h"
#include "map/flow.h"

/*
 * Buries a few, from near the lanes to far off, on ground that a guardian can walk from. None is
 * within two tiles of a lane. `flow` is the way to the hoard.
 */
void caches_bury(Map *map, const Plan *plan, const Flow *flow);

#endif
