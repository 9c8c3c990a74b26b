/* The almanac: the rules in words, and what the content tables hold. All append pages. */
#ifndef SKERRY_VIEW_ALMANAC_H
#define SKERRY_VIEW_ALMANAC_H

#include "battle/battle.h"
#include "view/page.h"

/* Saves hold these numbers, so a new one goes last. */
typedef enum {
    CHAPTER_RULES,
    CHAPTER_TOWERS,
    CHAPTER_PIRATES,
    CHAPTER_RELICS,
    CHAPTER_LAND,
    CHAPTER_LEVELS,
    CHAPTER_SHIPS,
    CHAPTER_REFITS,
    CHAPTER_POWDER,
    CHAPTER_FLEETS,
    CHAPTER_LAWS,
    CHAPTER_BOSSES,
    CHAPTER_COUNT,
} Chapter;

extern const char *const chapter_names[CHAPTER_COUNT];

void almanac_chapter(Chapter chapter, Text *out);

/*
 * The chapter with this name, or else each row that has it as its id, or else the family or the
 * rule of that name. Case does not matter. False, adding nothing, if there is none.
 */
bool almanac_look_up(const char *word, Text *out);

/* Single entries, in whole lines. */
void almanac_tower(int32_t kind, Text *out);
void almanac_pirate(int32_t kind, Text *out);
/* A boss's ploys, a line each, after a label. */
void almanac_ploys(int32_t kind, const char *label, Text *out);

/* A phrase: "damage 12, reach 3.5, reload 8". */
void almanac_figures(const TowerFigures *figures, Text *out);
/* A phrase: what a powder order is aimed at, and how far it strikes. */
void almanac_order_figures(int32_t kind, Text *out);

#endif
