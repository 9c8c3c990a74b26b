/* Orders drawn at random. The random bot gives them, and the planner judges them by a trial. */
#ifndef SKERRY_BOT_RANDOM_ORDERS_H
#define SKERRY_BOT_RANDOM_ORDERS_H

#include "bot/buyer.h"

/* False if there is none to draw. The order may yet be refused, for want of gold or of room. */
typedef bool RandomOrder(Buyer *buyer, const Battle *battle, Rng *rng, Order *order);

RandomOrder random_dig, random_barricade, random_upgrade, random_sell, random_aim;
RandomOrder random_bend, random_mound, random_clear, random_dare, random_fire;

/* A build or an upgrade whose income will repay its price on this island. */
RandomOrder random_investment;

/* Any kind, on any site from which it reaches a lane. */
RandomOrder random_build;

#endif
