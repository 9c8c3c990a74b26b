/* Orders whose worth the model cannot tell, drawn at random for a trial to judge. */
#ifndef SKERRY_BOT_GAMBITS_H
#define SKERRY_BOT_GAMBITS_H

#include "bot/shopper.h"

/* False if there is none to draw. The order may yet be refused, for want of gold or of room. */
typedef bool Gambit(Shopper *shopper, const Battle *battle, Rng *rng, Order *order);

Gambit gambit_dig, gambit_still, gambit_barricade, gambit_upgrade, gambit_sell, gambit_aim;

/* Any kind, on any site from which it reaches a lane. */
Gambit gambit_build;

#endif
