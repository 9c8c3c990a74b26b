/* A battle on the board: the land as the player knows it, and all that stands and moves on it. */
#ifndef SKERRY_VIEW_BATTLEFIELD_H
#define SKERRY_VIEW_BATTLEFIELD_H

#include "view/sparks.h"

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
    const TowerFigures *reach; /* lit from `reach_from` */
    Point reach_from;
} BattlefieldExtras;

/* The board must be of the battle's map. */
void battlefield_draw(const Board *board, const Battle *battle, const BattlefieldExtras *extras);

/* Whether fog hides the tile. Water is never hidden, so that the island keeps its outline. */
bool battlefield_is_fogged(const Battle *battle, Point at);

/* Appends the whole battle as uncoloured lines of map text. */
void battlefield_print(const Battle *battle, Text *out);

#endif
