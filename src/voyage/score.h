/* A game's totals. Each counts a battle that is under way. */
#ifndef SKERRY_VOYAGE_SCORE_H
#define SKERRY_VOYAGE_SCORE_H

#include "voyage/state.h"

/* The present visit, with the tally and the score of its battle so far. */
Visit game_present_visit(const Game *game);

int32_t game_score(const Game *game);
int32_t game_turns(const Game *game);
int32_t game_chests(const Game *game);
int32_t game_islands_cleared(const Game *game);

#endif
