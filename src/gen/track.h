/* A plan's lanes as tiles of the map. */
#ifndef SKERRY_GEN_TRACK_H
#define SKERRY_GEN_TRACK_H

#include "gen/plan.h"
#include "map/flow.h"

typedef struct {
    Point at; /* the end of its middle line */
    Direction seaward;
} Dock;

/* The lane must be the main one or a feeder. */
Dock dock_of_lane(const Plan *plan, int32_t lane);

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
    int32_t gaps[2]; /* at each Tide, the fewest tiles that can lie between two passes */
    bool splits;
} Track;

/* A ford must be the last of the plan's lanes. */
Track track_of(const Plan *plan);
void track_free(Track *track);

/* The square of lane round a tile of its middle line, grown by `margin` within the map. */
static inline Rect track_square(const Track *track, const Map *map, Point at, int32_t margin)
{
    int32_t before = (track->lane_width - 1) / 2 + margin, after = track->lane_width / 2 + margin;
    int32_t x = int_max(at.x - before, 0), y = int_max(at.y - before, 0);
    return (Rect){x, y, int_min(at.x + after + 1, map->width) - x,
                  int_min(at.y + after + 1, map->height) - y};
}

/* The water that a boat needs: from the row of dock tiles to the edge, and a tile to each side. */
Rect track_fairway(const Track *track, const Map *map, Dock dock);

static inline bool track_has_ford(const Track *track)
{
    return track->count > track->dry_count;
}

#endif
