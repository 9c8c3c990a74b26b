/* A textbook Dijkstra on a binary heap, which shares nothing with the flow field but its rules. */
#ifndef SKERRY_SUPPORT_HEAP_FLOW_H
#define SKERRY_SUPPORT_HEAP_FLOW_H

#include "map/flow.h"

/* Fills in each tile's distance to the nearest goal, row by row, or FLOW_UNREACHED. */
void heap_flow(const Map *map, const FlowCosts *costs, const Point *goals, int32_t goal_count,
               int64_t *distances);

#endif
