/* What a tower can do where it stands: its figures and its reach. */
#ifndef SKERRY_RULES_FIGURES_H
#define SKERRY_RULES_FIGURES_H

#include "rules/state.h"

/* A tower's figures may depend on the towers this near it, and on no others. */
enum { INFLUENCE_TILES = 4 };

/* What a tower's figures would be on a tile of the map, with height, effects and neighbours. */
TowerFigures battle_figures(const Battle *battle, int32_t kind, int32_t grade, Point at);

/* Whether a tower with these figures could hit a pirate on `to`: range and line of sight. */
bool battle_reaches(const Battle *battle, const TowerFigures *figures, Point from, Point to);

/* A bit for each kind of tower within so many tiles. The tile itself is left out. */
uint32_t battle_kinds_near(const Battle *battle, Point at, int32_t tiles);

int32_t tower_full_health(const Tower *tower);
/* How many stand at the tower's post. */
int32_t tower_marines(const Tower *tower);

static inline bool tower_can_hit(const Tower *tower, const Pirate *pirate)
{
    return pirate->health > 0 &&
           (!pirate_flies(pirate) || (tower->figures.traits & TRAIT_HITS_FLIERS));
}

#endif
