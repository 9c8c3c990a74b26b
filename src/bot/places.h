/*
 * The best places for an order, so that the player gains nothing by trying each tile. A rule of
 * thumb draws up a list, and then the wave is played with each of the first few.
 */
#ifndef SKERRY_BOT_PLACES_H
#define SKERRY_BOT_PLACES_H

#include "battle/order.h"
#include "bot/sites.h"

enum { PLACES_MAX = 40 };

/* The best comes first. */
typedef struct {
    Site items[PLACES_MAX];
    int32_t count;
} Places;

/* By rule of thumb alone. `order` builds, does spadework or fires powder; its tile is ignored. */
Places places_guess(const Battle *battle, Order order);

/* False on a map so large that the ways for one trial would take all the time that there is. */
bool places_can_be_tried(const Battle *battle);

/* Moves up those that cost fewer chests in the present wave. It stops after about 30 ms of work. */
void places_try(const Battle *battle, Order order, Places *places);

typedef struct {
    Order items[PLACES_MAX];
    int32_t count;
} Upgrades;

/* Those that can be afforded, by rule of thumb: the towers that did most in the last wave lead. */
Upgrades upgrades_guess(const Battle *battle);

/*
 * Ranks them as places_try does. Where the wave is held, by a `margin` in percent, all might do
 * equally well, so they are tried against pirates who are too tough for the present defence.
 */
void upgrades_try(const Battle *battle, int32_t margin, Upgrades *upgrades);

#endif
