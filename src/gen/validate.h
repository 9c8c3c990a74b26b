/* Checks the guarantees in island.h on the painted map. */
#ifndef SKERRY_GEN_VALIDATE_H
#define SKERRY_GEN_VALIDATE_H

#include "gen/footprint.h"

typedef enum { VERDICT_VALID, VERDICT_SHORTCUT, VERDICT_INVALID } Verdict;

Verdict validate_island(const Map *map, const Footprint *footprint, int32_t target_length);

#endif
