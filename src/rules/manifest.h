/* Who comes: each wave's tide and crews, drawn from the island's fleet and a budget. */
#ifndef SKERRY_RULES_MANIFEST_H
#define SKERRY_RULES_MANIFEST_H

#include "base/rng.h"
#include "rules/state.h"

/* A bit for each fleet that sails at a depth, and whose every kind has a fair way on this map. */
uint32_t manifest_fleets(const Battle *battle, int32_t depth);

/* Draws every wave of a battle that has just started, and its fleet if it has none. */
void manifest_draw(Battle *battle);

/* Adds a crew that has the wave, route, delay and peculiarities of `like`. */
void manifest_add(Battle *battle, Crew like, int32_t kind, int32_t count);

/* The first route from `start` on, and round again, that crews can be sent by in a wave. */
int32_t manifest_open_route(const Battle *battle, int32_t wave, int32_t start);

/* How many of a kind a budget buys, and at least one. */
int32_t manifest_count(int32_t kind, int32_t elite, int32_t budget);

/* How far into a battle of WAVE_COUNT waves a wave would come, in tenths of a wave. */
int32_t manifest_stage(const Battle *battle, int32_t wave);

/* Whether a kind can open a wave or be an elite: it keeps to the lane, and comes for chests. */
bool pirate_kind_is_rank_and_file(int32_t kind);

#endif
