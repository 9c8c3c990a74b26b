/* The sea chart, and the pictures of islands that go with it and with the title. */
#ifndef SKERRY_VIEW_SEA_CHART_H
#define SKERRY_VIEW_SEA_CHART_H

#include "view/page.h"
#include "voyage/game.h"

enum { SEA_CHART_HEIGHT = 2 * CHART_BREADTH - 1 };

/* What stands for a Prize on the chart, and the word for it. */
char sea_chart_mark(int32_t prize);
const char *sea_chart_word(int32_t prize);

/*
 * The islands as a graph from left to right, with the course sailed. An island with a boss is in
 * braces. `chosen` is one of the courses, or NONE. Of a long chart, it shows the part round the
 * ship.
 */
void sea_chart_draw(Canvas *canvas, Look look, Rect frame, const Game *game, int32_t chosen);

/* A whole map in a frame. If it would not fit, its tiles are squeezed to one column each. */
void sea_chart_draw_map(Canvas *canvas, Look look, Rect frame, const Map *map);

/* The same for a frame that may be far too low: each cell then shows two tiles, one above the
 * other. */
void sea_chart_draw_miniature(Canvas *canvas, Look look, Rect frame, const Map *map);

#endif
