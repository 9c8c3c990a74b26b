/* Where caches are buried. */
#ifndef SKERRY_GEN_CACHES_H
#define SKERRY_GEN_CACHES_H

#include "gen/footprint.h"

/*
 * Buries a few caches, from near the lanes to far off, on ground from which a guardian can walk to
 * a lane. None is within two tiles of a lane.
 */
void caches_bury(Map *map, const Layout *layout, const Footprint *footprint);

#endif
