/* The one path by which a pirate is hurt, whatever the source. */
#ifndef SKERRY_RULES_HIT_H
#define SKERRY_RULES_HIT_H

#include "rules/hooks.h"
#include "rules/status.h"

/* It does nothing to the dead. If it kills him, his death is settled at the end of the turn. */
void hit_deal(Battle *battle, Pirate *pirate, const Hit *hit, Events *events);

/* The fire that a hit would start. */
Flame hit_flame(const Battle *battle, const Hit *hit);

/* Damage that ignores armour and does nothing else. `tower` may be NULL. */
static inline Hit hit_piercing(HitKind kind, Tower *tower, int32_t damage)
{
    return (Hit){kind, tower, damage, .traits = TRAIT_PIERCES};
}

/* So many percent of his full health, and much less of a boss's. `kind` is one for shares. */
Hit hit_of_share(HitKind kind, const Pirate *pirate, int32_t percent);

/* The tower that lit a pirate, or NULL if it no longer stands. */
static inline Tower *pirate_burner(const Battle *battle, const Pirate *pirate)
{
    return battle_tower_at(battle, map_point(&battle->map, pirate->burner));
}

#endif
