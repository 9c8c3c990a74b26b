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

/* Shares are percentages. */
typedef struct {
    const char *name;
    TerrainSettings terrain;     /* at the default size; the seed varies them a little */
    uint8_t shallows;            /* the share of the water */
    uint8_t heights[HEIGHT_MAX]; /* the shares of the land, from beach to peak */
    uint8_t jungle, rock;        /* how readily each grows, from 0 to 100 */
    uint8_t length_max;          /* of a lane, at the default size */
    uint8_t spacing;             /* tiles between neighbouring stretches of the lane */
    uint8_t centre_odds;         /* that the seed puts the hoard in the centre */
    uint8_t ford_odds;           /* that the seed chooses a ford */
    uint8_t water_tolerance;     /* from 0 to 2: how readily a lane crosses water */
    const char *name_endings[6];
} BiomeInfo;

extern const BiomeInfo biome_info[BIOME_COUNT];

const char *biome_name(Biome biome);

/* The biome that the map's header names, or else tropic. */
Biome biome_of(const Map *map);

#endif
