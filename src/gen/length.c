/*
 * The square of lane round each node slides along the middle line, and a walker moves only when its
 * trailing edge pushes him. No four-way path within those squares is shorter.
 */
#include "gen/length.h"

#include "gen/track.h"

typedef struct {
    Point at;
    int32_t tiles; /* stood on so far */
} Walker;

static Walker walk_to(Walker walker, Point to)
{
    return (Walker){to, walker.tiles + point_manhattan(walker.at, to)};
}

/* From the node `first` to the one before `end`. */
static Walker follow(const Plan *plan, Walker walker, int32_t first, int32_t end)
{
    int32_t before = (plan->brief->lane_width - 1) / 2, after = plan->brief->lane_width / 2;
    for (int32_t i = first; i < end; i++) {
        Point middle = plan_tile(plan, plan->nodes[i].at);
        Point to = {int_clamp(walker.at.x, middle.x - before, middle.x + after),
                    int_clamp(walker.at.y, middle.y - before, middle.y + after)};
        walker = walk_to(walker, to);
    }
    return walker;
}

static Walker follow_lane(const Plan *plan, Walker walker, int32_t lane)
{
    return follow(plan, walker, plan->lanes[lane].first, plan_lane_end(plan, lane));
}

static int32_t length_by_main(const Plan *plan, Walker walker, int32_t from)
{
    walker = follow(plan, walker, from, plan_lane_end(plan, 0));
    return walk_to(walker, plan_tile(plan, plan->hoard)).tiles;
}

/* A split is no shorter along its middle than what it bypasses, but it may have more bends. */
static int32_t length_by_any_way(const Plan *plan, Walker walker, int32_t from)
{
    int32_t length = length_by_main(plan, walker, from);
    for (int32_t i = 1; i < plan->lane_count; i++) {
        const Lane *lane = &plan->lanes[i];
        if (lane->role != ROLE_SPLIT || lane->leaves < from)
            continue;
        Walker round = follow_lane(plan, follow(plan, walker, from, lane->leaves + 1), i);
        length = int_min(length, length_by_main(plan, round, lane->joins));
    }
    return length;
}

static int32_t length_from_dock(const Plan *plan, int32_t lane)
{
    Walker walker = {dock_tile(dock_of_lane(plan, lane), plan->brief->lane_width), 1};
    if (plan->lanes[lane].role == ROLE_MAIN)
        return length_by_any_way(plan, walker, 0);
    return length_by_any_way(plan, follow_lane(plan, walker, lane), plan->lanes[lane].joins);
}

int32_t length_of_plan(const Plan *plan)
{
    int32_t length = 0;
    for (int32_t i = 0; i < plan->lane_count; i++)
        if (plan->lanes[i].role == ROLE_MAIN || plan->lanes[i].role == ROLE_FEEDER)
            length = int_max(length, length_from_dock(plan, i));
    return length;
}
