/* The generator from end to end: options, land, lanes, scenery and header. */
#include "gen/island.h"

#include <stdio.h>
#include <string.h>

#include "base/mem.h"
#include "base/noise.h"
#include "gen/advice.h"
#include "gen/build.h"
#include "gen/lanes/styles.h"
#include "gen/scenery.h"

enum { SCATTER_DEFAULT = 6 };

/* An island's name is one of these and one of its biome's endings. */
static const char *const name_words[] = {
    "Albatross", "Amber",    "Anchor",   "Barnacle", "Beacon",    "Bilge",     "Bitter",
    "Black",     "Bone",     "Bosun's",  "Brandy",   "Brine",     "Broken",    "Candle",
    "Capstan",   "Cinder",   "Compass",  "Conch",    "Copper",    "Coral",     "Cormorant",
    "Crab",      "Crooked",  "Curlew",   "Cutlass",  "Dagger",    "Deadman's", "Devil's",
    "Doubloon",  "Drowned",  "Eel",      "Ember",    "Fathom",    "Fiddler's", "Flint",
    "Flotsam",   "Gallows",  "Gannet",   "Ghost",    "Ginger",    "Grog",      "Gull",
    "Hangman's", "Hermit's", "Heron",    "Hollow",   "Hungry",    "Iron",      "Jackdaw",
    "Kelp",      "Kraken",   "Lantern",  "Last",     "Limpet",    "Lonely",    "Lost",
    "Mango",     "Marlin",   "Mermaid",  "Misty",    "Mutiny",    "Nutmeg",    "Osprey",
    "Otter",     "Oyster",   "Parrot",   "Pearl",    "Pelican",   "Petrel",    "Pewter",
    "Powder",    "Puffin",   "Ragged",   "Raven",    "Rum",       "Saffron",   "Salt",
    "Scurvy",    "Seal",     "Serpent",  "Shark",    "Silver",    "Siren",     "Skull",
    "Sorrow",    "Squall",   "Tamarind", "Tern",     "Thunder",   "Turtle",    "Urchin",
    "Whaler's",  "Whisper",  "Widow's",  "Windward", "Wrecker's",
};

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
    int32_t side = island_side(options->width, options->height), octaves = usual->octaves;
    for (int32_t small = 2 * ISLAND_SIDE_DEFAULT; small <= side; small *= 2)
        octaves++;
    int32_t scale = usual->scale * side * rng_between(&rng, 85, 115) / (100 * ISLAND_SIDE_DEFAULT);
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

/* These errors suggest no values, since nothing has been built yet to test any on. */
static bool check_options(const IslandOptions *options, Error *error)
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

void island_set_name(Map *map, const IslandOptions *resolved)
{
    const BiomeInfo *biome = &biome_info[resolved->biome];
    Rng rng = rng_stream(seed_hash(&resolved->seed), "name");
    const char *word = name_words[rng_below(&rng, COUNT_OF(name_words))];
    const char *ending = biome->name_endings[rng_below(&rng, COUNT_OF(biome->name_endings))];
    char name[32];
    snprintf(name, sizeof name, "%s %s", word, resolved->lanes == LANES_ROOMS ? "Fort" : ending);
    map_set_field(map, "name", name);
}

static void write_options(Map *map, const IslandOptions *given, const IslandOptions *resolved)
{
    IslandOptions shown = *given;
    shown.biome = resolved->biome;
    shown.lanes = resolved->lanes;
    island_set_name(map, resolved);
    const char *name;
    char value[SEED_BYTES_MAX + 1];
    for (int32_t i = 0; (name = island_option_name(i)); i++)
        if (strcmp(name, "size") != 0 && island_option_get(&shown, name, value, sizeof value))
            map_set_field(map, name, value);
}

static void finish(Map *map, const IslandOptions *options, const Land *land, const LaneSpec *spec,
                   BuildResult built)
{
    land_shade(land, map);
    scenery_scatter(map, options->scatter == NOT_GIVEN ? SCATTER_DEFAULT : options->scatter);
    char length[16];
    snprintf(length, sizeof length, "%d", spec->length);
    map_set_field(map, "target-length", length);
    if (built == BUILT_BY_FALLBACK)
        map_set_field(map, "fallback", "yes");
}

/* Frees the land. */
static bool build_on_land(Land land, const IslandOptions *options, Map *map, Error *error)
{
    IslandOptions resolved = island_resolve(options);
    LaneSpec spec = spec_choose(&resolved, &land);
    Map island = map_new(land.width, land.height);
    write_options(&island, options, &resolved);
    BuildResult built = build_island(&island, &land, &spec, EFFORT_FULL);
    if (built == BUILT_NOTHING) {
        map_free(&island);
        advice_for_options(&resolved, &land, error);
    } else {
        finish(&island, options, &land, &spec, built);
        *map = island;
    }
    land_free(&land);
    return built != BUILT_NOTHING;
}

bool island_generate(const IslandOptions *options, Map *map, Error *error)
{
    IslandOptions resolved = island_resolve(options);
    return check_options(&resolved, error) &&
           build_on_land(land_generate(&resolved), options, map, error);
}

bool island_lay_lanes(const Map *painted, const IslandOptions *options, Map *map, Error *error)
{
    IslandOptions sized = *options;
    sized.width = painted->width;
    sized.height = painted->height;
    fill_in(&sized.biome, (int32_t)biome_of(painted));
    IslandOptions resolved = island_resolve(&sized);
    if (!check_options(&resolved, error) ||
        !build_on_land(land_of_map(painted, (Biome)sized.biome), &sized, map, error))
        return false;
    map_set_field(map, "name", map_name(painted));
    return true;
}
