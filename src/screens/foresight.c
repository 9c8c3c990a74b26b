#include "screens/foresight.h"

#include <string.h>

#include "screens/screen.h"
#include "view/words.h"

bool foresight_is_on(const Play *play)
{
    const Battle *battle = play_battle(play);
    return play_game(play)->stage == STAGE_BATTLE && !battle_is_over(battle) &&
           battle_has_forecast(battle);
}

const Forecast *foresight_forecast(const Play *play)
{
    bool ready = foresight_is_on(play) && play->forecast.ready && !play->forecast_stale;
    return ready ? &play->forecast : NULL;
}

/* While a wave runs, a preview would be out of date as soon as it was made. */
static bool find_intent(const Play *play, Order *order)
{
    const Battle *battle = play_battle(play);
    if (play_is_spectator(play))
        return false;
    if (play_screen(play) == SCREEN_CARD)
        *order = dialog_chosen_order(play).order;
    else if (battle->phase == PHASE_BUILD || play->pause != PAUSE_NONE)
        *order = battle_cursor_order(play);
    else
        return false;
    return order_check(battle, order, NULL);
}

static void start_preview(Play *play, const Order *order)
{
    Preview *preview = &play->preview;
    battle_copy(&preview->changed, play_battle(play));
    order_apply(&preview->changed, order, NULL, NULL);
    forecast_start(&preview->forecast, &preview->changed);
    preview->order = *order;
    preview->turn = play_battle(play)->turn;
    preview->started = true;
}

static bool previews(const Play *play, const Order *order)
{
    const Preview *preview = &play->preview;
    return preview->started && preview->turn == play_battle(play)->turn &&
           memcmp(order, &preview->order, sizeof *order) == 0;
}

bool foresight_work(Play *play, bool *redraw)
{
    if (!foresight_is_on(play))
        return false;
    if (play->forecast_stale) {
        forecast_start(&play->forecast, play_battle(play));
        play->forecast_stale = play->preview.started = false;
    }
    if (!play->forecast.ready) {
        if (!forecast_work(&play->forecast))
            return true;
        *redraw = true;
    }
    Order order;
    if (!find_intent(play, &order))
        return false;
    if (!previews(play, &order))
        start_preview(play, &order);
    if (play->preview.forecast.ready)
        return false;
    *redraw |= forecast_work(&play->preview.forecast);
    return !play->preview.forecast.ready;
}

const Forecast *foresight_await(Play *play)
{
    bool redraw = false;
    while (!foresight_forecast(play) && foresight_work(play, &redraw))
        continue;
    return foresight_forecast(play);
}

void foresight_write(const Play *play, Text *out)
{
    const Forecast *now = foresight_forecast(play), *then = &play->preview.forecast;
    if (!now) {
        if (play_game(play)->stage == STAGE_SIZING)
            text_add(out, AS_DIM "sizing up the island...");
        else if (foresight_is_on(play))
            text_add(out, AS_DIM "...");
        return;
    }
    words_forecast(now, false, out);
    Order order;
    if (!find_intent(play, &order) || !previews(play, &order) || !then->ready)
        return;
    ForecastText before = forecast_verdict(now), after = forecast_verdict(then);
    if (strcmp(before.text, after.text) != 0) {
        text_add(out, AS_TEXT " -> ");
        words_forecast(then, false, out);
    }
}
