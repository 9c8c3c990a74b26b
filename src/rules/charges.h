/* Powder orders. One is given between turns, and goes off in the next; a keg waits to be lit. */
#ifndef SKERRY_RULES_CHARGES_H
#define SKERRY_RULES_CHARGES_H

#include "rules/events.h"
#include "rules/state.h"

/* Whether an order of this kind can be aimed at a tile. The stores and the ship are not checked. */
bool charge_check(const Battle *battle, int32_t kind, Point at, Error *error);
void charge_lay(Battle *battle, int32_t kind, Point at);

/* A rectangle that holds every tile that it would strike. For a line, it is exactly those. */
Rect charge_bounds(const Battle *battle, int32_t kind, Point at);
bool charge_covers(const Battle *battle, int32_t kind, Point at, Point tile);

/* The charges' part of a turn. */
void charges_burn(Battle *battle, Events *events);
/* At a wave's end only kegs are left, and one that was lit is kept for the next wave. */
void charges_put_out(Battle *battle);

#endif
