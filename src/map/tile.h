/* The kinds of tile, with their pictures and what they allow. */
#ifndef SKERRY_MAP_TILE_H
#define SKERRY_MAP_TILE_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    TILE_SEA,
    TILE_SHALLOWS,
    TILE_BEACH,
    TILE_MEADOW,
    TILE_UPLAND,
    TILE_HILL,
    TILE_PEAK,
    TILE_JUNGLE,
    TILE_ROCK,
    TILE_LANE,
    TILE_FORD,
    TILE_DOCK,
    TILE_HOARD,
    TILE_CACHE,
    TILE_COUNT,
} Tile;

enum { HEIGHT_MAX = 5 };

typedef enum {
    TERRAIN_WATER,
    TERRAIN_GROUND, /* walked at the ground cost; built on, once any cache in it is dug */
    TERRAIN_OBSTACLE,
    TERRAIN_LANE, /* lane, ford, dock and hoard: their glyphs are exact pairs */
} Terrain;

typedef struct {
    const char *name;
    char glyph[3]; /* the first character decides the tile; the second is its plain mark */
    Terrain terrain;
    uint8_t height; /* 0 for water, and where the height is derived from the neighbours */
} TileInfo;

/* A set of tiles, with a bit for each. */
typedef uint32_t TileSet;
#define TILE_BIT(tile) ((TileSet)1 << (tile))
#define TILES_GROUND ((TILE_BIT(TILE_PEAK + 1) - TILE_BIT(TILE_BEACH)) | TILE_BIT(TILE_CACHE))
#define TILES_DRY_LANE (TILE_BIT(TILE_LANE) | TILE_BIT(TILE_DOCK) | TILE_BIT(TILE_HOARD))
#define TILES_LANE (TILES_DRY_LANE | TILE_BIT(TILE_FORD))

extern const TileInfo tile_info[TILE_COUNT];

static inline bool tile_is_water(Tile tile)
{
    return tile <= TILE_SHALLOWS;
}

/* Bare ground, from beach to peak. */
static inline bool tile_is_buildable(Tile tile)
{
    return tile >= TILE_BEACH && tile <= TILE_PEAK;
}

static inline bool tile_is_obstacle(Tile tile)
{
    return tile == TILE_JUNGLE || tile == TILE_ROCK;
}

static inline bool tile_is_lane(Tile tile)
{
    return tile >= TILE_LANE && tile <= TILE_HOARD;
}

/* The bare ground of a height from 1 to HEIGHT_MAX. */
static inline Tile tile_of_height(int32_t height)
{
    return (Tile)(TILE_BEACH + height - 1);
}

#endif
