/*
 * The flow field: one Dijkstra flood gives every tile its distance and direction to a goal, so the
 * cost does not grow with the number of walkers. A step costs the weight of the tile entered, and
 * a diagonal needs both tiles beside it passable.
 */
#ifndef SKERRY_MAP_FLOW_H
#define SKERRY_MAP_FLOW_H

#include "map/map.h"

/* 99 / 70 is within 0.0051% of the square root of two. */
enum { FLOW_STRAIGHT = 70, FLOW_DIAGONAL = 99 };
enum { FLOW_BLOCKED = 0, FLOW_WEIGHT_MAX = 4095 };
#define FLOW_UNREACHED INT64_MAX

typedef enum { TIDE_HIGH, TIDE_LOW } Tide;

/* What each kind of tile weighs to one kind of walker: FLOW_BLOCKED, or 1 to FLOW_WEIGHT_MAX. */
typedef struct {
    uint16_t weights[TILE_COUNT];
} FlowCosts;

/* The basic pirate's costs: 1 on lane, the map's ground cost off it, and fords at low tide. */
FlowCosts flow_lane_costs(const Map *map, Tide tide);

typedef struct Flow Flow;

/* A field with every tile blocked. Its weights can be set and flooded any number of times. */
Flow *flow_new(int32_t width, int32_t height);
void flow_free(Flow *flow);

/* Sets every weight from a map of the field's size. */
void flow_weigh(Flow *flow, const Map *map, const FlowCosts *costs);
void flow_set_weight(Flow *flow, Point at, uint16_t weight);
uint16_t flow_weight(const Flow *flow, Point at);

/* Goals on blocked tiles are ignored. Beyond the edge, every tile counts as blocked. */
void flow_flood(Flow *flow, const Point *goals, int32_t goal_count);

/* The cost to the nearest goal, where a straight step on a lane is FLOW_STRAIGHT. */
int64_t flow_distance(const Flow *flow, Point at);
/*
 * The first step of a cheapest path; a tie goes to the first in Direction's order. NOWHERE on a
 * goal, and where there is no path.
 */
Direction flow_direction(const Flow *flow, Point at);

/* A new field, with flow_lane_costs, flooded from the map's hoard. */
Flow *flow_to_hoard(const Map *map, Tide tide);

#endif
