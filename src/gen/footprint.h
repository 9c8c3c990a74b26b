/* The tiles of the map that a layout's lanes run over. */
#ifndef SKERRY_GEN_FOOTPRINT_H
#define SKERRY_GEN_FOOTPRINT_H

#include "gen/layout.h"
#include "map/flow.h"

typedef struct {
    Point at; /* the end of its middle line */
    Direction seaward;
} Dock;

/* The lane must be the main one or a feeder. */
Dock dock_of_lane(const Layout *layout, int32_t lane);

/* The middle of the row of dock tiles, which lies across the very end of a wide lane. */
Point dock_tile(Dock dock, int32_t lane_width);

typedef struct {
    Point *tiles; /* the middle lines, with the ford's last */
    int32_t count, dry_count;
    int32_t lane_width;
    Dock docks[ISLAND_DOCKS_MAX];
    int32_t dock_count;
    Point hoard;
    int32_t longest; /* of the routes from the first dock */
    int32_t gaps[2]; /* at each Tide, the fewest tiles between two stretches of lane */
    bool splits;
} Footprint;

/* A ford must be the last of the layout's lanes. */
Footprint footprint_of(const Layout *layout);
void footprint_free(Footprint *footprint);

/* The square of lane round a tile of its middle line, grown by `margin` within the map. */
static inline Rect footprint_square(const Footprint *footprint, const Map *map, Point at,
                                    int32_t margin)
{
    int32_t before = (footprint->lane_width - 1) / 2 + margin,
            after = footprint->lane_width / 2 + margin;
    int32_t x = int_max(at.x - before, 0), y = int_max(at.y - before, 0);
    return (Rect){x, y, int_min(at.x + after + 1, map->width) - x,
                  int_min(at.y + after + 1, map->height) - y};
}

/* The water that a boat needs: from the row of dock tiles to the edge, and a tile to each side. */
Rect footprint_channel(const Footprint *footprint, const Map *map, Dock dock);

static inline bool footprint_has_ford(const Footprint *footprint)
{
    return footprint->count > footprint->dry_count;
}

#endif
