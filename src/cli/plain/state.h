/* A game as JSON, for other people's bots. skerry(5) describes every key. */
#ifndef SKERRY_CLI_PLAIN_STATE_H
#define SKERRY_CLI_PLAIN_STATE_H

#include "cli/plain/state_battle.h"

/* What every reply has. `forecast` may be NULL. */
json_t *state_encode(const Game *game, const Forecast *forecast);

/* The ids of its kinds of pirate: an empty list for NONE. */
json_t *fleet_encode(int32_t fleet);

#endif
