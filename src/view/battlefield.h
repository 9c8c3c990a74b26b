/* A battle on the board: the land as the player knows it, and all that stands and moves on it. */
#ifndef SKERRY_VIEW_BATTLEFIELD_H
#define SKERRY_VIEW_BATTLEFIELD_H

#include "battle/order.h"
#include "bot/forecast.h"
#include "view/sparks.h"
#include "view/terrain.h"

typedef enum {
    OVERLAY_TRAILS,
    OVERLAY_ROUTES,
    OVERLAY_FLOW,
    OVERLAY_COVERAGE,
    OVERLAY_NONE,
    OVERLAY_COUNT
} Overlay;

typedef struct {
    Overlay overlay;
    const Sparks *sparks;
    Reach reach;
    const Order *aimed;       /* powder, whose area is shown; or NULL */
    const Battle *before;     /* if the battle is a preview: the real one, to show what differs */
    const Forecast *forecast; /* to be marked on the map, or NULL */
} BattlefieldExtras;

/* The board must be of the battle's map. */
void battlefield_draw(const Board *board, const Battle *battle, const BattlefieldExtras *extras);

/* Appends the whole battle as uncoloured lines of map text. */
void battlefield_print(const Battle *battle, Text *out);

#endif
