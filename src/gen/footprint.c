#include "gen/footprint.h"

#include "base/mem.h"

Dock dock_of_lane(const Layout *layout, int32_t lane)
{
    const Node *first = &layout->nodes[layout->lanes[lane].first];
    return (Dock){layout_tile(layout, first->at), direction_turn(first[1].heading, 2)};
}

Point dock_tile(Dock dock, int32_t lane_width)
{
    bool after = dock.seaward == EAST || dock.seaward == SOUTH;
    return point_stride(dock.at, dock.seaward, (lane_width - !after) / 2);
}

static void add_lane(Footprint *footprint, const Layout *layout, int32_t lane)
{
    for (int32_t i = layout->lanes[lane].first; i < layout_lane_end(layout, lane); i++) {
        Node node = layout->nodes[i];
        Point at = layout_tile(layout, node.at), step = direction_offset(node.heading);
        if (node.heading == NOWHERE)
            footprint->docks[footprint->dock_count++] = dock_of_lane(layout, lane);
        for (int32_t back = node.heading == NOWHERE ? 0 : layout->node_size - 1; back >= 0; back--)
            footprint->tiles[footprint->count++] = point_sub(at, point_times(step, back));
    }
}

static void measure_lane(Footprint *footprint, const Layout *layout, int32_t index)
{
    const Lane *lane = &layout->lanes[index];
    int32_t added = layout_lane_end(layout, index) - lane->first - (lane->joins - lane->leaves);
    if (lane->role == ROLE_MAIN || lane->role == ROLE_SPLIT)
        footprint->longest += added * layout->node_size;
    footprint->splits |= lane->role == ROLE_SPLIT;
    int32_t gap = (lane->clearance + 1) * layout->node_size - footprint->lane_width;
    footprint->gaps[TIDE_LOW] = int_min(footprint->gaps[TIDE_LOW], gap);
    if (lane->role != ROLE_FORD)
        footprint->gaps[TIDE_HIGH] = int_min(footprint->gaps[TIDE_HIGH], gap);
}

Footprint footprint_of(const Layout *layout)
{
    Footprint footprint = {.lane_width = layout->spec->lane_width,
                           .hoard = layout_tile(layout, layout->hoard),
                           .gaps = {MAP_SIDE_MAX, MAP_SIDE_MAX}};
    footprint.tiles = mem_resize(NULL, (size_t)layout->count * (size_t)layout->node_size,
                                 sizeof *footprint.tiles);
    for (int32_t lane = 0; lane < layout->lane_count; lane++) {
        measure_lane(&footprint, layout, lane);
        add_lane(&footprint, layout, lane);
        if (layout->lanes[lane].role != ROLE_FORD)
            footprint.dry_count = footprint.count;
    }
    return footprint;
}

void footprint_free(Footprint *footprint)
{
    free(footprint->tiles);
    *footprint = (Footprint){0};
}

Rect footprint_channel(const Footprint *footprint, const Map *map, Dock dock)
{
    Rect beside = footprint_square(footprint, map, dock.at, 1);
    Point end = dock_tile(dock, footprint->lane_width);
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
