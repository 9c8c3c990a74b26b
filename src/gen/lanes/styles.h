/* The table of lane styles. */
#ifndef SKERRY_GEN_LANES_STYLES_H
#define SKERRY_GEN_LANES_STYLES_H

#include "gen/lanes/style.h"

extern const LaneStyleInfo *const lane_styles[LANES_COUNT];

/* Used when the chosen style fails. It fails only if the length cannot fit on the land. */
extern const LaneStyleInfo *const fallback_style;

#endif
