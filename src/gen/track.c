/* Scales a plan up to the map. */
#include "gen/track.h"

#include "base/mem.h"

Dock dock_of_lane(const Plan *plan, int32_t lane)
{
    const Node *first = &plan->nodes[plan->lanes[lane].first];
    return (Dock){plan_tile(plan, first->at), direction_turn(first[1].heading, 2)};
}

Point dock_tile(Dock dock, int32_t lane_width)
{
    bool after = dock.seaward == EAST || dock.seaward == SOUTH;
    return point_stride(dock.at, dock.seaward, (lane_width - !after) / 2);
}

static void add_lane(Track *track, const Plan *plan, int32_t lane)
{
    for (int32_t i = plan->lanes[lane].first; i < plan_lane_end(plan, lane); i++) {
        Node node = plan->nodes[i];
        Point at = plan_tile(plan, node.at), step = direction_offset(node.heading);
        if (node.heading == NOWHERE)
            track->docks[track->dock_count++] = dock_of_lane(plan, lane);
        for (int32_t back = node.heading == NOWHERE ? 0 : plan->zoom - 1; back >= 0; back--)
            track->tiles[track->count++] = point_sub(at, point_times(step, back));
    }
}

static void measure_lane(Track *track, const Plan *plan, int32_t index)
{
    const Lane *lane = &plan->lanes[index];
    int32_t added = plan_lane_end(plan, index) - lane->first - (lane->joins - lane->leaves);
    if (lane->role == ROLE_MAIN || lane->role == ROLE_SPLIT)
        track->longest += added * plan->zoom;
    track->splits |= lane->role == ROLE_SPLIT;
    int32_t gap = (lane->reach + 1) * plan->zoom - track->lane_width;
    track->gaps[TIDE_LOW] = int_min(track->gaps[TIDE_LOW], gap);
    if (lane->role != ROLE_FORD)
        track->gaps[TIDE_HIGH] = int_min(track->gaps[TIDE_HIGH], gap);
}

Track track_of(const Plan *plan)
{
    Track track = {.lane_width = plan->brief->lane_width,
                   .hoard = plan_tile(plan, plan->hoard),
                   .gaps = {MAP_SIDE_MAX, MAP_SIDE_MAX}};
    track.tiles = mem_resize(NULL, (size_t)plan->count * (size_t)plan->zoom, sizeof *track.tiles);
    for (int32_t lane = 0; lane < plan->lane_count; lane++) {
        measure_lane(&track, plan, lane);
        add_lane(&track, plan, lane);
        if (plan->lanes[lane].role != ROLE_FORD)
            track.dry_count = track.count;
    }
    return track;
}

void track_free(Track *track)
{
    free(track->tiles);
    *track = (Track){0};
}

Rect track_fairway(const Track *track, const Map *map, Dock dock)
{
    Rect beside = track_square(track, map, dock.at, 1);
    Point end = dock_tile(dock, track->lane_width);
    switch (dock.seaward) {
    case NORTH:
        return (Rect){beside.x, 0, beside.width, end.y + 1};
    case SOUTH:
        return (Rect){beside.x, end.y, beside.width, map->height - end.y};
    case WEST:
        return (Rect){0, beside.y, end.x + 1, beside.height};
    default:
        return (Rect){end.x, beside.y, map->width - end.x, beside.height};
    }
}
