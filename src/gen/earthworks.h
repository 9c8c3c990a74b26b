/* Lays lanes on the land, and shapes the ground to suit them. */
#ifndef SKERRY_GEN_EARTHWORKS_H
#define SKERRY_GEN_EARTHWORKS_H

#include "gen/track.h"

/*
 * Sets every tile of a map of the land's size to water, bare ground or lane, and no marks. Lanes
 * get banks where they cross water, and the ground round any one tile of lane differs by a height
 * at most.
 */
void earthworks_build(Map *map, const Land *land, const Track *track);

#endif
