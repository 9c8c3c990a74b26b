/* Banks, harbours, tidal pools and grading. */
#include "gen/earthworks.h"

#include <string.h>

#include "base/mem.h"

enum { GROWTH_TO_SWELL = 8 };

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

static void flood_ford(Map *map, const Track *track)
{
    for (int32_t i = track->dry_count; i < track->count; i++) {
        Point at = track->tiles[i];
        replace(map, track_square(track, map, at, 2), TILE_UPLAND, TILE_PEAK, TILE_MEADOW);
        replace(map, track_square(track, map, at, 1), TILE_SEA, TILE_PEAK, TILE_SHALLOWS);
    }
}

/* A bank swells here and there, so that a causeway looks as if it grew. */
static void raise_banks(Map *map, const Land *land, const Track *track)
{
    Rect inner = {1, 1, map->width - 2, map->height - 2};
    for (int32_t i = 0; i < track->dry_count; i++) {
        Point at = track->tiles[i];
        bool raised =
            replace(map, track_square(track, map, at, 1), TILE_SEA, TILE_SHALLOWS, TILE_BEACH);
        if (!raised || land_level(land, at) >= LEVEL_SHORE ||
            land->growth[map_index(map, at)] < GROWTH_TO_SWELL)
            continue;
        for (Direction side = NORTH; side <= WEST; side++) {
            Point out = point_stride(at, side, track->lane_width / 2 + 2);
            if (rect_contains(inner, out))
                replace(map, (Rect){out.x, out.y, 1, 1}, TILE_SEA, TILE_SHALLOWS, TILE_BEACH);
        }
    }
    replace(map, rect_overlap(track_square(track, map, track->hoard, 2), inner), TILE_SEA,
            TILE_SHALLOWS, TILE_BEACH);
}

static void build_harbour(Map *map, const Track *track, Dock dock)
{
    Rect fairway = track_fairway(track, map, dock);
    replace(map, track_square(track, map, dock.at, 2), TILE_MEADOW, TILE_PEAK, TILE_BEACH);
    replace(map, fairway, TILE_BEACH, TILE_PEAK, TILE_SHALLOWS);
    replace(map, rect_overlap(fairway, track_square(track, map, dock.at, 0)), TILE_LANE, TILE_LANE,
            TILE_DOCK);
}

static void pave(Map *map, const Track *track)
{
    for (int32_t i = 0; i < track->count; i++)
        replace(map, track_square(track, map, track->tiles[i], 0), TILE_SEA, TILE_PEAK,
                i < track->dry_count ? TILE_LANE : TILE_FORD);
    map->tiles[map_index(map, track->hoard)] = TILE_HOARD;
}

/* Water counts as beach. Lane is numbered above every ground, so it never counts. */
static Tile lowest_in(const Map *map, Rect rect)
{
    int32_t lowest = TILE_PEAK;
    for (int32_t y = rect.y; y < rect.y + rect.height; y++)
        for (int32_t x = rect.x; x < rect.x + rect.width; x++)
            lowest = int_min(lowest, map->tiles[y * map->width + x]);
    return (Tile)int_max(lowest, TILE_BEACH);
}

/* Only ever cuts ground down, so it settles. */
static void grade(Map *map, const Track *track)
{
    for (bool cut = true; cut;) {
        cut = false;
        for (int32_t i = 0; i < track->count; i++) {
            Rect verge = track_square(track, map, track->tiles[i], 1);
            Tile lowest = lowest_in(map, verge);
            cut |= replace(map, verge, lowest + 2, TILE_PEAK, lowest + 1);
        }
    }
}

/* Deep sea never laps against land or lane, and a lone tile of water dries up. */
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

void earthworks_build(Map *map, const Land *land, const Track *track)
{
    uint8_t *tiles = map->tiles;
    const uint8_t *levels = land->levels;
    for (size_t i = 0, area = map_area(map); i < area; i++)
        tiles[i] = levels[i] / LEVELS_PER_TILE;
    flood_ford(map, track);
    raise_banks(map, land, track);
    pave(map, track);
    for (int32_t i = 0; i < track->dock_count; i++)
        build_harbour(map, track, track->docks[i]);
    grade(map, track);
    tidy_water(map);
}
