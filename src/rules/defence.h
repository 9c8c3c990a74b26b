/* The list of towers that stand, and keeping what is derived from it up to date. */
#ifndef SKERRY_RULES_DEFENCE_H
#define SKERRY_RULES_DEFENCE_H

#include "rules/state.h"

/* Derives everything afresh: each tower's spot and figures, and the keys of the layout. */
void defence_derive(Battle *battle);

void defence_insert(Battle *battle, int32_t index, Tower tower);
void defence_remove(Battle *battle, const Tower *tower);

/* Derives the figures of the tower on a tile, and of those that it could affect. */
void defence_refresh(Battle *battle, Point around);

#endif
