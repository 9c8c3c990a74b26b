/* Crews coming ashore. */
#ifndef SKERRY_RULES_LANDING_H
#define SKERRY_RULES_LANDING_H

#include "rules/events.h"
#include "rules/state.h"

/* The landings of one turn. */
void crews_land(Battle *battle, Events *events);

/* Whether the present wave has nobody left to land. */
bool crews_are_ashore(const Battle *battle);

/* Adds one of a kind to a crew, on a tile. NULL if the island can hold no more. */
Pirate *pirate_land(Battle *battle, int32_t kind, int32_t crew, Point at);

/* Lands some where a pirate stands, going his way. It may move the list of pirates. */
void pirate_let_out(Battle *battle, const Pirate *from, int32_t kind, int32_t count);

/* The health that each of a crew lands with. */
int32_t crew_health(const Battle *battle, const Crew *crew);

#endif
