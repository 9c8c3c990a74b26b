/* Names for islands. */
#ifndef SKERRY_GEN_NAMES_H
#define SKERRY_GEN_NAMES_H

#include "gen/options.h"

/* Sets the header's `name` to one that suits the biome, or a fort. At most 20 characters. */
void name_island(Map *map, uint64_t seed, Biome biome, LaneStyle style);

#endif
