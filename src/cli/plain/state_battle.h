/* What is on an island, as JSON. It holds nothing that the screen would hide. */
#ifndef SKERRY_CLI_PLAIN_STATE_BATTLE_H
#define SKERRY_CLI_PLAIN_STATE_BATTLE_H

#include "bot/forecast.h"
#include "format/json.h"
#include "voyage/game.h"

/* The members that every state has: towers, pirates, kegs, manifest, dare and forecast. */
json_t *state_of_battle(const Game *game, const Forecast *forecast);

/* For one that is ready, margin and all; or null for NULL. It counts from where `battle` stands. */
json_t *forecast_encode(const Battle *battle, const Forecast *forecast);
json_t *fates_encode(const Forecast *forecast);

/* The data of a question. */
typedef json_t *Datum(const Game *game);
Datum map_datum, routes_datum, caches_datum, later_waves_datum;

#endif
