/* Maps of many shapes, most of which the generator would never make. */
#ifndef SKERRY_SUPPORT_GRIDS_H
#define SKERRY_SUPPORT_GRIDS_H

#include "base/rng.h"
#include "map/map.h"

/* With the default options. */
Map grid_island(int32_t width, int32_t height, Rng *rng);

/* A fifth rock, and the rest lane and ground alike, with the hoard on open lane in the middle. */
Map grid_random(int32_t width, int32_t height, Rng *rng);

/* Every tile of any kind at all. */
Map grid_jumble(int32_t width, int32_t height, Rng *rng);

/* A depth-first maze of `floor` in rock, with the hoard at 1,1. It must be at least 3x3. */
Map grid_maze(int32_t width, int32_t height, Tile floor, Rng *rng);

/* From one character a tile, the first of its glyph, with a newline after each row. */
Map grid_drawn(const char *rows);

#endif
