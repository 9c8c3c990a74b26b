/* The levels of difficulty. */
#ifndef SKERRY_EFFECTS_LEVELS_H
#define SKERRY_EFFECTS_LEVELS_H

#include "effects/relics.h"

static inline int32_t level_count(void)
{
    return LEVEL_COUNT;
}

#endif
