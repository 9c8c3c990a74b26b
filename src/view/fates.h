/* The forecast on the map: where each crew is finished, and the way of those who get away. */
#ifndef SKERRY_VIEW_FATES_H
#define SKERRY_VIEW_FATES_H

#include "bot/forecast.h"
#include "view/captions.h"

/* Each takes a finished forecast of the battle's awaited wave. */

void fates_draw(const Board *board, const Battle *battle, const Forecast *forecast);

/* Says by each boat how many get away to it, and with how much of their health. */
void fates_caption(Captions *captions, const Battle *battle, const Forecast *forecast);

/* The crew whose last man falls on a tile, or NULL. */
const Crew *fates_crew_at(const Battle *battle, const Forecast *forecast, Point at);

#endif
