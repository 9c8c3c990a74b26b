/* Scenery: second characters that dress a tile and have no effect on play. */
#ifndef SKERRY_GEN_SCENERY_H
#define SKERRY_GEN_SCENERY_H

#include "map/map.h"

typedef enum {
    SCENERY_PALM,
    SCENERY_SHELL,
    SCENERY_GRASS,
    SCENERY_FLOWERS,
    SCENERY_REEDS,
    SCENERY_STONES,
    SCENERY_DRIFTWOOD,
    SCENERY_CORAL,
    SCENERY_WRECK,
    SCENERY_COUNT,
} Scenery;

typedef struct {
    const char *name;
    char mark;
    Tile tile; /* where it is most at home, to show it on in a legend */
} SceneryInfo;

extern const SceneryInfo scenery_info[SCENERY_COUNT];

/* SCENERY_COUNT for a mark that is only shading, or is unknown. */
Scenery scenery_of_mark(char mark);

/*
 * Replaces the scenery on shallows and bare ground, so that about `percent` of the tiles that can
 * have some do. What goes where follows the tile, and the map's biome and seed.
 */
void scenery_scatter(Map *map, int32_t percent);

#endif
