/* A player who gives orders of every kind at random, with sense enough to get a few islands on. */
#ifndef SKERRY_SUPPORT_WANDERER_H
#define SKERRY_SUPPORT_WANDERER_H

#include "base/rng.h"
#include "voyage/game_order.h"

/* Start from {.rng = ...}. */
typedef struct {
    Rng rng;
    uint32_t verbs, game_verbs; /* a bit for each that it has given */
    bool picked_in_wave, picked_between_waves;
} Wanderer;

/* False to let a turn pass. The game must have been sized, and will accept the order. */
bool wanderer_move(Wanderer *wanderer, const Game *game, GameOrder *order);

/* Makes so many moves, or fewer if the game ends or comes to a new island. */
void wanderer_play(Wanderer *wanderer, Game *game, int32_t moves);

/* Whether it has given every order but `onward`, and has picked offers in and between waves. */
bool wanderer_has_tried_all(const Wanderer *wanderer);

#endif
