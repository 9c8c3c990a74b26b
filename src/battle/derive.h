/* Making what is derived agree with a battle's stored facts. */
#ifndef SKERRY_BATTLE_DERIVE_H
#define SKERRY_BATTLE_DERIVE_H

#include "rules/state.h"

/*
 * Puts the level, the ship, the law and the relics in force, and derives the land and the towers
 * under them. Call it again whenever the relics change.
 */
void battle_derive(Battle *battle);

/* Call it after each order and turn, so that a battle is the same once it is loaded. */
void battle_derive_if_stale(Battle *battle);

#endif
