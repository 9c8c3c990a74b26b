/* The height of every tile, derived where it is covered, and lines of sight over them. */
#ifndef SKERRY_MAP_HEIGHTS_H
#define SKERRY_MAP_HEIGHTS_H

#include "map/map.h"

/*
 * Heights from 0 (water) to HEIGHT_MAX, row by row; the caller frees them. A lane lies a step
 * below the ground beside it, and never climbs more than one height in a step.
 */
uint8_t *heights_derive(const Map *map);

/*
 * Whether someone on a tower at `from` sees the ground at `to`. Jungle, rock and ridges between the
 * two block the line; the tiles at its ends never do. Both must be on the map.
 */
bool sight_clear(const Map *map, const uint8_t *heights, Point from, Point to);

#endif
