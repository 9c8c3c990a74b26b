/* One line of tiles from a dock to the hoard. */
#ifndef SKERRY_MAP_ROUTE_H
#define SKERRY_MAP_ROUTE_H

#include "base/grid.h"

/* The tiles that a lone deckhand walks, from a dock to the hoard with both included. */
typedef struct {
    int32_t dock;
    int32_t branch; /* 0 is the cheapest way from that dock at high tide */
    bool fords;     /* open at low tide only */
    Point *tiles;
    int32_t length;
} Route;

#endif
