/* A map in numbers, as --check and the JSON print them. */
#ifndef SKERRY_MAP_FIGURES_H
#define SKERRY_MAP_FIGURES_H

#include "map/routes.h"

typedef enum {
    FIGURE_LAND,
    FIGURE_LANE_TILES,
    FIGURE_LANE_WIDTH,
    FIGURE_LENGTH,
    FIGURE_TURNS,
    FIGURE_DOCKS,
    FIGURE_BRANCHES,
    FIGURE_FORDS,
    FIGURE_CACHES,
    FIGURE_SITES,
    FIGURE_BEST_COVERAGE,
    FIGURE_COUNT,
} Figure;

typedef struct {
    const char *key; /* in JSON */
    const char *name;
    const char *meaning;
} FigureInfo;

extern const FigureInfo figure_info[FIGURE_COUNT];

typedef struct {
    int32_t values[FIGURE_COUNT];
    Point best_site; /* where the best coverage is, if that is above 0 */
} Figures;

Figures figures_measure(const Map *map, const Routes *routes);

/*
 * FIGURE_LENGTH alone: the tiles, both ends included, on the shortest four-way path by lane at high
 * tide, from the dock that is furthest by that measure. 0 if no dock has such a path.
 */
int32_t figures_length(const Map *map, const Routes *routes);

#endif
