/* A boss's phases: as each ends he stands and winds up, and then his ploy strikes. */
#ifndef SKERRY_RULES_BOSSES_H
#define SKERRY_RULES_BOSSES_H

#include "rules/events.h"
#include "rules/state.h"

/* The bosses' part of a turn. It may land pirates, so it comes after the deaths are settled. */
void bosses_act(Battle *battle, Events *events);

/* The health at which he will begin his next ploy, or 0 if he has none left. */
int32_t boss_threshold(const Pirate *boss);

/* The ploy that he is winding up for, or PLOY_NONE. */
Ploy boss_warning(const Pirate *boss);

/* Whether a ploy, struck from `from`, touches a tile. */
static inline bool ploy_covers(Ploy ploy, Point from, Point tile)
{
    return in_range(from, tile, ploy_info[ploy].tiles * RANGE_UNIT + RANGE_UNIT / 2);
}

/* The first who is ashore, or NULL. */
const Pirate *battle_boss(const Battle *battle);

#endif
