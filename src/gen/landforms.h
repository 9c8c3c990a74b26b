/* The shape that each biome gives to plain noise. */
#ifndef SKERRY_GEN_LANDFORMS_H
#define SKERRY_GEN_LANDFORMS_H

#include "gen/options.h"

enum { ELEVATION_BITS = 12, ELEVATION_ONE = 1 << ELEVATION_BITS };

/*
 * Turns a field of noise into elevations from 0 to just under ELEVATION_ONE. Only their order
 * matters, since the sea and each height are then given a share of the tiles. The options must be
 * resolved, and `coast` is as in Land.
 */
void landform_shape(const IslandOptions *options, Direction coast, int16_t *field);

#endif
