/* A battle's land as the player knows it: its fog, its tide, its law and its spadework. */
#ifndef SKERRY_VIEW_TERRAIN_H
#define SKERRY_VIEW_TERRAIN_H

#include "battle/battle.h"
#include "view/board.h"

/* A tower's reach, to be lit up. */
typedef struct {
    const TowerFigures *figures; /* NULL for none */
    Point from;
} Reach;

/* Fills the board, which must be of the battle's map. */
void terrain_draw(const Board *board, const Battle *battle, Reach reach);

/* Whether fog hides the tile. Water is never hidden, so that the island keeps its outline. */
bool battlefield_is_fogged(const Battle *battle, Point at);

/* What the island's law makes of a tile in this wave, or NULL if it leaves it alone. */
const char *terrain_law_name(const Battle *battle, Point at);

#endif
