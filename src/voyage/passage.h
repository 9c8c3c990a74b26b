/* How a game goes from one stage to the next. For this folder only; nothing here is checked. */
#ifndef SKERRY_VOYAGE_PASSAGE_H
#define SKERRY_VOYAGE_PASSAGE_H

#include "voyage/game.h"

/* What the ship would fight an island with. */
Setup passage_setup(const Game *game, const Island *island);
/* What the present island is sized with: the player's own strength never counts. */
Setup passage_par_setup(const Game *game);

/* Begins a visit, in STAGE_SIZING. Fails as battle_start does. */
bool passage_land(Game *game, int32_t island, Error *error);
/* The present visit, with the tally of its battle so far. */
Visit passage_tally(const Game *game);
void passage_end_battle(Game *game);
/* Takes the island's prize and opens the draft. */
void passage_leave(Game *game);
void passage_pick(Game *game, Offer offer);

#endif
