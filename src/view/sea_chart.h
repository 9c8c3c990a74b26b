/* The sea chart, and the pictures of islands that go with it and with the title. */
#ifndef SKERRY_VIEW_SEA_CHART_H
#define SKERRY_VIEW_SEA_CHART_H

#include "view/page.h"
#include "voyage/game.h"

enum { SEA_CHART_HEIGHT = 2 * CHART_BREADTH };

/* The islands as a graph from left to right, with a legend. `chosen` is one of the courses. */
void sea_chart_draw(Canvas *canvas, Look look, Rect frame, const Game *game, int32_t chosen);

/* A whole map in a frame. If it would not fit, its tiles are squeezed to one column each. */
void sea_chart_draw_map(Canvas *canvas, Look look, Rect frame, const Map *map);

#endif
