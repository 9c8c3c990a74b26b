#include "gen/obstacles.h"

#include "base/mem.h"
#include "map/bfs.h"

/* Levels of the land's growth noise. Jungle takes its highs, and rock its lows. */
enum { GROWTH_NONE = 72, GROWTH_ON_VERGE = 14, ROCK_PER_HEIGHT = 6 };
enum { LEVEL_CRATER = TILE_PEAK * LEVELS_PER_TILE + LEVELS_PER_TILE * 4 / 5 };

static bool beside_lane(const Map *map, Point at)
{
    for (Direction side = NORTH; side <= WEST; side++)
        if (tile_is_lane(map_tile(map, point_step(at, side))))
            return true;
    return false;
}

/* By kind of tile: rock comes where growth is below its limit, and jungle where it is above. */
typedef struct {
    int32_t rock[TILE_COUNT], jungle[TILE_COUNT];
} Limits;

static Limits limits_of(const BiomeInfo *biome)
{
    Limits limits;
    for (int32_t tile = 0; tile < TILE_COUNT; tile++) {
        bool rocky = tile >= TILE_BEACH && tile <= TILE_HILL && biome->rock > 0;
        bool fertile = tile == TILE_MEADOW || tile == TILE_UPLAND;
        int32_t rock = biome->rock / 2 - GROWTH_NONE + ROCK_PER_HEIGHT * (tile - TILE_BEACH);
        limits.rock[tile] = rocky ? rock : INT8_MIN;
        limits.jungle[tile] = fertile ? GROWTH_NONE - biome->jungle : INT8_MAX;
    }
    return limits;
}

/* Less grows on the verge of a lane, which is where towers are wanted. */
static void grow_wild(Map *map, const Land *land)
{
    Limits limits = limits_of(&biome_info[land->biome]);
    int32_t crater = land->biome == BIOME_VOLCANO ? LEVEL_CRATER : INT32_MAX;
    uint8_t *tile = map->tiles;
    const int8_t *growth = land->growth;
    const uint8_t *level = land->levels;
    for (Point at = {0, 0}, size = {map->width, map->height}; at.y < size.y; at.y++) {
        for (at.x = 0; at.x < size.x; at.x++, tile++, growth++, level++) {
            int32_t lush = *growth - limits.jungle[*tile];
            bool rocky = *growth < limits.rock[*tile] || (*level >= crater && *tile == TILE_PEAK);
            if (lush > GROWTH_ON_VERGE || (lush > 0 && !beside_lane(map, at)))
                *tile = TILE_JUNGLE;
            else if (rocky && !beside_lane(map, at))
                *tile = TILE_ROCK;
        }
    }
}

static void keep_painted(Map *map, const Map *painted)
{
    for (size_t i = 0; i < map_area(map); i++)
        if (tile_is_buildable((Tile)map->tiles[i]) && tile_is_obstacle((Tile)painted->tiles[i]))
            map->tiles[i] = painted->tiles[i];
}

static Cover wanted_cover(const Layout *layout, Point tile)
{
    Point way = point_sub(tile, layout->origin);
    Point at = {int_min((way.x + layout->node_size / 2) / layout->node_size, layout->width - 1),
                int_min((way.y + layout->node_size / 2) / layout->node_size, layout->height - 1)};
    return (Cover)layout->cover[layout_index(layout, at)];
}

/* A fort's wall may stand in the shallows, but not in a dock's channel or at the map's edge. */
static bool may_stand_in_water(const Map *map, const Footprint *footprint, Point at)
{
    for (int32_t i = 0; i < footprint->dock_count; i++)
        if (rect_contains(footprint_channel(footprint, map, footprint->docks[i]), at))
            return false;
    return rect_contains((Rect){2, 2, map->width - 4, map->height - 4}, at);
}

static Tile styled(const Map *map, const Footprint *footprint, Point at, Tile ground, Cover cover)
{
    if (cover == COVER_ROCK &&
        (tile_is_buildable(ground) ||
         (ground == TILE_SHALLOWS && may_stand_in_water(map, footprint, at))))
        return TILE_ROCK;
    return cover == COVER_JUNGLE && ground > TILE_BEACH && ground < TILE_PEAK ? TILE_JUNGLE
                                                                              : ground;
}

void obstacles_grow(Map *map, const Layout *layout, const Footprint *footprint)
{
    uint8_t *bare = mem_clone(map->tiles, map_area(map), 1);
    if (layout->land->painted)
        keep_painted(map, layout->land->painted);
    else
        grow_wild(map, layout->land);
    Rect styled_part = {0, 0, layout->cover ? map->width : 0, map->height};
    FOR_EACH_POINT(at, styled_part) {
        Cover cover = wanted_cover(layout, at);
        int32_t index = map_index(map, at);
        if (cover != COVER_NATURAL)
            map->tiles[index] = (uint8_t)styled(map, footprint, at, (Tile)bare[index], cover);
    }
    Rect clearing = footprint_square(footprint, map, footprint->hoard, 1);
    FOR_EACH_POINT(at, clearing)
        map->tiles[map_index(map, at)] = bare[map_index(map, at)];
    free(bare);
}

/*
 * Labels each tile of ground with the distance to the hoard of the nearest lane tile. Where two
 * neighbours' labels differ by enough to pay for the crossing, the one further from a lane becomes
 * an obstacle.
 */
static void block_shortcuts(Map *map, Point hoard, TileSet lane)
{
    Bfs along = bfs_new(map), across = bfs_new(map);
    bfs_start(&along, hoard);
    bfs_run(&along, lane, DIRECTIONS_STRAIGHT, BFS_UNLIMITED);
    for (int32_t i = 0; i < along.count; i++)
        bfs_start(&across, bfs_point(&along, i));
    bfs_run(&across, TILES_GROUND, DIRECTIONS_STRAIGHT, BFS_UNLIMITED);
    int32_t ground_cost = map_ground_cost(map);
    for (int32_t i = along.count; i < across.count; i++) {
        Point at = bfs_point(&across, i);
        int32_t out = bfs_steps(&across, at), *steps = &along.steps[across.order[i]];
        for (Direction side = NORTH; side <= WEST && !*steps; side++)
            if (bfs_steps(&across, point_step(at, side)) == out - 1)
                *steps = bfs_steps(&along, point_step(at, side));
        for (Direction side = NORTH; side <= WEST; side++) {
            Point next = point_step(at, side);
            int32_t crossing = out + bfs_steps(&across, next) - 2;
            int32_t saved = int_abs(*steps - bfs_steps(&along, next));
            if (bfs_steps(&along, next) && saved > crossing * (ground_cost * 2 / 3 + 1))
                map->tiles[across.order[i]] = map_is_shore(map, at) ? TILE_ROCK : TILE_JUNGLE;
        }
    }
    bfs_free(&along);
    bfs_free(&across);
}

void obstacles_block_shortcuts(Map *map, const Footprint *footprint)
{
    block_shortcuts(map, footprint->hoard, TILES_DRY_LANE);
    if (footprint_has_ford(footprint))
        block_shortcuts(map, footprint->hoard, TILES_LANE);
}
