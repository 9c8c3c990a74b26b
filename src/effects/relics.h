/* Relics: effects that the player gathers on a voyage. */
#ifndef SKERRY_EFFECTS_RELICS_H
#define SKERRY_EFFECTS_RELICS_H

#include "rules/hooks.h"

extern const Effect relic_info[];
int32_t relic_count(void);
IdOf relic_id;

/* Appends "Drum", or with copies and a counter that is shown, as "Tally stick x2 (kills: 14)". */
void relic_add_name(Text *text, const Held *held);

/* NULL if it is not held. */
const Held *relics_find(const Relics *relics, int32_t relic);

/* The clone is in order even if `relics` is not. The caller frees its items. */
Relics relics_clone(const Relics *relics);

/* Adds copies of a relic, keeping the list in order. The larger of two counters stands. */
void relics_add(Relics *relics, Held held);

#endif
