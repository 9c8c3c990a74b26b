/* Levels of difficulty: easy, normal, and then each level of infamy. */
#ifndef SKERRY_EFFECTS_LEVELS_H
#define SKERRY_EFFECTS_LEVELS_H

#include "rules/hooks.h"

/* Indices into level_info. The levels of infamy follow, and each keeps the rules before it. */
enum { LEVEL_EASY, LEVEL_NORMAL };

extern const Effect level_info[];
int32_t level_count(void);
IdOf level_id;

/* "easy", "normal", "infamy 1" and so on. */
static inline const char *level_rank(int32_t level)
{
    return level_info[level].rank;
}

/* -1 for the easy level, 0 for the normal one, and then from 1. */
static inline int32_t level_infamy(int32_t level)
{
    return level - LEVEL_NORMAL;
}

#endif
