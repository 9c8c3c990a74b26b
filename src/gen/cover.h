/* What stands on the ground, and how it is shaded. */
#ifndef SKERRY_GEN_COVER_H
#define SKERRY_GEN_COVER_H

#include "gen/track.h"

/* Turns patches of bare ground into jungle and rock, to suit the biome and the lane style. */
void cover_grow(Map *map, const Plan *plan, const Track *track);

/* Sets every mark. Ground that slopes away from the north-west light has its character doubled. */
void cover_shade(Map *map, const Land *land);

#endif
