/* Making a battle of facts that came from outside. */
#ifndef SKERRY_BATTLE_RESTORE_H
#define SKERRY_BATTLE_RESTORE_H

#include "rules/state.h"

/*
 * Checks the structure of the facts, and derives the rest from them and from the map that the
 * battle began on. Whatever passes can be played. It takes the routes over, and the caller frees
 * the battle either way.
 */
bool battle_restore(Battle *battle, const Map *map, Routes routes, Error *error);

/* The same for a battle whose facts have been overwritten. It keeps its map and its routes. */
bool battle_restore_again(Battle *battle, Error *error);

#endif
