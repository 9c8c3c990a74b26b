/* The generator from end to end: options, land, lanes, dressing and header. */
#include "gen/island.h"

#include <stdio.h>
#include <string.h>

#include "base/noise.h"
#include "gen/advice.h"
#include "gen/build.h"
#include "gen/cover.h"
#include "gen/lanes/styles.h"
#include "gen/names.h"
#include "gen/scenery.h"

enum { SCATTER_DEFAULT = 6 };

static void fill_in(int32_t *value, int32_t chosen)
{
    if (*value == NOT_GIVEN)
        *value = chosen;
}

IslandOptions island_resolve(const IslandOptions *options)
{
    IslandOptions resolved = *options;
    Rng rng = rng_stream(seed_hash(&options->seed), "options");
    fill_in(&resolved.biome, rng_below(&rng, BIOME_COUNT));
    fill_in(&resolved.lanes, LANES_SPELUNKY);

    /* A larger map has the same shapes drawn larger, with an octave of detail for each doubling. */
    const TerrainSettings *usual = &biome_info[resolved.biome].terrain;
    int32_t side = land_side(options->width, options->height), octaves = usual->octaves;
    for (int32_t small = 2 * LAND_SIDE_DEFAULT; small <= side; small *= 2)
        octaves++;
    int32_t scale = usual->scale * side * rng_between(&rng, 85, 115) / (100 * LAND_SIDE_DEFAULT);
    TerrainSettings *terrain = &resolved.terrain;
    fill_in(&terrain->scale, scale);
    fill_in(&terrain->octaves, int_min(octaves, NOISE_OCTAVES_MAX));
    fill_in(&terrain->persistence, usual->persistence);
    fill_in(&terrain->lacunarity, usual->lacunarity);
    fill_in(&terrain->relief, usual->relief + rng_between(&rng, -15, 15));
    fill_in(&terrain->sea_level, usual->sea_level + rng_between(&rng, -3, 3));
    fill_in(&terrain->smooth, usual->smooth);
    return resolved;
}

/* These errors state a rule and offer nothing, since nothing has been tried. */
static bool options_apply(const IslandOptions *options, Error *error)
{
    if (options->width < ISLAND_WIDTH_MIN || options->height < ISLAND_HEIGHT_MIN)
        return FAIL(error, "a %dx%d map is too small for an island; it must be at least %dx%d",
                    options->width, options->height, ISLAND_WIDTH_MIN, ISLAND_HEIGHT_MIN);
    if (options->chunk != NOT_GIVEN && !lane_styles[options->lanes]->takes_chunk)
        return FAIL(error, "--lanes %s has no chunks; --chunk must be left out",
                    lane_style_name((LaneStyle)options->lanes));
    int32_t margin = int_max(options->lane_width, 1) / 2;
    Rect room = {margin, margin, options->width - 2 * margin, options->height - 2 * margin};
    if (options->hoard == HOARD_AT && !rect_contains(room, options->hoard_at))
        return FAIL(error,
                    "--hoard %d,%d is %s the edge of the map; it must be from %d,%d to %d,%d",
                    options->hoard_at.x, options->hoard_at.y, margin ? "too near" : "over", room.x,
                    room.y, room.x + room.width - 1, room.y + room.height - 1);
    return true;
}

static void write_options(Map *map, const IslandOptions *given, const IslandOptions *resolved)
{
    IslandOptions shown = *given;
    shown.biome = resolved->biome;
    shown.lanes = resolved->lanes;
    name_island(map, seed_hash(&shown.seed), (Biome)shown.biome, (LaneStyle)shown.lanes);
    const char *name;
    char value[SEED_BYTES_MAX + 1];
    for (int32_t i = 0; (name = island_option_name(i)); i++)
        if (strcmp(name, "size") != 0 && island_option_get(&shown, name, value, sizeof value))
            map_set_field(map, name, value);
}

static void finish(Map *map, const IslandOptions *options, const Land *land, const Brief *brief,
                   Built built)
{
    cover_shade(map, land);
    scenery_scatter(map, options->scatter == NOT_GIVEN ? SCATTER_DEFAULT : options->scatter);
    char length[16];
    snprintf(length, sizeof length, "%d", brief->length);
    map_set_field(map, "target-length", length);
    if (built == BUILT_BY_FALLBACK)
        map_set_field(map, "fallback", "yes");
}

/* Frees the land. */
static bool settle(Land land, const IslandOptions *options, Map *map, Error *error)
{
    IslandOptions resolved = island_resolve(options);
    Brief brief = brief_draw(&resolved, &land);
    Map island = map_new(land.width, land.height);
    write_options(&island, options, &resolved);
    Built built = build_island(&island, &land, &brief, EFFORT_FULL);
    if (built == BUILT_NOTHING) {
        map_free(&island);
        advice_give(&resolved, &land, error);
    } else {
        finish(&island, options, &land, &brief, built);
        *map = island;
    }
    land_free(&land);
    return built != BUILT_NOTHING;
}

bool island_generate(const IslandOptions *options, Map *map, Error *error)
{
    IslandOptions resolved = island_resolve(options);
    return options_apply(&resolved, error) && settle(land_shape(&resolved), options, map, error);
}

bool island_lay_lanes(const Map *painted, const IslandOptions *options, Map *map, Error *error)
{
    IslandOptions sized = *options;
    sized.width = painted->width;
    sized.height = painted->height;
    fill_in(&sized.biome, (int32_t)biome_of(painted));
    IslandOptions resolved = island_resolve(&sized);
    if (!options_apply(&resolved, error) ||
        !settle(land_of_map(painted, (Biome)sized.biome), &sized, map, error))
        return false;
    map_set_field(map, "name", map_name(painted));
    return true;
}
