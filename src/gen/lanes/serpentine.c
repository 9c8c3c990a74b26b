/* The last resort: rows from the dock to the hoard, each swinging as wide as the length needs. */
#include "gen/lanes/styles.h"
#include "gen/lanes/trek.h"

/* Goes sideways until the detour has cost `spare` nodes, or meets the edge. */
static void swing(const Trek *trek, Direction side, int32_t spare)
{
    int32_t until = trek_spare(trek) - spare;
    while (trek_spare(trek) > until && plan_step(trek->plan, side))
        continue;
}

static bool draw(Plan *plan)
{
    Trek trek = trek_begin(plan, NULL);
    Direction onward = plan_heading(plan), side = direction_turn(onward, 1);
    Point step = direction_offset(onward);
    int32_t pitch = int_abs(point_dot(step, plan->pitch));
    for (int32_t rows = point_dot(point_sub(plan->hoard, plan_head(plan)), step) / pitch; rows > 0;
         rows--) {
        swing(&trek, side, 2 * trek_spare(&trek) / (rows + 1));
        if (!plan_line(plan, point_add(plan_head(plan), point_times(step, pitch))))
            return false;
        side = direction_turn(side, 2);
    }
    return plan_line(plan, plan->hoard) && plan_at_goal(plan);
}

const LaneStyleInfo serpentine_style = {
    .name = "serpentine",
    .last_resort = true,
    .along = {.least = 50, .most = 100},
    .across = {.least = 50, .most = 100},
    .draw = draw,
};
