/* The hoard, the docks and the branches between them, found from the picture alone. */
#ifndef SKERRY_MAP_ROUTES_H
#define SKERRY_MAP_ROUTES_H

#include "base/error.h"
#include "map/flow.h"
#include "map/route.h"

enum { DOCKS_MAX = 16, BRANCHES_MAX = 4, ROUTES_MAX = DOCKS_MAX * BRANCHES_MAX };

/* The factor for routes_favour at which a walker takes exactly the tiles of the route. */
enum { ROUTES_FAVOUR = 8 };

typedef struct {
    bool has_hoard;
    Point hoard;
    Point *docks;  /* dock tiles that touch are one dock, and this is where its crews land */
    bool *cut_off; /* for each dock, whether it has no way to the hoard at high tide */
    int32_t dock_count;
    Route *routes; /* by dock, then branch, for the first DOCKS_MAX docks; none for one cut off */
    Route *guides; /* the line that favours each; empty where that is the route itself */
    int32_t route_count;
    int32_t lane_width; /* the mean over the whole map, and at least 1 */
} Routes;

/* Works on any map, however broken; map/faults.h says what is wrong with one. */
Routes routes_find(const Map *map);

/* For routes that were stored: the picture's hoard and docks, with room for ROUTES_MAX routes. */
Routes routes_begin(const Map *map);

/*
 * Adds a stored route, and takes over its tiles and its guide's, which must all be on the map.
 * Its first tile becomes the nearest dock's landing place. The guide may be empty.
 */
bool routes_add(Routes *routes, const Map *map, Route route, Route guide, Error *error);

/* There must be one. */
int32_t routes_nearest_dock(const Routes *routes, Point at);

void routes_free(Routes *routes);

/*
 * Raises the weights of an already weighed field so that a flood, to the hoard or back to the
 * dock, keeps walkers on one route: lane away from the route costs `factor` times as much.
 * The whole width of a wide lane counts as the route's own.
 */
void routes_favour(const Routes *routes, int32_t route, const Map *map, int32_t factor, Flow *flow);

#endif
