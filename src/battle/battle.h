/* A battle's life: its start, its copies and its turns. rules/state.h has what it holds. */
#ifndef SKERRY_BATTLE_BATTLE_H
#define SKERRY_BATTLE_BATTLE_H

#include "content/fleets.h"
#include "effects/laws.h"
#include "effects/levels.h"
#include "effects/ships.h"

/* The sloop at the normal level, against the map's own fleet, with no captain and no law. */
Setup setup_default(void);

/*
 * Starts a battle on its own copies of the map and of the relics. Fails, leaving `battle` as {0},
 * if the map is too large or has no hoard that every dock can reach.
 */
bool battle_start_with(Battle *battle, const Map *map, const Setup *setup, const Relics *relics,
                       Error *error);

static inline bool battle_start(Battle *battle, const Map *map, const Setup *setup, Error *error)
{
    return battle_start_with(battle, map, setup, &(Relics){0}, error);
}

/* Safe on {0}, which it leaves behind. */
void battle_free(Battle *battle);

/* `to` is {0} or any battle. Its memory is reused, so repeated copies allocate nothing. */
void battle_copy(Battle *to, const Battle *from);

/* Adds a copy of a relic, which is in force at once. The waves stay as they were drawn. */
void battle_grant(Battle *battle, int32_t relic);
void battle_revoke(Battle *battle, int32_t relic);

/* Plays one turn of the wave, and does nothing in any other phase. `events` may be NULL. */
void battle_step(Battle *battle, Events *events);

/* Of every stored fact, the map's tiles and the routes. */
uint64_t battle_hash(const Battle *battle);

static inline bool battle_has_forecast(const Battle *battle)
{
    return battle_stat(battle, STAT_FORECAST, true);
}

#endif
