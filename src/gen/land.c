/* Land is noise, shaped by the biome, smoothed, and cut into heights. */
#include "gen/land.h"

#include <string.h>

#include "base/mem.h"
#include "base/noise.h"
#include "base/rng.h"
#include "gen/landforms.h"
#include "map/heights.h"

enum { SHADE_SLOPE = 20 };
enum { BIN_BITS = 3, BINS = ELEVATION_ONE >> BIN_BITS, BANDS = TILE_PEAK + 1, WHOLE = 10000 };

/* Each tile gives a sixteenth of itself to each of its four neighbours. */
static void smooth(int16_t *field, int32_t width, int32_t height)
{
    size_t row_size = (size_t)width * sizeof *field;
    int16_t *above = mem_clone(field, 1, row_size);
    int16_t *padded = mem_resize(NULL, (size_t)width + 2, sizeof *field), *here = padded + 1;
    for (int32_t y = 0; y < height; y++, field += width) {
        memcpy(here, field, row_size);
        here[-1] = here[0];
        here[width] = here[width - 1];
        const int16_t *below = y + 1 < height ? field + width : here;
        for (int32_t x = 0; x < width; x++) {
            uint16_t sum =
                (uint16_t)(12 * here[x] + here[x - 1] + here[x + 1] + above[x] + below[x]);
            field[x] = (int16_t)(sum / 16);
        }
        memcpy(above, here, row_size);
    }
    free(above);
    free(padded);
}

/* The share of the map, out of WHOLE, that lies below the top of each band from sea to peak. */
static void find_band_tops(const BiomeInfo *biome, const TerrainSettings *settings,
                           int32_t tops[BANDS])
{
    int32_t water = settings->sea_level * WHOLE / 100;
    int32_t weights[HEIGHT_MAX], total = 0, gain = 100;
    for (int32_t i = 0; i < HEIGHT_MAX; i++) {
        /* Relief compounds with each height above the meadow. */
        gain = i < 2 ? gain : gain * settings->relief / 100;
        total += weights[i] = biome->heights[i] * gain;
    }
    tops[TILE_SEA] = water * (100 - biome->shallows) / 100;
    tops[TILE_SHALLOWS] = water;
    for (int32_t i = 0, below = 0; i < HEIGHT_MAX; i++) {
        below += weights[i];
        tops[TILE_BEACH + i] = water + int_scale(WHOLE - water, below, total);
    }
}

/* Ranks the elevations, so that every island has its biome's share of each height. */
static void cut_levels(Land *land, const int16_t *field, const int32_t tops[BANDS])
{
    int32_t area = land->width * land->height, counts[BINS] = {0};
    for (int32_t i = 0; i < area; i++)
        counts[field[i] >> BIN_BITS]++;
    uint8_t levels[BINS] = {0};
    for (int32_t bin = 0, below = 0, band = 0; bin < BINS; below += counts[bin++]) {
        if (counts[bin] == 0)
            continue;
        int32_t rank = int_scale(below, WHOLE, area);
        while (rank >= tops[band])
            band++;
        int32_t floor = band ? tops[band - 1] : 0;
        levels[bin] = (uint8_t)(band * LEVELS_PER_TILE +
                                (rank - floor) * LEVELS_PER_TILE / (tops[band] - floor));
    }
    uint8_t *out = land->levels;
    for (int32_t i = 0; i < area; i++)
        out[i] = levels[field[i] >> BIN_BITS];
}

static Rect edge_of(const Land *land, Direction side)
{
    if (side == EAST || side == WEST)
        return (Rect){side == EAST ? land->width - 1 : 0, 0, 1, land->height};
    return (Rect){0, side == SOUTH ? land->height - 1 : 0, land->width, 1};
}

/* Puts one edge of the map under water, whatever the sea level. */
static void flood_edge(Land *land, Direction side)
{
    Rect edge = edge_of(land, side);
    FOR_EACH_POINT(at, edge)
        land->levels[at.y * land->width + at.x] =
            (uint8_t)int_min(land_level(land, at), LEVEL_SHORE - 1);
}

/* The size of a patch goes with the square root of the map's side, so that a large map has many. */
static void fill_growth(Land *land, uint64_t seed, int16_t *field)
{
    int32_t area = land->width * land->height;
    Noise noise = {seed, int_sqrt(island_side(land->width, land->height) * 3 / 2), 2, 35, 200};
    noise_fill(&noise, land->width, land->height, field);
    int8_t *growth = land->growth;
    for (int32_t i = 0; i < area; i++)
        growth[i] = (int8_t)int_clamp(field[i] / (NOISE_ONE / 256), INT8_MIN, INT8_MAX);
}

static Land land_new(int32_t width, int32_t height, Biome biome)
{
    size_t area = (size_t)width * (size_t)height;
    int32_t zoom = int_max(island_side(width, height) / ISLAND_SIDE_DEFAULT, 1);
    return (Land){width, height, zoom, biome, NOWHERE, mem_zeroed(area, 1), mem_zeroed(area, 1),
                  NULL};
}

Land land_generate(const IslandOptions *options)
{
    const TerrainSettings *settings = &options->terrain;
    Rng rng = rng_stream(seed_hash(&options->seed), "terrain");
    int32_t width = options->width, height = options->height;
    size_t area = (size_t)width * (size_t)height;
    Land land = land_new(width, height, (Biome)options->biome);
    Noise noise = {rng_next(&rng), settings->scale, settings->octaves, settings->persistence,
                   settings->lacunarity};
    if (land.biome == BIOME_MAINLAND)
        land.coast = (Direction)((width >= height) + 2 * rng_below(&rng, 2));

    int16_t *field = mem_resize(NULL, area, sizeof *field);
    noise_fill(&noise, width, height, field);
    landform_shape(options, land.coast, field);
    for (int32_t pass = 0; pass < settings->smooth; pass++)
        smooth(field, width, height);
    int32_t tops[BANDS];
    find_band_tops(&biome_info[land.biome], settings, tops);
    cut_levels(&land, field, tops);
    for (Direction side = NORTH; side <= WEST; side++)
        if (land.coast == NOWHERE || land.coast == side)
            flood_edge(&land, side);
    fill_growth(&land, rng_next(&rng), field);
    free(field);
    return land;
}

/* The one edge that is mostly water, if there is just one. */
static Direction only_coast(const Land *land)
{
    Direction coast = NOWHERE;
    int32_t coasts = 0;
    for (Direction side = NORTH; side <= WEST; side++) {
        Rect edge = edge_of(land, side);
        int32_t wet = 0;
        FOR_EACH_POINT(at, edge)
            wet += land_level(land, at) < LEVEL_SHORE;
        if (2 * wet > edge.width * edge.height) {
            coast = side;
            coasts++;
        }
    }
    return coasts == 1 ? coast : NOWHERE;
}

Land land_of_map(const Map *painted, Biome biome)
{
    Land land = land_new(painted->width, painted->height, biome);
    uint8_t *heights = heights_derive(painted);
    for (size_t i = 0; i < map_area(painted); i++) {
        Tile tile = (Tile)painted->tiles[i];
        if (tile == TILE_DOCK || tile == TILE_FORD)
            tile = TILE_SHALLOWS;
        else if (!tile_is_water(tile))
            tile = tile_of_height(heights[i] + tile_is_lane(tile));
        land.levels[i] = (uint8_t)(tile * LEVELS_PER_TILE + LEVELS_PER_TILE / 2);
    }
    free(heights);
    land.painted = painted;
    land.coast = only_coast(&land);
    return land;
}

void land_free(Land *land)
{
    free(land->levels);
    free(land->growth);
    *land = (Land){0};
}

void land_shade(const Land *land, Map *map)
{
    char marks[2][TILE_COUNT]; /* by whether the tile is in shade */
    for (int32_t tile = 0; tile < TILE_COUNT; tile++) {
        const char *glyph = tile_info[tile].glyph;
        bool takes_shade = tile >= TILE_MEADOW && tile <= TILE_HILL;
        marks[false][tile] = glyph[1];
        marks[true][tile] = takes_shade ? glyph[0] : glyph[1];
    }
    int32_t span = land->zoom, width = map->width, height = map->height;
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
