/*
 * Flocking along the ways. A pirate makes for the tile after his anchor, and the flock may push
 * him aside but never back, nor more than a tile from the anchor. The anchor only ever moves to a
 * tile that is nearer the end of the way. So crowds spill and bunch, nobody finds a short cut by
 * being jostled, and every walk ends.
 */
#ifndef SKERRY_RULES_WALK_H
#define SKERRY_RULES_WALK_H

#include "rules/events.h"
#include "rules/state.h"

/* Moves everyone who can move, and takes a turn off their statuses. */
void pirates_walk(Battle *battle, Events *events);

#endif
