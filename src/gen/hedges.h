/* The repair for a map whose routes cut across the ground. */
#ifndef SKERRY_GEN_HEDGES_H
#define SKERRY_GEN_HEDGES_H

#include "gen/track.h"

/* Grows jungle and rock midway between passes, wherever crossing would pay. It may miss some. */
void hedges_grow(Map *map, const Track *track);

#endif
