/* Hooks and tests that many effects use. A modifier takes the row's first figure, if it takes any.
 */
#ifndef SKERRY_EFFECTS_COMMON_H
#define SKERRY_EFFECTS_COMMON_H

#include "rules/hooks.h"

/* Hooks share their signatures, so most have a parameter that they do not need. */
#pragma GCC diagnostic ignored "-Wunused-parameter"

/* For a stat that is 1 or 0, or that 0 switches off. */
Modifier switch_on, switch_off;

Modifier set_to_figure, plus_figure, percent_more, percent_less;
/* For a range or a splash, from a figure in tiles. */
Modifier tiles_more;

/* The same, with the row's second figure. */
Modifier second_more, second_less, plus_second;

/* Adds the first figure for each so many on the counter as the second. */
Modifier plus_by_count;

/* Gives as many as the first figure. */
Reaction gain_spades;
/* Makes an attack ignite its target, for the first figure in percent of its damage a beat. */
Reaction set_alight;
Reaction count_one;

static inline int32_t more_if(bool condition, int32_t value, int32_t percent)
{
    return condition ? more_by(value, percent) : value;
}

static inline int32_t plus_if(bool condition, int32_t value, int32_t more)
{
    return condition ? value + more : value;
}

/* A shot, a shell, a bell or a marine's blow that does damage. */
static inline bool hit_is_attack(const Hit *hit)
{
    return hit->kind == HIT_DIRECT && hit->damage > 0;
}

static inline bool pirate_is_helpless(const Pirate *pirate)
{
    return pirate_is(pirate, STATUS_STUN) || pirate_is(pirate, STATUS_PANIC);
}

/* Whether he is on foot, on a tile with one of these SpotFlags. */
static inline bool pirate_treads(const Battle *battle, const Pirate *pirate, uint32_t flags)
{
    return !pirate_flies(pirate) && battle_spot_has(battle, pirate->anchor, flags);
}

/* Takes so many percent of the present health of the pirate whom the incident is about. */
void take_share(const Incident *on, int32_t percent);

#endif
