/* A bot that plays a whole game: its battles, its offers and its course. */
#ifndef SKERRY_VOYAGE_PILOT_H
#define SKERRY_VOYAGE_PILOT_H

#include "voyage/pilot_offers.h"

typedef struct {
    Strategy strategy;
    Bot *bot;
    Valuer *valuer;
    Rng rng;
} Pilot;

/*
 * Takes charge of a game that has just started. So that `only:TOWER` has something to build, a
 * kit that lacks its tower is given it in place of the last; the waves stay as they would be.
 */
Pilot pilot_board(Game *game, Strategy strategy);
void pilot_free(Pilot *pilot);

/*
 * Thinks for a few milliseconds at most, or does a slice of the game's own work. The caller gives
 * the order or plays the turn. The game must not be over.
 */
Move pilot_move(Pilot *pilot, Game *game, GameOrder *order);

/* Takes the next move and makes it. False if the game refused an order. */
bool pilot_step(Pilot *pilot, Game *game);

/* Boards a game that has just started, and plays it to its end. */
void pilot_play(Game *game, Strategy strategy);

#endif
