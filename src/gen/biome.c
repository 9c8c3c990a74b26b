/* The table of biomes. landforms.c gives each its shape. */
#include "gen/biome.h"

#include <string.h>

const BiomeInfo biome_info[BIOME_COUNT] = {
    [BIOME_TROPIC] = {.name = "tropic",
                      .terrain = {14, 5, 50, 200, 100, 40, 3},
                      .shallows = 35,
                      .heights = {22, 36, 24, 13, 5},
                      .jungle = 50,
                      .rock = 30,
                      .length_max = 90,
                      .spacing = 3,
                      .centre_odds = 50,
                      .ford_odds = 65,
                      .name_endings = {"Isle", "Island", "Cay", "Key", "Haven", "Rest"}},
    [BIOME_ATOLL] = {.name = "atoll",
                     .terrain = {12, 5, 50, 200, 100, 47, 3},
                     .shallows = 42,
                     .heights = {40, 44, 14, 2, 0},
                     .jungle = 40,
                     .rock = 10,
                     .length_max = 76,
                     .spacing = 3,
                     .centre_odds = 22,
                     .ford_odds = 75,
                     .name_endings = {"Atoll", "Ring", "Lagoon", "Reef", "Halo", "Crown"}},
    [BIOME_VOLCANO] = {.name = "volcano",
                       .terrain = {13, 5, 50, 200, 100, 41, 3},
                       .shallows = 20,
                       .heights = {17, 32, 27, 17, 7},
                       .jungle = 25,
                       .rock = 55,
                       .length_max = 82,
                       .spacing = 3,
                       .centre_odds = 55,
                       .ford_odds = 55,
                       .name_endings = {"Peak", "Furnace", "Cone", "Forge", "Mount", "Chimney"}},
    [BIOME_MARSH] = {.name = "marsh",
                     .terrain = {13, 5, 35, 200, 100, 44, 3},
                     .shallows = 60,
                     .heights = {24, 64, 12, 0, 0},
                     .jungle = 60,
                     .rock = 0,
                     .length_max = 84,
                     .spacing = 3,
                     .centre_odds = 55,
                     .ford_odds = 100,
                     .water_tolerance = 1,
                     .name_endings = {"Marsh", "Fen", "Mire", "Flats", "Slough", "Saltings"}},
    [BIOME_SKERRIES] = {.name = "skerries",
                        .terrain = {10, 5, 50, 200, 100, 53, 3},
                        .shallows = 25,
                        .heights = {24, 34, 26, 13, 3},
                        .jungle = 10,
                        .rock = 50,
                        .length_max = 72,
                        .spacing = 5,
                        .centre_odds = 30,
                        .ford_odds = 70,
                        .water_tolerance = 2,
                        .name_endings = {"Skerries", "Rocks", "Teeth", "Stacks", "Holms", "Steps"}},
    [BIOME_MAINLAND] = {.name = "mainland",
                        .terrain = {13, 5, 50, 200, 100, 12, 3},
                        .shallows = 50,
                        .heights = {9, 39, 30, 16, 6},
                        .jungle = 55,
                        .rock = 35,
                        .length_max = 90,
                        .spacing = 3,
                        .centre_odds = 0,
                        .ford_odds = 55,
                        .name_endings = {"Coast", "Shore", "Landing", "Reach", "Strand", "Main"}},
};

const char *biome_name(Biome biome)
{
    return biome_info[biome].name;
}

Biome biome_of(const Map *map)
{
    const char *name = map_field(map, "biome");
    for (int32_t biome = 0; name && biome < BIOME_COUNT; biome++)
        if (strcmp(name, biome_info[biome].name) == 0)
            return (Biome)biome;
    return BIOME_TROPIC;
}
