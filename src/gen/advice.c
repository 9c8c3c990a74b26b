/* Finds what would fit by trial: each option's mildest value, then values nearer the given one. */
#include "gen/advice.h"

#include <string.h>

#include "gen/build.h"

enum { EFFORT_OF_TRIAL = 2, VALUE_SIZE = 32 };

/* Each trial paints the map, so a large one gets fewer. They stop at a gap of one part in NEAR. */
enum { TRIALS_MIN = 3, TRIALS_MAX = 10, TRIED_TILES_MAX = 1 << 24, NEAR = 32 };

/* The last resort counts, as it will when the advice is taken. */
static bool fits(const IslandOptions *options, const Land *land)
{
    Map map = map_new(land->width, land->height);
    char cost[VALUE_SIZE];
    if (island_option_get(options, "ground-cost", cost, sizeof cost))
        map_set_field(&map, "ground-cost", cost);
    Brief brief = brief_draw(options, land);
    Built built = build_island(&map, land, &brief, EFFORT_OF_TRIAL);
    map_free(&map);
    return built != BUILT_NOTHING;
}

/* One option of the trial, and the value at which it asks least. */
typedef struct {
    int32_t *value;
    int32_t given, mildest;
    int32_t most; /* no greater value can fit; 0 if the values have no order */
} Remedy;

static Remedy remedy_of(int32_t *value, int32_t mildest, int32_t most)
{
    return (Remedy){value, *value, mildest, most};
}

static bool is_near(int32_t a, int32_t b)
{
    return int_abs(a - b) <= int_max(a / NEAR, 1);
}

/* Halves the ratio and not the difference, since the given value may be thousands of times off. */
static int32_t between(int32_t a, int32_t b)
{
    return int_max(int_sqrt((int64_t)a * b), int_min(a, b) + 1);
}

/* Bisects from the mildest value, which fits, towards the given one. */
static void close_in(const IslandOptions *trial, const Remedy *remedy, const Land *land)
{
    int32_t good = remedy->mildest, bad = int_min(remedy->given, remedy->most + 1);
    int32_t trials =
        int_clamp(TRIED_TILES_MAX / (land->width * land->height), TRIALS_MIN, TRIALS_MAX);
    int32_t next = bad > remedy->most ? remedy->most : between(good, bad);
    for (; trials > 0 && !is_near(good, bad); trials--, next = between(good, bad)) {
        *remedy->value = next;
        if (fits(trial, land))
            good = next;
        else
            bad = next;
    }
    *remedy->value = good;
}

/* Gives back what it can of each remedy up to `last`, which is the one that made the trial fit. */
static void give_back(const IslandOptions *trial, const Remedy *remedies, const Remedy *last,
                      const Land *land)
{
    for (const Remedy *remedy = remedies; remedy < last; remedy++) {
        if (*remedy->value == remedy->given)
            continue;
        *remedy->value = remedy->given;
        if (!fits(trial, land))
            *remedy->value = remedy->mildest;
    }
    for (const Remedy *remedy = remedies; remedy <= last; remedy++)
        if (remedy->most && *remedy->value != remedy->given)
            close_in(trial, remedy, land);
}

/* Makes the trial fit if it can. A remedy that fails is undone, unless they are to `pile_up`. */
static bool cure(const IslandOptions *trial, const Remedy *remedies, bool pile_up, const Land *land)
{
    for (const Remedy *remedy = remedies; remedy->value; remedy++) {
        if (remedy->given == NOT_GIVEN || remedy->given == remedy->mildest)
            continue;
        *remedy->value = remedy->mildest;
        if (fits(trial, land)) {
            give_back(trial, remedies, remedy, land);
            return true;
        }
        *remedy->value = pile_up ? remedy->mildest : remedy->given;
    }
    return false;
}

/* Lanes are found by luck, so a value past one that failed may yet fit, and no limit is claimed. */
static void describe(const IslandOptions *options, const IslandOptions *trial, Error *error)
{
    Text given = {0}, offered = {0};
    const char *name;
    for (int32_t i = 0; (name = island_option_name(i)); i++) {
        char before[VALUE_SIZE], after[VALUE_SIZE];
        island_option_get(options, name, before, sizeof before);
        island_option_get(trial, name, after, sizeof after);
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

void advice_give(const IslandOptions *options, const Land *land, Error *error)
{
    IslandOptions trial = *options;
    trial.length = NOT_GIVEN;
    Brief usual = brief_draw(&trial, land);
    trial.length = options->length;
    const Remedy remedies[] = {
        remedy_of(&trial.chunk, usual.spacing, MAP_SIDE_MAX),
        remedy_of(&trial.lane_width, 1, LANE_WIDTH_MAX),
        remedy_of(&trial.length, usual.length, brief_length_max(&(Brief){.lane_width = 1}, land)),
        remedy_of(&trial.ground_cost, GROUND_COST_DEFAULT, GROUND_COST_MAX),
        remedy_of(&trial.branches, BRANCH_NONE, 0),
        remedy_of(&trial.docks, 1, ISLAND_DOCKS_MAX),
        remedy_of(&trial.hoard, HOARD_FAR, 0),
        {0},
    };
    if (cure(&trial, remedies, false, land) || cure(&trial, remedies, true, land))
        describe(options, &trial, error);
    else
        error_set(error, "no lane was found for this %dx%d island; it may need more open land",
                  land->width, land->height);
}
