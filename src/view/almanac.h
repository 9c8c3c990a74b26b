/* The almanac: the rules in words, and what the content tables hold. All append pages. */
#ifndef SKERRY_VIEW_ALMANAC_H
#define SKERRY_VIEW_ALMANAC_H

#include "battle/battle.h"
#include "view/page.h"

typedef enum {
    CHAPTER_RULES,
    CHAPTER_TOWERS,
    CHAPTER_PIRATES,
    CHAPTER_RELICS,
    CHAPTER_LAND,
    CHAPTER_LEVELS,
    CHAPTER_COUNT,
} Chapter;

extern const char *const chapter_names[CHAPTER_COUNT];

void almanac_chapter(Chapter chapter, Text *out);

/* Single entries, in whole lines. */
void almanac_tower(int32_t kind, Text *out);
void almanac_pirate(int32_t kind, Text *out);

/* A phrase: "damage 12, reach 3.5, reload 8". */
void almanac_figures(const TowerFigures *figures, Text *out);

#endif
