/* Coasts are found by scanning in from the map's edge, so that a dock always faces open sea. */
#include "gen/ends.h"

#include "gen/chunks.h"

enum { LONG_WAY_ODDS = 70, FAR_SHARE_MAX = 65 };

/* The node on the edge of the bounds that lies `outward` of another. */
static Point edge_of(const Layout *layout, Point at, Direction outward)
{
    Rect bounds = layout->bounds;
    Point far = point_stride(at, outward, MAP_SIDE_MAX);
    return (Point){int_clamp(far.x, bounds.x, bounds.x + bounds.width - 1),
                   int_clamp(far.y, bounds.y, bounds.y + bounds.height - 1)};
}

/* The first land on the way in from the edge. Where lanes may cross the sea, the edge will do. */
static bool find_coast(const Layout *layout, Point inland, Direction outward, Point *coast)
{
    Point edge = edge_of(layout, inland, outward), out = direction_offset(outward);
    for (*coast = edge; rect_contains(layout->bounds, *coast); *coast = point_sub(*coast, out))
        if (!layout_is_water(layout, *coast))
            return true;
    *coast = edge;
    return layout->cost_max == COST_OUTER_SEA;
}

/* The boat needs a tile of water beyond the dock. */
static bool has_room_for_boat(const Layout *layout, Point dock, Direction seaward)
{
    Point boat = point_times(direction_offset(seaward), 1 + layout->spec->lane_width / 2);
    Rect map = {0, 0, layout->land->width, layout->land->height};
    return layout_contains(layout, dock) &&
           rect_contains(map, point_add(layout_tile(layout, dock), boat));
}

/* The node just outside the bounds, unless nodes are so large that no boat would then fit. */
static Point outermost_dock(const Layout *layout, Point edge, Direction seaward)
{
    Point beyond = point_step(edge, seaward);
    return layout->node_size > 1 && !has_room_for_boat(layout, beyond, seaward) ? edge : beyond;
}

bool ends_add_dock(Layout *layout, LaneRole role, Point inland, Direction seaward)
{
    Point coast, out = direction_offset(seaward);
    if (!find_coast(layout, inland, seaward, &coast))
        return false;
    Point dock = point_add(coast, out);
    /* The mainland's docks go at the map's edge, if the lane is long enough to reach land. */
    Point edge = edge_of(layout, inland, seaward);
    if (layout->land->coast != NOWHERE &&
        3 * point_manhattan(edge, coast) * layout->node_size < layout->spec->length)
        dock = outermost_dock(layout, edge, seaward);
    while (!has_room_for_boat(layout, dock, seaward) &&
           point_manhattan(dock, coast) <= layout->clearance + 2)
        dock = point_sub(dock, out);
    if (!has_room_for_boat(layout, dock, seaward) || layout_claim(layout, dock))
        return false;
    layout_open_lane(layout, role, -1);
    layout_put(layout, dock, NOWHERE);
    int32_t cost_max = layout->cost_max,
            steps = point_manhattan(dock, coast) + layout_clearance_min(layout);
    layout->cost_max = COST_OUTER_SEA;
    while (steps > 0 && layout_step(layout, direction_turn(seaward, 2)))
        steps--;
    layout->cost_max = cost_max;
    return steps == 0;
}

bool ends_open_to_sea(const Layout *layout)
{
    for (int32_t i = 0; i < layout->lane_count; i++) {
        const Node *dock = &layout->nodes[layout->lanes[i].first];
        if (dock->heading != NOWHERE)
            continue;
        Point in = direction_offset(dock[1].heading);
        for (Point at = point_sub(dock->at, point_times(in, layout->clearance + 1));
             layout_contains(layout, at); at = point_sub(at, in))
            if (layout_claim(layout, at))
                return false;
    }
    return true;
}

static Direction choose_seaward(Layout *layout)
{
    if (layout->land->coast != NOWHERE)
        return layout->land->coast;
    bool east_west = rng_percent(&layout->rng, LONG_WAY_ODDS) == (layout->width >= layout->height);
    return (Direction)(east_west + 2 * rng_below(&layout->rng, 2));
}

/* Puts the hoard a little way in from the far coast, or nearer if the lane is too short. */
static bool place_far_hoard(Layout *layout)
{
    Point line = rng_point(&layout->rng, layout->bounds), near, far;
    if (!find_coast(layout, line, layout->seaward, &near) ||
        !find_coast(layout, line, direction_turn(layout->seaward, 2), &far))
        return false;
    int32_t spacing = layout->spacing;
    int32_t inset = rng_between(&layout->rng, spacing * 2 / 3, spacing + 1);
    int32_t depth =
        int_min(point_manhattan(near, far) - inset, layout->goal.least * FAR_SHARE_MAX / 100);
    layout->hoard = point_sub(near, point_times(direction_offset(layout->seaward), depth));
    /* The hoard should have ground all round it. */
    for (Direction side = NORTH; side <= WEST && layout->cost_max < COST_OUTER_SEA; side++)
        if (!layout_passable(layout, point_stride(layout->hoard, side, spacing / 3)))
            return false;
    return depth > 0 && layout_passable(layout, layout->hoard);
}

static Point snap_to_chunk(const Layout *layout, Point at)
{
    return chunk_middle(layout, chunk_of(layout, at));
}

/* The middle of a chunk that is near enough to the hoard for the lane to have some slack. */
static Point choose_start_chunk(Layout *layout)
{
    Rect near = rect_overlap(layout->bounds, rect_around(layout->hoard, layout->goal.least / 4));
    return snap_to_chunk(layout, rng_point(&layout->rng, near));
}

bool ends_begin(Layout *layout)
{
    const LaneSpec *spec = layout->spec;
    int32_t node_size = layout->node_size, leeway = spec->length / 10;
    layout->goal.least = (layout->target_length - leeway + node_size - 2) / node_size + 1;
    layout->goal.most = (layout->target_length + leeway - 1) / node_size + 1;
    layout->seaward = choose_seaward(layout);
    layout->hoard = (Point){spec->hoard_at.x / node_size, spec->hoard_at.y / node_size};
    if (spec->hoard == HOARD_FAR && !place_far_hoard(layout))
        return false;
    layout->goal.at = layout->hoard;
    if (!ends_add_dock(layout, ROLE_MAIN, choose_start_chunk(layout), layout->seaward))
        return false;
    while (!point_equal(layout_head(layout), snap_to_chunk(layout, layout_head(layout))))
        if (!layout_step(layout, layout_heading(layout)))
            return false;
    return !layout_claim(layout, layout->hoard) || layout->count > layout->goal.least / 2;
}
