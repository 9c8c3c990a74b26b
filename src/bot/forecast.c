#include "bot/forecast.h"

#include <stdio.h>
#include <string.h>

#include "battle/query.h"
#include "bot/trial.h"

enum { KINDS_NAMED = 2 };

void forecast_start(Forecast *forecast, const Battle *battle)
{
    *forecast = (Forecast){.future = forecast->future, .wave = battle->wave};
    battle_copy(&forecast->future, battle);
    trial_launch(&forecast->future);
}

bool forecast_work(Forecast *forecast)
{
    Battle *future = &forecast->future;
    if (forecast->ready || !trial_work(future, INT32_MAX))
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

void forecast_free(Forecast *forecast)
{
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
        pirate_add_count(&text, kind, counts[kind]);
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
