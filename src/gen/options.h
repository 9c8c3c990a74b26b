/* What can be asked of the generator, and the one text form shared by flags and map headers. */
#ifndef SKERRY_GEN_OPTIONS_H
#define SKERRY_GEN_OPTIONS_H

#include "gen/biome.h"

enum {
    NOT_GIVEN = -1, /* left to the seed */
    ISLAND_WIDTH_MIN = 24,
    ISLAND_HEIGHT_MIN = 13,
    ISLAND_WIDTH_DEFAULT = 40,
    ISLAND_HEIGHT_DEFAULT = 21,
    ISLAND_SIDE_DEFAULT = 28, /* island_side of the default size */
    ISLAND_DOCKS_MAX = 3,
    LANE_WIDTH_MAX = 9,
};

typedef enum {
    LANES_SPELUNKY,
    LANES_ROOMS,
    LANES_WALK,
    LANES_ASTAR,
    LANES_DFS,
    LANES_CELLULAR,
    LANES_BEZIER,
    LANES_WAYPOINT,
    LANES_COUNT,
} LaneStyle;

typedef enum { HOARD_CENTRE, HOARD_FAR, HOARD_AT } HoardPlace;

/* A set of bits: BRANCH_BOTH is the two together. */
typedef enum { BRANCH_NONE, BRANCH_SPLIT, BRANCH_FORD, BRANCH_BOTH } Branches;

/* Start from island_options_default(). Every number but the size may be NOT_GIVEN. */
typedef struct {
    Seed seed; /* empty until given; the generator has no clock, so its caller draws a fresh one */
    int32_t width, height;
    int32_t biome; /* a Biome */
    int32_t lanes; /* a LaneStyle; spelunky if not given */
    int32_t length;
    int32_t hoard;  /* a HoardPlace */
    Point hoard_at; /* for HOARD_AT */
    int32_t docks;
    int32_t branches; /* Branches */
    int32_t chunk;
    int32_t lane_width;
    TerrainSettings terrain;
    int32_t ground_cost;
    int32_t scatter; /* percent */
    int32_t reroll;  /* each value lays other lanes over the same terrain */
} IslandOptions;

IslandOptions island_options_default(void);

/* The options' names as flags spell them ("lane-width"), in header order; NULL past the last. */
const char *island_option_name(int32_t index);

/*
 * Parses one option and checks its range. The error starts with the option's bare name ("docks must
 * be ..."), so that a caller can put "--" or a line number before it. A failure changes nothing.
 */
bool island_option_set(IslandOptions *options, const char *name, const char *value, Error *error);

/* The text that island_option_set would read back. False, and empty, if it is not given. */
bool island_option_get(const IslandOptions *options, const char *name, char *value, size_t size);

/* Adds `steps` of the option's own step size, within its range. One that is not given stays so. */
void island_option_step(IslandOptions *options, const char *name, int32_t steps);

/* The options in a map's header, with its size. Lines that do not parse are left not given. */
IslandOptions island_options_of(const Map *map);

const char *lane_style_name(LaneStyle style);

/* One number for a size: the side of a square of equal area, or less for a long thin map. */
int32_t island_side(int32_t width, int32_t height);

#endif
