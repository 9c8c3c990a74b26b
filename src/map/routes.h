/* The hoard, the docks and the branches between them, found from the picture alone. */
#ifndef SKERRY_MAP_ROUTES_H
#define SKERRY_MAP_ROUTES_H

#include "map/flow.h"

enum { DOCKS_MAX = 16, BRANCHES_MAX = 4 };

/* The factor for routes_favour at which a walker takes exactly the tiles of the route. */
enum { ROUTES_FAVOUR = 8 };

/* The tiles that a lone deckhand walks, from a dock to the hoard with both included. */
typedef struct {
    int32_t dock;
    int32_t branch; /* 0 is the cheapest way from that dock at high tide */
    bool fords;     /* open at low tide only */
    Point *tiles;
    int32_t length;
} Route;

typedef struct {
    bool has_hoard;
    Point hoard;
    Point *docks;  /* dock tiles that touch are one dock, and this is where its crews land */
    bool *cut_off; /* for each dock, whether it has no way to the hoard at high tide */
    int32_t dock_count;
    Route *routes; /* by dock, then branch, for the first DOCKS_MAX docks; none for one cut off */
    Route *guides; /* for each branch, the rough line by which it was found and is favoured */
    int32_t route_count;
    int32_t lane_width; /* the mean over the whole map, and at least 1 */
} Routes;

/* Works on any map, however broken; map/faults.h says what is wrong with one. */
Routes routes_find(const Map *map);
void routes_free(Routes *routes);

/*
 * Raises the weights of an already weighed field so that a flood, to the hoard or back to the
 * dock, keeps walkers on one route: lane away from the route costs `factor` times as much.
 * The whole width of a wide lane counts as the route's own.
 */
void routes_favour(const Routes *routes, int32_t route, const Map *map, int32_t factor, Flow *flow);

#endif
