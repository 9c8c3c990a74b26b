/* Lines of sight, for direct fire and for fog. */
#ifndef SKERRY_MAP_SIGHT_H
#define SKERRY_MAP_SIGHT_H

#include "map/map.h"

/*
 * Whether someone on a tower at `from` sees the ground at `to`. Jungle, rock and ridges between the
 * two block the line; the tiles at its ends never do. Both must be on the map.
 */
bool sight_clear(const Map *map, const uint8_t *heights, Point from, Point to);

#endif
