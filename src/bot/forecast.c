#include "bot/forecast.h"

#include <stdio.h>
#include <string.h>

#include "battle/query.h"
#include "bot/trial.h"

enum { KINDS_NAMED = 2 };

void forecast_start(Forecast *forecast, const Battle *battle)
{
    *forecast = (Forecast){.fates = forecast->fates,
                           .margin = forecast->margin,
                           .future = forecast->future,
                           .events = forecast->events,
                           .wave = battle->wave};
    battle_copy(&forecast->future, battle);
    trial_launch(&forecast->future);
    margin_start(&forecast->margin, &forecast->future);
    int32_t count;
    battle_crews(battle, battle->wave, &count);
    for (forecast->fates.count = 0; forecast->fates.count < count;)
        LIST_ADD(forecast->fates, (Fate){0});
}

Fate *forecast_fate(const Forecast *forecast, int32_t crew)
{
    int32_t count;
    const Crew *crews = battle_crews(&forecast->future, forecast->wave, &count);
    int32_t index = crew - (int32_t)(crews - forecast->future.crews.items);
    return index >= 0 && index < forecast->fates.count ? &forecast->fates.items[index] : NULL;
}

static void fate_note(Forecast *forecast, const Event *event)
{
    const Battle *future = &forecast->future;
    Fate *fate = forecast_fate(forecast, event->crew);
    if (!fate)
        return;
    if (event->kind == EVENT_DEATH) {
        fate->fallen++;
        fate->last_fall = event->at;
        return;
    }
    fate->thieves++;
    fate->chests += event->amount;
    fate->health = int_max(fate->health, event->health);
    fate->full = int_max(crew_health(future, &future->crews.items[event->crew]), fate->health);
}

/* True once the wave is over. */
static bool play_slice(Forecast *forecast)
{
    Battle *future = &forecast->future;
    Events *events = &forecast->events;
    for (int32_t effort = 0; effort < SLICE_EFFORT && future->phase == PHASE_WAVE;) {
        events->count = 0;
        battle_step(future, events);
        effort += trial_effort(future);
        for (int32_t i = 0; i < events->count; i++)
            if (events->items[i].kind == EVENT_DEATH || events->items[i].kind == EVENT_LOSS)
                fate_note(forecast, &events->items[i]);
    }
    return future->phase != PHASE_WAVE;
}

bool forecast_work(Forecast *forecast)
{
    Battle *future = &forecast->future;
    if (forecast->ready || !play_slice(forecast))
        return forecast->ready;
    int32_t count;
    const Crew *crews = battle_crews(future, forecast->wave, &count);
    for (int32_t i = 0; i < count; i++)
        forecast->through[crews[i].kind] += crews[i].reached;
    forecast->tally = future->waves.items[forecast->wave];
    forecast->fatal = future->phase == PHASE_LOST;
    forecast->ready = true;
    return true;
}

bool forecast_refine(Forecast *forecast)
{
    if (forecast->ready)
        return margin_work(&forecast->margin);
    forecast_work(forecast);
    return false;
}

void forecast_free(Forecast *forecast)
{
    free(forecast->fates.items);
    margin_free(&forecast->margin);
    events_free(&forecast->events);
    battle_free(&forecast->future);
    *forecast = (Forecast){0};
}

ForecastText forecast_verdict(const Forecast *forecast)
{
    const Wave *tally = &forecast->tally;
    ForecastText out = {"holds"};
    if (tally->lost && !forecast->fatal)
        snprintf(out.text, sizeof out.text, "loses %d chest%s", tally->lost,
                 tally->lost == 1 ? "" : "s");
    else if (tally->gnawed && !forecast->fatal)
        snprintf(out.text, sizeof out.text, "loses %d gold", tally->gnawed);
    else if (tally->reached || forecast->fatal)
        snprintf(out.text, sizeof out.text, "%s, %d get%s in", forecast->fatal ? "defeat" : "holds",
                 tally->reached, tally->reached == 1 ? "s" : "");
    return out;
}

static int32_t most_numerous(const int32_t counts[PIRATE_COUNT])
{
    int32_t most = 0;
    for (int32_t kind = 1; kind < PIRATE_COUNT; kind++)
        if (counts[kind] > counts[most])
            most = kind;
    return most;
}

ForecastText forecast_culprits(const Forecast *forecast)
{
    int32_t counts[PIRATE_COUNT], others = 0;
    memcpy(counts, forecast->through, sizeof counts);
    Text text = {0};
    for (int32_t named = 0; named < KINDS_NAMED && counts[most_numerous(counts)]; named++) {
        int32_t kind = most_numerous(counts);
        text_add(&text, named ? ", " : "");
        pirate_add_count(&text, kind, ELITE_NONE, counts[kind]);
        counts[kind] = 0;
    }
    for (int32_t kind = 0; kind < PIRATE_COUNT; kind++)
        others += counts[kind];
    if (others)
        text_addf(&text, " and %d more", others);
    ForecastText out;
    snprintf(out.text, sizeof out.text, "%s", text_string(&text));
    text_free(&text);
    return out;
}
