/* Scatters scenery by tile and biome. */
#include "gen/scenery.h"

#include "base/rng.h"
#include "gen/biome.h"

const SceneryInfo scenery_info[SCENERY_COUNT] = {
    [SCENERY_PALM] = {"palm", '*', TILE_BEACH},
    [SCENERY_SHELL] = {"shell", '`', TILE_BEACH},
    [SCENERY_GRASS] = {"grass", '"', TILE_MEADOW},
    [SCENERY_FLOWERS] = {"flowers", '\'', TILE_MEADOW},
    [SCENERY_REEDS] = {"reeds", '|', TILE_SHALLOWS},
    [SCENERY_STONES] = {"stones", ':', TILE_UPLAND},
    [SCENERY_DRIFTWOOD] = {"driftwood", '-', TILE_BEACH},
    [SCENERY_CORAL] = {"coral", '%', TILE_SHALLOWS},
    [SCENERY_WRECK] = {"wreck", '!', TILE_SHALLOWS},
};

/* The odds of each kind are its weight on the tile times its weight in the biome. */
static const uint8_t on_tile[TILE_PEAK][SCENERY_COUNT] = {
    /* palm, shell, grass, flowers, reeds, stones, driftwood, coral, wreck */
    [TILE_SHALLOWS] = {0, 0, 0, 0, 6, 2, 0, 6, 1}, [TILE_BEACH] = {4, 4, 0, 0, 2, 1, 2, 0, 0},
    [TILE_MEADOW] = {2, 0, 4, 3, 1, 0, 0, 0, 0},   [TILE_UPLAND] = {0, 0, 4, 2, 0, 2, 0, 0, 0},
    [TILE_HILL] = {0, 0, 1, 0, 0, 4, 0, 0, 0},
};

static const uint8_t in_biome[BIOME_COUNT][SCENERY_COUNT] = {
    [BIOME_TROPIC] = {3, 2, 2, 2, 0, 1, 1, 2, 1},   [BIOME_ATOLL] = {4, 3, 1, 1, 0, 0, 1, 4, 2},
    [BIOME_VOLCANO] = {1, 1, 1, 1, 0, 4, 1, 1, 1},  [BIOME_MARSH] = {0, 1, 3, 1, 6, 0, 2, 0, 1},
    [BIOME_SKERRIES] = {0, 2, 2, 1, 0, 4, 3, 0, 3}, [BIOME_MAINLAND] = {1, 1, 3, 3, 1, 2, 2, 0, 1},
};

Scenery scenery_of_mark(char mark)
{
    int32_t kind = 0;
    while (kind < SCENERY_COUNT && scenery_info[kind].mark != mark)
        kind++;
    return (Scenery)kind;
}

static bool takes_scenery(Tile tile)
{
    return tile >= TILE_SHALLOWS && tile <= TILE_HILL;
}

static char choose_mark(Rng *rng, Tile tile, Biome biome)
{
    int32_t weights[SCENERY_COUNT];
    for (int32_t kind = 0; kind < SCENERY_COUNT; kind++)
        weights[kind] = on_tile[tile][kind] * in_biome[biome][kind];
    return scenery_info[rng_weighted(rng, weights, SCENERY_COUNT)].mark;
}

static void clear_scenery(Map *map)
{
    bool is_scenery[UINT8_MAX + 1] = {false};
    for (int32_t kind = 0; kind < SCENERY_COUNT; kind++)
        is_scenery[(uint8_t)scenery_info[kind].mark] = true;
    for (size_t i = 0; i < map_area(map); i++)
        if (is_scenery[(uint8_t)map->marks[i]] && takes_scenery((Tile)map->tiles[i]))
            map->marks[i] = tile_info[map->tiles[i]].glyph[1];
}

/* Random gaps between tiles, in hundredths, are faster than a draw for each tile and clump less. */
void scenery_scatter(Map *map, int32_t percent)
{
    clear_scenery(map);
    if (percent == 0)
        return;
    Rng rng = rng_stream(map_seed(map), "scenery");
    Biome biome = biome_of(map);
    int32_t area = (int32_t)map_area(map), slack = 2 * (100 * 100 / percent - 100);
    for (int32_t place = rng_between(&rng, 0, slack / 2); place / 100 < area;
         place += 100 + rng_between(&rng, 0, slack))
        if (takes_scenery((Tile)map->tiles[place / 100]))
            map->marks[place / 100] = choose_mark(&rng, (Tile)map->tiles[place / 100], biome);
}
