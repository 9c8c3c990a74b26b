/*
 * A forecast that is kept up to date in slices, so that keys are answered while it is made. It is
 * of the battle as it stands or, where `order` is not NULL, as it would be after that order.
 */
#ifndef SKERRY_MATCH_FORECASTER_H
#define SKERRY_MATCH_FORECASTER_H

#include "battle/order.h"
#include "bot/forecast.h"
#include "voyage/game.h"

/* Start from {0}. */
typedef struct {
    Forecast forecast; /* the last one begun, which may be unfinished or out of date */
    bool started;      /* since the last reset */
    bool has_order;
    Order order;
    int32_t turn;   /* at which the order would be given */
    Battle ordered; /* the battle after it */
} Forecaster;

/* False while the island is being sized, once its battle is over, and at a level without one. */
bool forecaster_applies(const Game *game);

/* Call it when the game has had an order, or has gone on to another wave. */
void forecaster_reset(Forecaster *forecaster);

/* Does about a millisecond's work. False if there was none to do. */
bool forecaster_work(Forecaster *forecaster, const Game *game, const Order *order);

/* NULL unless it is finished and up to date. */
const Forecast *forecaster_result(const Forecaster *forecaster, const Game *game,
                                  const Order *order);

/*
 * The same for the margin of a forecast that is finished. A margin holds only for the turn at which
 * it was begun, so this is for a battle that stands still.
 */
bool forecaster_refine(Forecaster *forecaster, const Game *game, const Order *order);

/* Does all that is left of the verdict on the battle as it stands. NULL if no forecast applies. */
const Forecast *forecaster_finish(Forecaster *forecaster, const Game *game);

void forecaster_free(Forecaster *forecaster);

#endif
