#include "map/tile.h"

const TileInfo tile_info[TILE_COUNT] = {
    [TILE_SEA] = {"sea", "  ", TERRAIN_WATER, 0},
    [TILE_SHALLOWS] = {"shallows", "~ ", TERRAIN_WATER, 0},
    [TILE_BEACH] = {"beach", ". ", TERRAIN_GROUND, 1},
    [TILE_MEADOW] = {"meadow", ", ", TERRAIN_GROUND, 2},
    [TILE_UPLAND] = {"upland", "; ", TERRAIN_GROUND, 3},
    [TILE_HILL] = {"hill", "^ ", TERRAIN_GROUND, 4},
    [TILE_PEAK] = {"peak", "/\\", TERRAIN_GROUND, 5},
    [TILE_JUNGLE] = {"jungle", "&&", TERRAIN_OBSTACLE, 0},
    [TILE_ROCK] = {"rock", "()", TERRAIN_OBSTACLE, 0},
    [TILE_LANE] = {"lane", "##", TERRAIN_LANE, 0},
    [TILE_FORD] = {"ford", "++", TERRAIN_LANE, 0},
    [TILE_DOCK] = {"dock", "==", TERRAIN_LANE, 0},
    [TILE_HOARD] = {"hoard", "$$", TERRAIN_LANE, 0},
    [TILE_CACHE] = {"cache", "><", TERRAIN_GROUND, 0},
};
