/* Who comes: each wave's tide and crews, drawn from a budget to suit the island. */
#ifndef SKERRY_RULES_MANIFEST_H
#define SKERRY_RULES_MANIFEST_H

#include "rules/state.h"

/* Draws every wave of a battle that has just started. */
void manifest_draw(Battle *battle);

/* Adds a crew to the last wave drawn. It has the wave, route and delay of `like`. */
void manifest_add(Battle *battle, Crew like, int32_t kind, int32_t count);

/* Whether a kind sails with another crew, to tend it. */
static inline bool pirate_kind_escorts(int32_t kind)
{
    return pirate_info[kind].habits & (HABIT_HEALS | HABIT_HASTENS);
}

#endif
