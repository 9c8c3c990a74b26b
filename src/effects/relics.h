/* Relics: effects that the player gathers on a voyage. A refit is a relic for one kind of tower. */
#ifndef SKERRY_EFFECTS_RELICS_H
#define SKERRY_EFFECTS_RELICS_H

#include "rules/hooks.h"

/* The themes along which relics feed each other. Each has a file in relics/. */
typedef enum {
    FAMILY_FIRE,
    FAMILY_FEAR,
    FAMILY_HEIGHT,
    FAMILY_GOLD,
    FAMILY_THIEVES,
    FAMILY_SPADEWORK,
    FAMILY_POWDER,
    FAMILY_GUNNERY,
    FAMILY_COUNT,
    FAMILY_OF_REFITS = FAMILY_COUNT,
} Family;

int32_t relic_count(void);
const Effect *relic_at(int32_t relic);
Family relic_family(int32_t relic);
IdOf relic_id, family_id, sort_id;

static inline bool relic_is_refit(int32_t relic)
{
    return relic_at(relic)->sort == SORT_REFIT;
}

/* Appends "Drum", or with copies and a counter that is shown, as "Tally stick x2 (kills: 14)". */
void relic_add_name(Text *text, const Held *held);

/* NULL if it is not held. */
const Held *relics_find(const Relics *relics, int32_t relic);

/* The clone is in order even if `relics` is not. The caller frees its items. */
Relics relics_clone(const Relics *relics);

/* Adds copies of a relic, keeping the list in order. The larger of two counters stands. */
void relics_add(Relics *relics, Held held);
/* Every copy goes. */
void relics_remove(Relics *relics, int32_t relic);

int32_t relics_of_family(const Relics *relics, Family family);

#endif
