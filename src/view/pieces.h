/* What a battle puts on the map. Sparks go between the two layers. */
#ifndef SKERRY_VIEW_PIECES_H
#define SKERRY_VIEW_PIECES_H

#include "view/sparks.h"

/* Boats, tar, fire, kegs and the hoard. */
void pieces_draw_ground(const Board *board, const Battle *battle);

/* Towers, chests, pirates and shells. `sparks` may be NULL. */
void pieces_draw_standing(const Board *board, const Battle *battle, const Sparks *sparks);

#endif
