/* What the wave will do to the defence as it stands: it is simply played on a copy, in slices. */
#ifndef SKERRY_BOT_FORECAST_H
#define SKERRY_BOT_FORECAST_H

#include "bot/margin.h"

/* What becomes of one crew. */
typedef struct {
    int32_t fallen;
    Point last_fall;      /* where the last of those dies */
    int32_t thieves;      /* who get away; crew_track gives their way */
    int32_t chests;       /* that they take with them */
    int32_t health, full; /* of the healthiest of them, and what he landed with */
} Fate;

/* Start from {0}. The results count from the launch, and hold once `ready` is set. */
typedef struct {
    bool ready;
    Wave tally;                    /* `reached` the hoard, chests `lost`, gold `gnawed` */
    int32_t through[PIRATE_COUNT]; /* those who reach the hoard, by kind */
    bool fatal;                    /* the last chest is lost */

    LIST_OF(Fate) fates; /* from now on, for each of the wave's crews, in order */
    Margin margin;       /* it is ready later than the rest: see forecast_refine */

    Battle future;
    Events events;
    int32_t wave;
} Forecast;

/*
 * Begins again, for the wave that is awaited or being fought in a battle that is not over. It
 * stays true as turns pass, until the next order.
 */
void forecast_start(Forecast *forecast, const Battle *battle);

/* Does about a millisecond's work, if any is left. True when it is ready. */
bool forecast_work(Forecast *forecast);

/* The same, and then for the margin, which takes about eight times as long. */
bool forecast_refine(Forecast *forecast);

/* Whether the margin is ready, and is that of the turn that the battle has come to. */
static inline bool forecast_has_margin(const Forecast *forecast, const Battle *battle)
{
    return forecast->margin.ready && forecast->margin.start.turn == battle->turn;
}

/* NULL for a crew of another wave. `crew` is an index into the battle's crews. */
Fate *forecast_fate(const Forecast *forecast, int32_t crew);

void forecast_free(Forecast *forecast);

typedef struct {
    char text[96];
} ForecastText;

/* "holds", "holds, 3 get in", "loses 12 gold", "loses 2 chests" or "defeat, 14 get in". */
ForecastText forecast_verdict(const Forecast *forecast);
/* Who reaches the hoard, most first: "3 bosuns, 1 rat and 2 more". Empty if nobody does. */
ForecastText forecast_culprits(const Forecast *forecast);

#endif
