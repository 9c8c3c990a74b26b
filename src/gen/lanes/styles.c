/* The table of lane styles. */
#include "gen/lanes/styles.h"

const LaneStyleInfo *const lane_styles[LANES_COUNT] = {
    [LANES_SPELUNKY] = &spelunky_style, [LANES_ROOMS] = &rooms_style,
    [LANES_WALK] = &walk_style,         [LANES_ASTAR] = &astar_style,
    [LANES_DFS] = &dfs_style,           [LANES_CELLULAR] = &cellular_style,
    [LANES_BEZIER] = &bezier_style,     [LANES_WAYPOINT] = &waypoint_style,
};
