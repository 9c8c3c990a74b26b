/* Where a tower may stand. The kit, the phase and the gold are for the order to check. */
#ifndef SKERRY_RULES_SITES_H
#define SKERRY_RULES_SITES_H

#include "rules/state.h"

/* Whether the tile is on the map and out of the fog. */
bool site_is_seen(const Battle *battle, Point at, Error *error);

/* Whether the tile is free, and every dock and pirate would have a way without it. */
bool site_can_be_blocked(const Battle *battle, Point at);

/* Whether a tower can stand there, and leave every dock and pirate a way to the hoard. */
bool site_check(const Battle *battle, int32_t kind, Point at, Error *error);

#endif
