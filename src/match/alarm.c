#include "match/alarm.h"

#include "battle/query.h"

static bool can_act(const Battle *battle)
{
    bool able = battle->stores.powder > 0;
    for (int32_t slot = 0; slot < battle->setup.kit_count; slot++)
        able |= battle_price(battle, battle->setup.kit[slot]) <= battle->gold;
    for (int32_t i = 0; i < battle->towers.count; i++) {
        const Tower *tower = &battle->towers.items[i];
        for (int32_t grade = 0; grade < GRADE_COUNT; grade++)
            able |= grade_follows(tower->kind, tower->grade, grade) &&
                    battle_upgrade_price(battle, tower, grade) <= battle->gold;
    }
    return able;
}

/* At a level with no forecast any theft counts, or the pause would give the answer away. */
static bool theft_matters(const Game *game, Forecaster *forecaster, const Event *theft)
{
    if (!can_act(&game->battle))
        return false;
    const Forecast *forecast = forecaster_finish(forecaster, game);
    if (!forecast)
        return true;
    const Fate *fate = forecast_fate(forecast, theft->crew);
    return forecast->tally.lost > battle_wave(&game->battle)->lost && fate && fate->thieves > 0;
}

bool alarm_check(Alarm *alarm, const Game *game, Forecaster *forecaster, const Events *events)
{
    if (game->battle.phase != PHASE_WAVE)
        alarm->theft_raised = false;
    for (int32_t i = 0; i < events->count && alarm->wanted && game->battle.phase == PHASE_WAVE;
         i++) {
        const Event *event = &events->items[i];
        bool theft = event->kind == EVENT_THEFT && !alarm->theft_raised &&
                     theft_matters(game, forecaster, event);
        if (!theft && event->kind != EVENT_WARNING)
            continue;
        alarm->theft_raised |= theft;
        alarm->is_new = true;
        alarm->cause = *event;
        return true;
    }
    return false;
}
