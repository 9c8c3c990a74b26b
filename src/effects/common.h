/* Modifiers that many effects use. Each takes the row's first figure, if it takes any. */
#ifndef SKERRY_EFFECTS_COMMON_H
#define SKERRY_EFFECTS_COMMON_H

#include "rules/hooks.h"

/* Hooks share their signatures, so most have a parameter that they do not need. */
#pragma GCC diagnostic ignored "-Wunused-parameter"

/* For a stat that is 1 or 0, or that 0 switches off. */
Modifier switch_on, switch_off;

Modifier set_to_figure, percent_more, percent_less;

#endif
