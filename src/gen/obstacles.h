/* Jungle and rock. */
#ifndef SKERRY_GEN_OBSTACLES_H
#define SKERRY_GEN_OBSTACLES_H

#include "gen/footprint.h"

/* Turns patches of bare ground into jungle and rock, to suit the biome and the lane style. */
void obstacles_grow(Map *map, const Layout *layout, const Footprint *footprint);

/*
 * Repairs a map whose routes cut across the ground, by growing obstacles midway between the two
 * stretches of lane. It may miss some shortcuts, so the map must be validated again.
 */
void obstacles_block_shortcuts(Map *map, const Footprint *footprint);

#endif
