/* From bare land to a finished picture. */
#ifndef SKERRY_GEN_BUILD_H
#define SKERRY_GEN_BUILD_H

#include "gen/brief.h"

typedef enum { BUILT_NOTHING, BUILT_IN_STYLE, BUILT_BY_FALLBACK } Built;

enum { EFFORT_FULL = 100 };

/*
 * Sets every tile of `map`, which has the land's size and the header's `ground-cost`, but not its
 * marks. What less than full effort can build, full effort can too.
 */
Built build_island(Map *map, const Land *land, const Brief *brief, int32_t effort);

#endif
