/* The one interface that every style of lane has. */
#ifndef SKERRY_GEN_LANES_STYLES_H
#define SKERRY_GEN_LANES_STYLES_H

#include "gen/plan.h"

/* Percentages of the brief's spacing. */
typedef struct {
    int32_t least, most;
    int32_t steps_max; /* if not 0, the pitch may grow for a lane that would need more steps */
} PitchRange;

typedef struct {
    const char *name;
    bool takes_chunk; /* whether the `chunk` option can set the pitch */
    bool uneven;      /* whether its chunks may differ in size, which makes for more layouts */
    bool last_resort; /* whether it starts with every nicety already given up */
    PitchRange along, across; /* the pitch along the map's longer side, and across it */
    int32_t turn_cost;        /* in searches, so that branches look like the lane that they leave */

    /* If not NULL, called once before any lane is drawn. */
    void (*prepare)(Plan *plan);
    /* Draws on from the plan's head to its goal. On failure the plan is left to be rubbed out. */
    bool (*draw)(Plan *plan);
    /* If not NULL, called once the branches are drawn too. */
    void (*furnish)(Plan *plan);
} LaneStyleInfo;

extern const LaneStyleInfo *const lane_styles[LANES_COUNT];

extern const LaneStyleInfo spelunky_style, rooms_style, walk_style, astar_style, dfs_style,
    cellular_style, bezier_style, waypoint_style;

/* The last resort, which fails only if the length cannot fit between the dock and the hoard. */
extern const LaneStyleInfo serpentine_style;

/* The spelunky route, over the chunks whose middles lie within `chunks`. */
bool spelunky_route(Plan *plan, Rect chunks);

/* The astar route, which also lengthens branches. */
bool astar_route(Plan *plan);

#endif
