/* Scales a plan up to the map. */
#include "gen/track.h"

#include "base/mem.h"

static void add_lane(Track *track, const Plan *plan, int32_t lane)
{
    for (int32_t i = plan->lanes[lane].first; i < plan_lane_end(plan, lane); i++) {
        Node node = plan->nodes[i];
        Point at = plan_tile(plan, node.at), step = direction_offset(node.heading);
        if (node.heading == NOWHERE)
            track->docks[track->dock_count++] =
                (Dock){at, direction_turn(plan->nodes[i + 1].heading, 2)};
        for (int32_t back = node.heading == NOWHERE ? 0 : plan->zoom - 1; back >= 0; back--)
            track->tiles[track->count++] = point_sub(at, point_times(step, back));
    }
}

Track track_of(const Plan *plan)
{
    Track track = {.lane_width = plan->brief->lane_width, .hoard = plan_tile(plan, plan->hoard)};
    track.gap = (plan->reach + 1) * plan->zoom - track.lane_width;
    track.tiles = mem_resize(NULL, (size_t)plan->count * (size_t)plan->zoom, sizeof *track.tiles);
    for (int32_t lane = 0; lane < plan->lane_count; lane++) {
        const Lane *info = &plan->lanes[lane];
        int32_t length = (plan_lane_end(plan, lane) - info->first) * plan->zoom;
        if (info->role == ROLE_MAIN || info->role == ROLE_SPLIT)
            track.longest += length - (info->joins - info->leaves) * plan->zoom;
        track.splits |= info->role == ROLE_SPLIT;
        if (plan->lanes[lane].role != ROLE_FORD)
            add_lane(&track, plan, lane);
    }
    track.dry_count = track.count;
    for (int32_t lane = 0; lane < plan->lane_count; lane++)
        if (plan->lanes[lane].role == ROLE_FORD)
            add_lane(&track, plan, lane);
    return track;
}

void track_free(Track *track)
{
    free(track->tiles);
    *track = (Track){0};
}

Point track_dock_tile(const Track *track, Dock dock)
{
    bool after = dock.seaward == EAST || dock.seaward == SOUTH;
    return point_add(dock.at,
                     point_times(direction_offset(dock.seaward), (track->lane_width - !after) / 2));
}

Rect track_fairway(const Track *track, const Map *map, Dock dock)
{
    Rect beside = track_square(track, map, dock.at, 1);
    Point end = track_dock_tile(track, dock);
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
