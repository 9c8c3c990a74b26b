/* The height of every tile, with those under lanes, obstacles and caches derived. */
#ifndef SKERRY_MAP_HEIGHTS_H
#define SKERRY_MAP_HEIGHTS_H

#include "map/map.h"

/*
 * Heights from 0 (water) to HEIGHT_MAX, row by row; the caller frees them. A lane lies a step
 * below the ground beside it, and never climbs more than one height in a step.
 */
uint8_t *heights_derive(const Map *map);

#endif
