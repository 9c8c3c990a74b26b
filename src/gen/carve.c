#include "gen/carve.h"

#include <string.h>

#include "base/mem.h"

enum { GROWTH_TO_WIDEN = 8 };

/* Turns each tile of a rectangle that is from `first` to `last` into `tile`. */
static inline bool replace(Map *map, Rect rect, Tile first, Tile last, Tile tile)
{
    bool any = false;
    int32_t width = map->width;
    uint8_t *row = &map->tiles[rect.y * width + rect.x];
    for (int32_t y = 0; y < rect.height; y++, row += width) {
        for (int32_t x = 0; x < rect.width; x++) {
            if (row[x] >= first && row[x] <= last) {
                row[x] = (uint8_t)tile;
                any = true;
            }
        }
    }
    return any;
}

static void flood_ford(Map *map, const Footprint *footprint)
{
    for (int32_t i = footprint->dry_count; i < footprint->count; i++) {
        Point at = footprint->tiles[i];
        replace(map, footprint_square(footprint, map, at, 2), TILE_UPLAND, TILE_PEAK, TILE_MEADOW);
        replace(map, footprint_square(footprint, map, at, 1), TILE_SEA, TILE_PEAK, TILE_SHALLOWS);
    }
}

/* Banks are widened in patches, so that a causeway looks natural. */
static void raise_banks(Map *map, const Land *land, const Footprint *footprint)
{
    Rect inner = {1, 1, map->width - 2, map->height - 2};
    for (int32_t i = 0; i < footprint->dry_count; i++) {
        Point at = footprint->tiles[i];
        bool raised = replace(map, footprint_square(footprint, map, at, 1), TILE_SEA, TILE_SHALLOWS,
                              TILE_BEACH);
        if (!raised || land_level(land, at) >= LEVEL_SHORE ||
            land->growth[map_index(map, at)] < GROWTH_TO_WIDEN)
            continue;
        for (Direction side = NORTH; side <= WEST; side++) {
            Point out = point_stride(at, side, footprint->lane_width / 2 + 2);
            if (rect_contains(inner, out))
                replace(map, (Rect){out.x, out.y, 1, 1}, TILE_SEA, TILE_SHALLOWS, TILE_BEACH);
        }
    }
    replace(map, rect_overlap(footprint_square(footprint, map, footprint->hoard, 2), inner),
            TILE_SEA, TILE_SHALLOWS, TILE_BEACH);
}

static void build_dock(Map *map, const Footprint *footprint, Dock dock)
{
    Rect channel = footprint_channel(footprint, map, dock);
    replace(map, footprint_square(footprint, map, dock.at, 2), TILE_MEADOW, TILE_PEAK, TILE_BEACH);
    replace(map, channel, TILE_BEACH, TILE_PEAK, TILE_SHALLOWS);
    replace(map, rect_overlap(channel, footprint_square(footprint, map, dock.at, 0)), TILE_LANE,
            TILE_LANE, TILE_DOCK);
}

static void pave(Map *map, const Footprint *footprint)
{
    for (int32_t i = 0; i < footprint->count; i++)
        replace(map, footprint_square(footprint, map, footprint->tiles[i], 0), TILE_SEA, TILE_PEAK,
                i < footprint->dry_count ? TILE_LANE : TILE_FORD);
    map->tiles[map_index(map, footprint->hoard)] = TILE_HOARD;
}

/* The lowest ground in a rectangle, with water taken as beach. Lanes sort above all ground. */
static Tile lowest_in(const Map *map, Rect rect)
{
    int32_t lowest = TILE_PEAK;
    for (int32_t y = rect.y; y < rect.y + rect.height; y++)
        for (int32_t x = rect.x; x < rect.x + rect.width; x++)
            lowest = int_min(lowest, map->tiles[y * map->width + x]);
    return (Tile)int_max(lowest, TILE_BEACH);
}

/* Evens out the ground beside the lanes. It only ever lowers tiles, so the loop must end. */
static void grade(Map *map, const Footprint *footprint)
{
    for (bool cut = true; cut;) {
        cut = false;
        for (int32_t i = 0; i < footprint->count; i++) {
            Rect verge = footprint_square(footprint, map, footprint->tiles[i], 1);
            Tile lowest = lowest_in(map, verge);
            cut |= replace(map, verge, lowest + 2, TILE_PEAK, lowest + 1);
        }
    }
}

/* Turns sea that touches land or lane into shallows, and a lone tile of water into beach. */
static void tidy_water(Map *map)
{
    int32_t width = map->width, height = map->height;
    uint8_t *padded = mem_zeroed((size_t)width + 2, 1);
    for (int32_t y = 0; y < height; y++) {
        uint8_t *row = &map->tiles[y * width];
        const uint8_t *here = memcpy(padded + 1, row, (size_t)width);
        const uint8_t *above = y > 0 ? row - width : here;
        const uint8_t *below = y + 1 < height ? row + width : here;
        for (int32_t x = 0; x < width; x++) {
            bool shore = (here[x - 1] | here[x + 1] | above[x] | below[x]) > TILE_SHALLOWS;
            bool puddle = (here[x - 1] > TILE_SHALLOWS) & (here[x + 1] > TILE_SHALLOWS) &
                          (above[x] > TILE_SHALLOWS) & (below[x] > TILE_SHALLOWS);
            uint8_t water = puddle ? TILE_BEACH : shore ? TILE_SHALLOWS : here[x];
            row[x] = here[x] <= TILE_SHALLOWS ? water : here[x];
        }
    }
    free(padded);
}

void carve_lanes(Map *map, const Land *land, const Footprint *footprint)
{
    uint8_t *tiles = map->tiles;
    const uint8_t *levels = land->levels;
    for (size_t i = 0, area = map_area(map); i < area; i++)
        tiles[i] = levels[i] / LEVELS_PER_TILE;
    flood_ford(map, footprint);
    raise_banks(map, land, footprint);
    pave(map, footprint);
    for (int32_t i = 0; i < footprint->dock_count; i++)
        build_dock(map, footprint, footprint->docks[i]);
    grade(map, footprint);
    tidy_water(map);
}
