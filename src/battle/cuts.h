/* The tiles that a dock cannot do without: nothing may be built on them. */
#ifndef SKERRY_BATTLE_CUTS_H
#define SKERRY_BATTLE_CUTS_H

#include "battle/battle.h"

/* Starts as {0}. Free `tiles` when done. */
typedef struct {
    uint64_t key; /* of the layout that they were found for */
    bool *tiles;
} Cuts;

/* Whether a tower on this tile would leave a dock with no way to the hoard at high tide. */
bool site_cuts_off(const Battle *battle, Point site);

#endif
