/* Checks of the island generator, which the tests take samples of and the surveys run in full. */
#ifndef SKERRY_SUPPORT_ISLANDS_H
#define SKERRY_SUPPORT_ISLANDS_H

#include "base/rng.h"
#include "gen/island.h"
#include "support/guarantees.h"

IslandOptions islands_seeded(int32_t seed);

/* Any options that parse, on a map of modest size. Many cannot be met. */
IslandOptions islands_random_options(Rng *rng);

/* Any size up to `area_max`, however oblong, and perhaps a biome and a style. All can be met. */
IslandOptions islands_random_size(Rng *rng, int32_t area_max);

/* A wide lane on a map with room for it. Each 64 values of `nth` have every style at every width.
 */
IslandOptions islands_random_wide(Rng *rng, int32_t nth);

/* The flags that give these options, for a report. */
Error islands_flags(const IslandOptions *options);

/*
 * Checks the dump of a generated map, and that the game finds the same routes in it, and no fault.
 */
Reading islands_check(const Map *map);

/*
 * Generates and checks an island. If it is refused, `*refused` is set, and the fault is NULL only
 * if the error states a rule, or offers flags that do fit.
 */
Reading islands_try(const IslandOptions *options, bool *refused);

typedef struct {
    int32_t distinct;  /* lane layouts */
    double overlap;    /* the median, at two islands' best alignment over mirrors and shifts of 3 */
    int32_t branching; /* with a split, a ford or a second dock */
    int32_t splits, fords, many_docks, centre_hoards, caches_none, fallbacks, faults;
    int32_t biomes[BIOME_COUNT];
} Variety;

/* Over `count` default islands. */
Variety islands_variety(int32_t count);

/* The means, in heights, of the land under default main lanes before it is graded. */
typedef struct {
    double height, climb; /* the climb is for each step */
} Going;

/* Without `weighted`, all land costs the same to lay a lane on. */
Going islands_going(int32_t count, bool weighted);

#endif
