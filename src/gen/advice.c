/*
 * Finds options that would fit by building islands: first with each option at its mildest value,
 * and then with values nearer the given one.
 */
#include "gen/advice.h"

#include <string.h>

#include "gen/build.h"

enum { EFFORT_OF_TRY = 2, VALUE_SIZE = 32 };

/*
 * Each try paints the whole map, so a large map gets fewer. Bisection stops once its bounds are
 * within one part in NEAR.
 */
enum { TRIES_MIN = 3, TRIES_MAX = 10, TRIED_TILES_MAX = 1 << 24, NEAR = 32 };

/* An island in the fallback style counts, since the user would get one too. */
static bool fits(const IslandOptions *options, const Land *land)
{
    Map map = map_new(land->width, land->height);
    char cost[VALUE_SIZE];
    if (island_option_get(options, "ground-cost", cost, sizeof cost))
        map_set_field(&map, "ground-cost", cost);
    LaneSpec spec = spec_choose(options, land);
    BuildResult built = build_island(&map, land, &spec, EFFORT_OF_TRY);
    map_free(&map);
    return built != BUILT_NOTHING;
}

/* An option that may be relaxed, and the value at which it is easiest to meet. */
typedef struct {
    int32_t *value;
    int32_t given, mildest;
    int32_t most; /* no greater value can fit; 0 if the values have no order */
} Relaxation;

static Relaxation relaxation_of(int32_t *value, int32_t mildest, int32_t most)
{
    return (Relaxation){value, *value, mildest, most};
}

static bool is_near(int32_t a, int32_t b)
{
    return int_abs(a - b) <= int_max(a / NEAR, 1);
}

/* Bisection halves the ratio, not the difference, since a value may be thousands of times off. */
static int32_t geometric_mean(int32_t a, int32_t b)
{
    return int_max(int_sqrt((int64_t)a * b), int_min(a, b) + 1);
}

/* Bisects from the mildest value, which fits, towards the given one. */
static void bisect(const IslandOptions *relaxed, const Relaxation *relaxation, const Land *land)
{
    int32_t good = relaxation->mildest, bad = int_min(relaxation->given, relaxation->most + 1);
    int32_t tries = int_clamp(TRIED_TILES_MAX / (land->width * land->height), TRIES_MIN, TRIES_MAX);
    int32_t next = bad > relaxation->most ? relaxation->most : geometric_mean(good, bad);
    for (; tries > 0 && !is_near(good, bad); tries--, next = geometric_mean(good, bad)) {
        *relaxation->value = next;
        if (fits(relaxed, land))
            good = next;
        else
            bad = next;
    }
    *relaxation->value = good;
}

/*
 * Relaxing `last` made the options fit. This restores the earlier options that need not have
 * changed, and brings the rest as near their given values as it can.
 */
static void tighten(const IslandOptions *relaxed, const Relaxation *relaxations,
                    const Relaxation *last, const Land *land)
{
    for (const Relaxation *relaxation = relaxations; relaxation < last; relaxation++) {
        if (*relaxation->value == relaxation->given)
            continue;
        *relaxation->value = relaxation->given;
        if (!fits(relaxed, land))
            *relaxation->value = relaxation->mildest;
    }
    for (const Relaxation *relaxation = relaxations; relaxation <= last; relaxation++)
        if (relaxation->most && *relaxation->value != relaxation->given)
            bisect(relaxed, relaxation, land);
}

/* Relaxes the options in turn. Unless `cumulative`, each that does not help is restored. */
static bool relax_until_fit(const IslandOptions *relaxed, const Relaxation *relaxations,
                            bool cumulative, const Land *land)
{
    for (const Relaxation *relaxation = relaxations; relaxation->value; relaxation++) {
        if (relaxation->given == NOT_GIVEN || relaxation->given == relaxation->mildest)
            continue;
        *relaxation->value = relaxation->mildest;
        if (fits(relaxed, land)) {
            tighten(relaxed, relaxations, relaxation, land);
            return true;
        }
        *relaxation->value = cumulative ? relaxation->mildest : relaxation->given;
    }
    return false;
}

/* The message gives an example, not a limit: the search is random, so a harder value may fit. */
static void describe(const IslandOptions *options, const IslandOptions *relaxed, Error *error)
{
    Text given = {0}, offered = {0};
    const char *name;
    for (int32_t i = 0; (name = island_option_name(i)); i++) {
        char before[VALUE_SIZE], after[VALUE_SIZE];
        island_option_get(options, name, before, sizeof before);
        island_option_get(relaxed, name, after, sizeof after);
        if (strcmp(before, after) != 0) {
            text_addf(&given, " --%s %s", name, before);
            text_addf(&offered, " --%s %s", name, after);
        }
    }
    error_set(error, "this %dx%d island cannot have%s;%s would fit, for example", options->width,
              options->height, text_string(&given), text_string(&offered));
    text_free(&given);
    text_free(&offered);
}

void advice_for_options(const IslandOptions *options, const Land *land, Error *error)
{
    IslandOptions relaxed = *options;
    relaxed.length = NOT_GIVEN;
    LaneSpec usual = spec_choose(&relaxed, land);
    relaxed.length = options->length;
    const Relaxation relaxations[] = {
        relaxation_of(&relaxed.chunk, usual.spacing, MAP_SIDE_MAX),
        relaxation_of(&relaxed.lane_width, 1, LANE_WIDTH_MAX),
        relaxation_of(&relaxed.length, usual.length,
                      spec_length_max(&(LaneSpec){.lane_width = 1}, land)),
        relaxation_of(&relaxed.ground_cost, GROUND_COST_DEFAULT, GROUND_COST_MAX),
        relaxation_of(&relaxed.branches, BRANCH_NONE, 0),
        relaxation_of(&relaxed.docks, 1, ISLAND_DOCKS_MAX),
        relaxation_of(&relaxed.hoard, HOARD_FAR, 0),
        {0},
    };
    if (relax_until_fit(&relaxed, relaxations, false, land) ||
        relax_until_fit(&relaxed, relaxations, true, land))
        describe(options, &relaxed, error);
    else
        error_set(error, "no lane was found for this %dx%d island; it may need more open land",
                  land->width, land->height);
}
