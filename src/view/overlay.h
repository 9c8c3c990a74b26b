/* Routes and flow, drawn over a board's terrain. */
#ifndef SKERRY_VIEW_OVERLAY_H
#define SKERRY_VIEW_OVERLAY_H

#include "map/routes.h"
#include "view/board.h"

/* The letter and the ink that stand for a route, by its place in Routes. */
char overlay_route_mark(int32_t route);
Ink overlay_route_ink(int32_t route);

/* The arrow that points along a step. */
char overlay_heading(Point from, Point to);

/* One step of a way, and the corner of lane that it cuts if it is a diagonal. */
void overlay_step(const Board *board, Point from, Point to, char mark, Ink ink);

/* Where routes share a tile, the first of them shows. */
void overlay_routes(const Board *board, const Routes *routes);

void overlay_arrow(const Board *board, Point at, Direction direction);

/* An arrow on every tile that has a way to the goal. */
void overlay_flow(const Board *board, const Flow *flow);

#endif
