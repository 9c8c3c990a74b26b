/* Maps, setups and orders for battles that are played at random. */
#ifndef SKERRY_SUPPORT_SKIRMISH_H
#define SKERRY_SUPPORT_SKIRMISH_H

#include "base/rng.h"
#include "battle/order.h"

/* Any ship, kit, level, depth, fleet, law and boss, with pirates from frail to very tough. */
Setup setup_random(Rng *rng);
/* With up to nine relics, some of which may be copies. */
bool battle_start_at_random(Battle *battle, const Map *map, const Setup *setup, Rng *rng);

/* Any order but a launch, on a tile near a route or on a tower. Many will be refused. */
Order order_random(const Battle *battle, Rng *rng);

/* A map with every kind of tile, three docks, a split, a ford and three caches. */
Map map_of_everything(void);

/* A square of meadow crossed by one lane, `width` wide, that winds from a dock to the hoard. */
Map map_winding(int32_t side, int32_t width);

/* Any 48 numbers in a row give every lane style in every biome. */
Map map_generated(int32_t number);

/* Loads the stored facts of one battle into a new one, as a save would. */
bool battle_reload(Battle *to, const Battle *from, Error *error);

#endif
