#include "gen/lanes/styles.h"

/* Each is defined in the file of its name, and used only through this table. */
extern const LaneStyleInfo spelunky_style, rooms_style, walk_style, astar_style, dfs_style,
    cellular_style, bezier_style, waypoint_style, serpentine_style;

const LaneStyleInfo *const lane_styles[LANES_COUNT] = {
    [LANES_SPELUNKY] = &spelunky_style, [LANES_ROOMS] = &rooms_style,
    [LANES_WALK] = &walk_style,         [LANES_ASTAR] = &astar_style,
    [LANES_DFS] = &dfs_style,           [LANES_CELLULAR] = &cellular_style,
    [LANES_BEZIER] = &bezier_style,     [LANES_WAYPOINT] = &waypoint_style,
};

const LaneStyleInfo *const fallback_style = &serpentine_style;
