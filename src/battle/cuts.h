/* The tiles that a dock or a pirate cannot do without: nothing may be built on them. */
#ifndef SKERRY_BATTLE_CUTS_H
#define SKERRY_BATTLE_CUTS_H

#include "battle/battle.h"

typedef struct CutTile CutTile;

/* How the tiles that one kind of walker can cross are joined to the hoard. */
typedef struct {
    uint64_t key; /* of the layout that it was made for */
    CutTile *tiles;
} CutSearch;

/* Starts as {0}. */
typedef struct {
    CutSearch on_foot[TIDE_LOW + 1], wading;
} Cuts;

void cuts_free(Cuts *cuts);

/* Whether a tower on this tile would leave a dock with no way to the hoard at high tide. */
bool site_cuts_off(const Battle *battle, Point site);

/*
 * Whether it would take the last way from a pirate ashore, or from a guardian who is about to wake.
 * Every dock is joined to the hoard, so whoever can reach the hoard can reach his boat too.
 */
bool site_walls_in(const Battle *battle, Point site);

#endif
