/* Finds coasts by sailing in from the edge of the map, so that a dock always faces open sea. */
#include "gen/ends.h"

#include "gen/chunks.h"

enum { LONG_WAY_ODDS = 70, FAR_SHARE_MAX = 65 };

/* The node on the edge of the bounds that lies `outward` of another. */
static Point edge_of(const Plan *plan, Point at, Direction outward)
{
    Rect bounds = plan->bounds;
    Point far = point_stride(at, outward, MAP_SIDE_MAX);
    return (Point){int_clamp(far.x, bounds.x, bounds.x + bounds.width - 1),
                   int_clamp(far.y, bounds.y, bounds.y + bounds.height - 1)};
}

/* The first land on the way in from the edge. Where lanes may cross the sea, the edge will do. */
static bool find_coast(const Plan *plan, Point inland, Direction outward, Point *coast)
{
    Point edge = edge_of(plan, inland, outward), out = direction_offset(outward);
    for (*coast = edge; rect_contains(plan->bounds, *coast); *coast = point_sub(*coast, out))
        if (!plan_is_wet(plan, *coast))
            return true;
    *coast = edge;
    return plan->ceiling == COST_OFFING;
}

/* The boat needs a tile of water beyond the dock. */
static bool has_berth(const Plan *plan, Point dock, Direction seaward)
{
    Point berth = point_times(direction_offset(seaward), 1 + plan->brief->lane_width / 2);
    Rect map = {0, 0, plan->land->width, plan->land->height};
    return plan_contains(plan, dock) && rect_contains(map, point_add(plan_tile(plan, dock), berth));
}

/* The node beyond the bounds is a tile out. On a zoomed plan it is more, and may leave no berth. */
static Point outermost_dock(const Plan *plan, Point edge, Direction seaward)
{
    Point beyond = point_step(edge, seaward);
    return plan->zoom > 1 && !has_berth(plan, beyond, seaward) ? edge : beyond;
}

bool ends_moor(Plan *plan, Role role, Point inland, Direction seaward)
{
    Point coast, out = direction_offset(seaward);
    if (!find_coast(plan, inland, seaward, &coast))
        return false;
    Point dock = point_add(coast, out);
    /* The mainland's docks are on its edge, if the lane is long enough to get ashore. */
    Point edge = edge_of(plan, inland, seaward);
    if (plan->land->coast != NOWHERE &&
        3 * point_manhattan(edge, coast) * plan->zoom < plan->brief->length)
        dock = outermost_dock(plan, edge, seaward);
    while (!has_berth(plan, dock, seaward) && point_manhattan(dock, coast) <= plan->reach + 2)
        dock = point_sub(dock, out);
    if (!has_berth(plan, dock, seaward) || plan_shadow(plan, dock))
        return false;
    plan_open_lane(plan, role, -1);
    plan_put(plan, dock, NOWHERE);
    int32_t ceiling = plan->ceiling, steps = point_manhattan(dock, coast) + plan_reach_min(plan);
    plan->ceiling = COST_OFFING;
    while (steps > 0 && plan_step(plan, direction_turn(seaward, 2)))
        steps--;
    plan->ceiling = ceiling;
    return steps == 0;
}

bool ends_open_to_sea(const Plan *plan)
{
    for (int32_t i = 0; i < plan->lane_count; i++) {
        const Node *dock = &plan->nodes[plan->lanes[i].first];
        if (dock->heading != NOWHERE)
            continue;
        Point in = direction_offset(dock[1].heading);
        for (Point at = point_sub(dock->at, point_times(in, plan->reach + 1));
             plan_contains(plan, at); at = point_sub(at, in))
            if (plan_shadow(plan, at))
                return false;
    }
    return true;
}

static Direction draw_seaward(Plan *plan)
{
    if (plan->land->coast != NOWHERE)
        return plan->land->coast;
    bool east_west = rng_percent(&plan->rng, LONG_WAY_ODDS) == (plan->width >= plan->height);
    return (Direction)(east_west + 2 * rng_below(&plan->rng, 2));
}

/* A little way in from the far coast, unless the lane is too short to get there. */
static bool place_far_hoard(Plan *plan)
{
    Point line = rng_point(&plan->rng, plan->bounds), near, far;
    if (!find_coast(plan, line, plan->seaward, &near) ||
        !find_coast(plan, line, direction_turn(plan->seaward, 2), &far))
        return false;
    int32_t spacing = plan->spacing;
    int32_t inset = rng_between(&plan->rng, spacing * 2 / 3, spacing + 1);
    int32_t depth =
        int_min(point_manhattan(near, far) - inset, plan->goal.least * FAR_SHARE_MAX / 100);
    plan->hoard = point_sub(near, point_times(direction_offset(plan->seaward), depth));
    /* It should have ground all round it. */
    for (Direction side = NORTH; side <= WEST && plan->ceiling < COST_OFFING; side++)
        if (!plan_passable(plan, point_stride(plan->hoard, side, spacing / 3)))
            return false;
    return depth > 0 && plan_passable(plan, plan->hoard);
}

static Point snap_to_chunk(const Plan *plan, Point at)
{
    return chunk_middle(plan, chunk_of(plan, at));
}

/* The middle of a chunk that is near enough to the hoard for the lane to have some slack. */
static Point draw_chunk(Plan *plan)
{
    Rect near = rect_overlap(plan->bounds, rect_around(plan->hoard, plan->goal.least / 4));
    return snap_to_chunk(plan, rng_point(&plan->rng, near));
}

bool ends_begin(Plan *plan)
{
    const Brief *brief = plan->brief;
    int32_t zoom = plan->zoom, leeway = brief->length / 10;
    plan->goal.least = (plan->aim - leeway + zoom - 2) / zoom + 1;
    plan->goal.most = (plan->aim + leeway - 1) / zoom + 1;
    plan->seaward = draw_seaward(plan);
    plan->hoard = (Point){brief->hoard_at.x / zoom, brief->hoard_at.y / zoom};
    if (brief->hoard == HOARD_FAR && !place_far_hoard(plan))
        return false;
    plan->goal.at = plan->hoard;
    if (!ends_moor(plan, ROLE_MAIN, draw_chunk(plan), plan->seaward))
        return false;
    while (!point_equal(plan_head(plan), snap_to_chunk(plan, plan_head(plan))))
        if (!plan_step(plan, plan_heading(plan)))
            return false;
    return !plan_shadow(plan, plan->hoard) || plan->count > plan->goal.least / 2;
}
