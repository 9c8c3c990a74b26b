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
void stage_end_battle(Game *game);
/* Takes the island's prize and opens the draft. */
void stage_leave(Game *game);
void stage_pick(Game *game, Offer offer);

#endif
