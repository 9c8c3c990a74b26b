/* The kinds of island: each is a row of settings for the terrain and what grows on it. */
#ifndef SKERRY_GEN_BIOME_H
#define SKERRY_GEN_BIOME_H

#include "map/map.h"

typedef enum {
    BIOME_TROPIC,
    BIOME_ATOLL,
    BIOME_VOLCANO,
    BIOME_MARSH,
    BIOME_SKERRIES,
    BIOME_MAINLAND,
    BIOME_COUNT,
} Biome;

/* Fractions are in hundredths: a persistence of 0.5 is 50. */
typedef struct {
    int32_t scale; /* tiles across the largest hills */
    int32_t octaves;
    int32_t persistence; /* each octave's strength, as a fraction of the last one's */
    int32_t lacunarity;  /* each octave's fineness, as a multiple of the last one's */
    int32_t relief;      /* a fraction: 0 is flat, and 1 has a few peaks */
    int32_t sea_level;   /* the fraction of the map that is under water before lanes are laid */
    int32_t smooth;      /* passes */
} TerrainSettings;

const char *biome_name(Biome biome);

/* The biome that the map's header names, or else tropic. */
Biome biome_of(const Map *map);

#endif
