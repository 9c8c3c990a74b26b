/*
 * Slides the square of lane round each node along the middle line. A walker inside the square moves
 * only when its trailing edge reaches it, and no four-way path within those squares is shorter.
 */
#include "gen/length.h"

#include "gen/footprint.h"

typedef struct {
    Point at;
    int32_t tiles; /* stood on so far */
} Walker;

static Walker walk_to(Walker walker, Point to)
{
    return (Walker){to, walker.tiles + point_manhattan(walker.at, to)};
}

/* From the node `first` to the one before `end`. */
static Walker follow(const Layout *layout, Walker walker, int32_t first, int32_t end)
{
    int32_t before = (layout->spec->lane_width - 1) / 2, after = layout->spec->lane_width / 2;
    for (int32_t i = first; i < end; i++) {
        Point middle = layout_tile(layout, layout->nodes[i].at);
        Point to = {int_clamp(walker.at.x, middle.x - before, middle.x + after),
                    int_clamp(walker.at.y, middle.y - before, middle.y + after)};
        walker = walk_to(walker, to);
    }
    return walker;
}

static Walker follow_lane(const Layout *layout, Walker walker, int32_t lane)
{
    return follow(layout, walker, layout->lanes[lane].first, layout_lane_end(layout, lane));
}

static int32_t length_by_main(const Layout *layout, Walker walker, int32_t from)
{
    walker = follow(layout, walker, from, layout_lane_end(layout, 0));
    return walk_to(walker, layout_tile(layout, layout->hoard)).tiles;
}

/* A split is no shorter along its middle than what it bypasses, but it may have more bends. */
static int32_t length_by_any_way(const Layout *layout, Walker walker, int32_t from)
{
    int32_t length = length_by_main(layout, walker, from);
    for (int32_t i = 1; i < layout->lane_count; i++) {
        const Lane *lane = &layout->lanes[i];
        if (lane->role != ROLE_SPLIT || lane->leaves < from)
            continue;
        Walker round = follow_lane(layout, follow(layout, walker, from, lane->leaves + 1), i);
        length = int_min(length, length_by_main(layout, round, lane->joins));
    }
    return length;
}

static int32_t length_from_dock(const Layout *layout, int32_t lane)
{
    Walker walker = {dock_tile(dock_of_lane(layout, lane), layout->spec->lane_width), 1};
    if (layout->lanes[lane].role == ROLE_MAIN)
        return length_by_any_way(layout, walker, 0);
    return length_by_any_way(layout, follow_lane(layout, walker, lane), layout->lanes[lane].joins);
}

int32_t length_of_layout(const Layout *layout)
{
    int32_t length = 0;
    for (int32_t i = 0; i < layout->lane_count; i++)
        if (layout->lanes[i].role == ROLE_MAIN || layout->lanes[i].role == ROLE_FEEDER)
            length = int_max(length, length_from_dock(layout, i));
    return length;
}
