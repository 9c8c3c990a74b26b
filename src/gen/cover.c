/* Jungle, rock and shade. */
#include "gen/cover.h"

#include "base/mem.h"

/* Levels of the land's growth noise. Jungle takes its highs, and rock its lows. */
enum { GROWTH_NONE = 72, GROWTH_ON_VERGE = 14, ROCK_PER_HEIGHT = 6 };
enum { SHADE_SLOPE = 20, LEVEL_CRATER = TILE_PEAK * LEVELS_PER_TILE + LEVELS_PER_TILE * 4 / 5 };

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

static Cover wanted_cover(const Plan *plan, Point tile)
{
    Point way = point_sub(tile, plan->origin);
    Point at = {int_min((way.x + plan->zoom / 2) / plan->zoom, plan->width - 1),
                int_min((way.y + plan->zoom / 2) / plan->zoom, plan->height - 1)};
    return (Cover)plan->cover[plan_index(plan, at)];
}

/* A ruined wall may stand in the shallows, but not in a boat's way or on the edge of the map. */
static bool may_wade(const Map *map, const Track *track, Point at)
{
    for (int32_t i = 0; i < track->dock_count; i++)
        if (rect_contains(track_fairway(track, map, track->docks[i]), at))
            return false;
    return rect_contains((Rect){2, 2, map->width - 4, map->height - 4}, at);
}

static Tile styled(const Map *map, const Track *track, Point at, Tile ground, Cover cover)
{
    if (cover == COVER_ROCK &&
        (tile_is_buildable(ground) || (ground == TILE_SHALLOWS && may_wade(map, track, at))))
        return TILE_ROCK;
    return cover == COVER_JUNGLE && ground > TILE_BEACH && ground < TILE_PEAK ? TILE_JUNGLE
                                                                              : ground;
}

void cover_grow(Map *map, const Plan *plan, const Track *track)
{
    uint8_t *bare = mem_clone(map->tiles, map_area(map), 1);
    if (plan->land->painted)
        keep_painted(map, plan->land->painted);
    else
        grow_wild(map, plan->land);
    Rect styled_part = {0, 0, plan->cover ? map->width : 0, map->height};
    FOR_EACH_POINT(at, styled_part) {
        Cover cover = wanted_cover(plan, at);
        int32_t index = map_index(map, at);
        if (cover != COVER_NATURAL)
            map->tiles[index] = (uint8_t)styled(map, track, at, (Tile)bare[index], cover);
    }
    Rect clearing = track_square(track, map, track->hoard, 1);
    FOR_EACH_POINT(at, clearing)
        map->tiles[map_index(map, at)] = bare[map_index(map, at)];
    free(bare);
}

void cover_shade(Map *map, const Land *land)
{
    char marks[2][TILE_COUNT]; /* by whether the tile is in shade */
    for (int32_t tile = 0; tile < TILE_COUNT; tile++) {
        const char *glyph = tile_info[tile].glyph;
        bool takes_shade = tile >= TILE_MEADOW && tile <= TILE_HILL;
        marks[false][tile] = glyph[1];
        marks[true][tile] = takes_shade ? glyph[0] : glyph[1];
    }
    int32_t span = land->grain, width = map->width, height = map->height;
    const uint8_t *tile = map->tiles;
    char *mark = map->marks;
    for (int32_t y = 0; y < height; y++) {
        const uint8_t *above = land_row(land, y - span), *below = land_row(land, y + span);
        for (int32_t x = 0; x < width; x++) {
            int32_t fall = above[int_max(x - span, 0)] - below[int_min(x + span, width - 1)];
            *mark++ = marks[fall > SHADE_SLOPE][*tile++];
        }
    }
}
