/* The fallback style: rows from the dock to the hoard, each as wide as the length needs. */
#include "gen/lanes/style.h"
#include "gen/legs.h"

/* Goes sideways until the detour has cost `spare` nodes, or meets the edge. */
static void swing(const LegSearch *search, Direction side, int32_t spare)
{
    int32_t until = legs_slack(search) - spare;
    while (legs_slack(search) > until && layout_step(search->layout, side))
        continue;
}

static bool draw(Layout *layout)
{
    LegSearch search = legs_begin(layout, NULL);
    Direction onward = layout_heading(layout), side = direction_turn(onward, 1);
    Point step = direction_offset(onward);
    int32_t chunk_size = int_abs(point_dot(step, layout->chunk_size));
    for (int32_t rows = point_dot(point_sub(layout->hoard, layout_head(layout)), step) / chunk_size;
         rows > 0; rows--) {
        swing(&search, side, 2 * legs_slack(&search) / (rows + 1));
        if (!layout_line(layout, point_add(layout_head(layout), point_times(step, chunk_size))))
            return false;
        side = direction_turn(side, 2);
    }
    return layout_line(layout, layout->hoard) && layout_at_goal(layout);
}

const LaneStyleInfo serpentine_style = {
    .is_fallback = true,
    .along = {.least = 50, .most = 100},
    .across = {.least = 50, .most = 100},
    .draw = draw,
};
