/* Lays out lanes on bare land and paints them, until the result passes the validator. */
#ifndef SKERRY_GEN_BUILD_H
#define SKERRY_GEN_BUILD_H

#include "gen/spec.h"

typedef enum { BUILT_NOTHING, BUILT_IN_STYLE, BUILT_BY_FALLBACK } BuildResult;

enum { EFFORT_FULL = 100 };

/*
 * Sets every tile of `map`, but not its marks. The map must have the land's size, and any
 * `ground-cost` in its header. `effort` is a percentage; whatever succeeds with less than
 * EFFORT_FULL also succeeds with it.
 */
BuildResult build_island(Map *map, const Land *land, const LaneSpec *spec, int32_t effort);

#endif
