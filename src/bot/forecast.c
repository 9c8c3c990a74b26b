/* The forecast, and its words. */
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
    ForecastText out;
    if (forecast->fatal)
        return (ForecastText){"defeat"};
    if (tally->lost)
        snprintf(out.text, sizeof out.text, "loses %d chest%s", tally->lost,
                 tally->lost == 1 ? "" : "s");
    else if (tally->gnawed)
        snprintf(out.text, sizeof out.text, "loses %d gold", tally->gnawed);
    else
        snprintf(out.text, sizeof out.text, "holds%s", tally->reached ? ", barely" : "");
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

static void add_count(Text *text, int32_t kind, int32_t count)
{
    const PirateInfo *info = &pirate_info[kind];
    if (kind >= CAPTAIN_FIRST && kind < GUARDIAN_FIRST)
        text_add(text, info->name);
    else
        text_addf(text, "%d %s", count, count == 1 ? info->id : info->plural);
}

ForecastText forecast_culprits(const Forecast *forecast)
{
    int32_t counts[PIRATE_COUNT], others = 0;
    memcpy(counts, forecast->through, sizeof counts);
    Text text = {0};
    for (int32_t named = 0; named < KINDS_NAMED && counts[most_numerous(counts)]; named++) {
        int32_t kind = most_numerous(counts);
        text_add(&text, named ? ", " : "");
        add_count(&text, kind, counts[kind]);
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
