/* The terrain before any lane is laid on it. */
#ifndef SKERRY_GEN_LAND_H
#define SKERRY_GEN_LAND_H

#include "gen/options.h"

/* Each tile from sea to peak spans this many levels. */
enum { LEVELS_PER_TILE = 32, LEVEL_SHORE = TILE_BEACH * LEVELS_PER_TILE };

typedef struct {
    int32_t width, height;
    int32_t zoom; /* how many times larger than the default map; at least 1 */
    Biome biome;
    Direction coast;    /* the mainland's one side of sea; NOWHERE for an island */
    uint8_t *levels;    /* row by row */
    int8_t *growth;     /* patchy noise for jungle and rock, mostly within 64 of zero */
    const Map *painted; /* if not NULL, its jungle and rock are kept and none is grown */
} Land;

/* The options must be resolved. */
Land land_generate(const IslandOptions *options);
/* The land of a map that must outlive it. Old lanes become ground, and docks and fords water. */
Land land_of_map(const Map *painted, Biome biome);
void land_free(Land *land);

/* Sets every mark. Ground that slopes away from the north-west light has its character doubled. */
void land_shade(const Land *land, Map *map);

/* Above and below the map, the land goes on as it is at the edge. */
static inline const uint8_t *land_row(const Land *land, int32_t y)
{
    return &land->levels[int_clamp(y, 0, land->height - 1) * land->width];
}

static inline int32_t land_level(const Land *land, Point at)
{
    return land_row(land, at.y)[at.x];
}

#endif
