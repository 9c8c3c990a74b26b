/* The port that follows each island: the pay for the island, and the wares. */
#ifndef SKERRY_VOYAGE_PORT_H
#define SKERRY_VOYAGE_PORT_H

#include "voyage/state.h"

/* Doubloons for an island that has been held. */
typedef struct {
    int32_t chests, waves, gold; /* for those kept, those fought, and that unspent */
} Wages;

Wages port_wages(const Battle *battle);

static inline int32_t wages_total(Wages wages)
{
    return wages.chests + wages.waves + wages.gold;
}

/* Lays the wares out as the game's offers. Those that are only stores never run out. */
void port_open(Game *game);

#endif
