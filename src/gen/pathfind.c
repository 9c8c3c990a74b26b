#include "gen/pathfind.h"

/* Running close beside another lane costs this much more. */
enum { CROWDING_COST = 24, VISITS_MAX = 1 << 18 };

/*
 * The heuristic's cost for each step that remains. A branch's is an overestimate, which finds a
 * cheap path, if not the cheapest, in far fewer visits.
 */
enum { ESTIMATE_OF_MAIN = COST_EASY, ESTIMATE_OF_BRANCH = 3 * COST_EASY };

static int32_t step_cost(const Layout *layout, Point at, Direction heading)
{
    int32_t cost = layout_cost(layout, at);
    LaneRole role = layout_lane(layout)->role;
    if (role == ROLE_FORD)
        cost = layout_is_water(layout, at) ? COST_EASY : cost + COST_EASY;
    return role != ROLE_MAIN && layout_is_crowded(layout, at, heading) ? cost + CROWDING_COST
                                                                       : cost;
}

static void try_neighbours(Layout *layout, Point at, Point to, int32_t steps_max)
{
    Frontier *frontier = &layout->frontier;
    Visit from = frontier->visits[layout_index(layout, at)];
    int32_t turn_cost = layout->turn_cost;
    int32_t estimate = layout->lane_count == 1 ? ESTIMATE_OF_MAIN : ESTIMATE_OF_BRANCH;
    for (Direction heading = NORTH; heading <= WEST; heading++) {
        Point next = point_step(at, heading);
        int32_t left = point_manhattan(next, to);
        if (from.steps + left >= steps_max || !layout_allows(layout, next))
            continue;
        Visit *visit = &frontier->visits[layout_index(layout, next)];
        if (visit->stamp == frontier->stamp && visit->closed)
            continue;
        int32_t cost = from.cost + step_cost(layout, next, heading) +
                       (heading == from.heading ? 0 : turn_cost);
        if (visit->stamp != frontier->stamp || cost < visit->cost) {
            *visit = (Visit){frontier->stamp, cost, from.steps + 1, (uint8_t)heading, false};
            frontier_push(frontier, cost + left * estimate, next);
        }
    }
}

/* The search's headings lead back from `to`, so they are reversed in place and then drawn. */
static bool draw_path(Layout *layout, Point to)
{
    Visit *visits = layout->frontier.visits;
    Point at = to;
    for (uint8_t onward = NOWHERE;;) {
        Visit *visit = &visits[layout_index(layout, at)];
        Direction inward = (Direction)visit->heading;
        visit->heading = onward;
        if (visit->steps == 0)
            break;
        onward = (uint8_t)inward;
        at = point_sub(at, direction_offset(inward));
    }
    int32_t count = layout->count;
    while (!point_equal(layout_head(layout), to)) {
        if (!layout_step(layout,
                         (Direction)visits[layout_index(layout, layout_head(layout))].heading)) {
            layout_rewind(layout, count);
            return false;
        }
    }
    return true;
}

bool pathfind_line(Layout *layout, Point to)
{
    if (layout->work > layout->work_limit)
        return false;
    Frontier *frontier = &layout->frontier;
    int32_t steps_max = layout->goal.most - layout->count - point_manhattan(to, layout->goal.at);
    frontier_reset(frontier);
    frontier->visits[layout_index(layout, layout_head(layout))] =
        (Visit){.stamp = frontier->stamp, .heading = (uint8_t)layout_heading(layout)};
    frontier_push(frontier, 0, layout_head(layout));
    for (int32_t visits = 0; frontier->count > 0 && visits < VISITS_MAX; visits++) {
        Point at = frontier_pop(frontier);
        Visit *visit = &frontier->visits[layout_index(layout, at)];
        if (point_equal(at, to))
            return draw_path(layout, to);
        if (visit->closed)
            continue;
        visit->closed = true;
        layout->work += 4;
        try_neighbours(layout, at, to, steps_max);
    }
    return false;
}
