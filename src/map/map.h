/*
 * A map is its picture and its header, and nothing else. Heights, routes and figures are derived
 * from the picture, by the same code whether it was generated, typed or painted.
 */
#ifndef SKERRY_MAP_MAP_H
#define SKERRY_MAP_MAP_H

#include "base/grid.h"
#include "base/seed.h"
#include "map/tile.h"

enum {
    MAP_SIDE_MAX = 4096,
    MAP_PLAY_SIDE_MAX = 512,
    MAP_FIELDS_MAX = 64,
    GROUND_COST_DEFAULT = 64,
    GROUND_COST_MAX = 1000,
};

/* A `key: value` line of the header, in printable UTF-8. */
typedef struct {
    char key[32];
    char value[SEED_BYTES_MAX + 1];
} MapField;

typedef struct {
    int32_t width, height;
    uint8_t *tiles;   /* a Tile for each, row by row */
    char *marks;      /* each tile's second character: shading or scenery, with no effect on play */
    MapField *fields; /* in the order they are printed: name, seed, and the options that made it */
    int32_t field_count;
} Map;

/* All sea, with an empty header. */
Map map_new(int32_t width, int32_t height);
Map map_clone(const Map *map);
void map_free(Map *map);
bool map_equal(const Map *a, const Map *b);

/* NULL if the header has no such line. */
const char *map_field(const Map *map, const char *key);
/* Replaces the line or adds it at the end. Key and value are escaped, and cut to fit. */
void map_set_field(Map *map, const char *key, const char *value);

const char *map_name(const Map *map);
int32_t map_ground_cost(const Map *map);
/* The seed of a map's waves, tides and prizes: the header's, or else a hash of the tiles. */
uint64_t map_seed(const Map *map);

/* The index of the first such tile at or after the index `from`, or -1. */
int32_t map_next(const Map *map, Tile tile, int32_t from);
/* Whether water or the edge of the map lies north, south, east or west of a tile. */
bool map_is_shore(const Map *map, Point at);

static inline size_t map_area(const Map *map)
{
    return (size_t)map->width * (size_t)map->height;
}

static inline bool map_contains(const Map *map, Point at)
{
    return (uint32_t)at.x < (uint32_t)map->width && (uint32_t)at.y < (uint32_t)map->height;
}

static inline int32_t map_index(const Map *map, Point at)
{
    return at.y * map->width + at.x;
}

static inline Point map_point(const Map *map, int32_t index)
{
    return (Point){index % map->width, index / map->width};
}

/* Beyond the edge is sea. */
static inline Tile map_tile(const Map *map, Point at)
{
    return map_contains(map, at) ? (Tile)map->tiles[map_index(map, at)] : TILE_SEA;
}

/* Sets a tile and clears its scenery. */
static inline void map_set_tile(Map *map, Point at, Tile tile)
{
    int32_t index = map_index(map, at);
    map->tiles[index] = (uint8_t)tile;
    map->marks[index] = tile_info[tile].glyph[1];
}

#endif
