#include "match/forecaster.h"

#include <string.h>

bool forecaster_applies(const Game *game)
{
    return game->stage == STAGE_BATTLE && !battle_is_over(&game->battle) &&
           battle_has_forecast(&game->battle);
}

void forecaster_reset(Forecaster *forecaster)
{
    forecaster->started = false;
}

/* A forecast stays true as turns pass, but an order has another effect on a later turn. */
static bool is_current(const Forecaster *forecaster, const Battle *battle, const Order *order)
{
    if (!forecaster->started || forecaster->has_order != (order != NULL))
        return false;
    return !order || (forecaster->turn == battle->turn &&
                      memcmp(order, &forecaster->order, sizeof *order) == 0);
}

static void start(Forecaster *forecaster, const Battle *battle, const Order *order)
{
    forecaster->started = true;
    forecaster->has_order = order != NULL;
    if (order) {
        forecaster->order = *order;
        forecaster->turn = battle->turn;
        battle_copy(&forecaster->ordered, battle);
        order_apply(&forecaster->ordered, order, NULL, NULL);
    }
    forecast_start(&forecaster->forecast, order ? &forecaster->ordered : battle);
}

bool forecaster_work(Forecaster *forecaster, const Game *game, const Order *order)
{
    if (!forecaster_applies(game) || forecaster_result(forecaster, game, order))
        return false;
    if (!is_current(forecaster, &game->battle, order))
        start(forecaster, &game->battle, order);
    forecast_work(&forecaster->forecast);
    return true;
}

const Forecast *forecaster_result(const Forecaster *forecaster, const Game *game,
                                  const Order *order)
{
    bool ready = forecaster_applies(game) && is_current(forecaster, &game->battle, order) &&
                 forecaster->forecast.ready;
    return ready ? &forecaster->forecast : NULL;
}

bool forecaster_refine(Forecaster *forecaster, const Game *game, const Order *order)
{
    const Forecast *forecast = forecaster_result(forecaster, game, order);
    if (!forecast || forecast_has_margin(forecast, &game->battle))
        return false;
    Margin *margin = &forecaster->forecast.margin;
    if (margin->start.turn != game->battle.turn)
        margin_start(margin, &game->battle);
    margin_work(margin);
    return true;
}

const Forecast *forecaster_finish(Forecaster *forecaster, const Game *game)
{
    while (forecaster_work(forecaster, game, NULL))
        continue;
    return forecaster_result(forecaster, game, NULL);
}

void forecaster_free(Forecaster *forecaster)
{
    forecast_free(&forecaster->forecast);
    battle_free(&forecaster->ordered);
}
