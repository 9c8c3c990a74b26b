/* How a game goes from one stage to the next. For this folder only; nothing here is checked. */
#ifndef SKERRY_VOYAGE_STAGES_H
#define SKERRY_VOYAGE_STAGES_H

#include "voyage/state.h"

/* What the ship would fight an island with. */
Setup stage_setup(const Game *game, const Island *island);
/* What the present island is sized with: the player's own strength never counts. */
Setup stage_par_setup(const Game *game);

/* Begins a visit, in STAGE_SIZING. Fails as battle_start does. */
bool stage_land(Game *game, int32_t island, Error *error);
/* Opens a draft, or puts one in line, if this wave is one that earns it. */
void stage_end_wave(Game *game);
void stage_end_battle(Game *game);

/* Goes on from a won battle, a draft, a port or an encounter. The open offers are closed. */
void stage_advance(Game *game);

/* Closes a draft or an encounter that has been answered, and opens whatever is next. */
void stage_answer(Game *game);

#endif
