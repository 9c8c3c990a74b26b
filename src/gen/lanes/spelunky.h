/* The spelunky route, which the rooms style also follows. */
#ifndef SKERRY_GEN_LANES_SPELUNKY_H
#define SKERRY_GEN_LANES_SPELUNKY_H

#include "gen/layout.h"

/* Draws from the head to the hoard, over the chunks whose middles lie within `chunks`. */
bool spelunky_route(Layout *layout, Rect chunks);

#endif
