/* Finds what would fit by trial: each option's mildest value, then values nearer the given one. */
#include "gen/advice.h"

#include <string.h>

#include "gen/build.h"

/* Each trial of a large map takes long, so its advice is the mildest value and not the nearest. */
enum { EFFORT_OF_TRIAL = 2, HALVINGS = 7, HALVED_AREA_MAX = 512 * 512, VALUE_SIZE = 32 };

static Built try_out(const IslandOptions *options, const Land *land)
{
    Map map = map_new(land->width, land->height);
    char cost[VALUE_SIZE];
    if (island_option_get(options, "ground-cost", cost, sizeof cost))
        map_set_field(&map, "ground-cost", cost);
    Brief brief = brief_draw(options, land);
    Built built = build_island(&map, land, &brief, EFFORT_OF_TRIAL);
    map_free(&map);
    return built;
}

/* One option of the trial, and the value at which it asks least. */
typedef struct {
    int32_t *value;
    int32_t mildest;
    int32_t most; /* values between the mildest and this are worth trying; 0 if it has no order */
} Remedy;

/* Bisects from a value that fits towards the given one, while the lane keeps its style. */
static void close_in(const IslandOptions *trial, const Remedy *remedy, int32_t given,
                     const Land *land)
{
    int32_t good = remedy->mildest, bad = int_min(given, remedy->most);
    int32_t halvings = land->width * land->height <= HALVED_AREA_MAX ? HALVINGS : 0;
    for (; remedy->most && halvings > 0 && int_abs(good - bad) > 1; halvings--) {
        *remedy->value = (good + bad) / 2;
        if (try_out(trial, land) == BUILT_IN_STYLE)
            good = *remedy->value;
        else
            bad = *remedy->value;
    }
    *remedy->value = good;
}

/* Makes the trial fit if it can. A remedy that fails is undone, unless they are to `pile_up`. */
static bool cure(const IslandOptions *trial, const Remedy *remedies, bool pile_up, const Land *land)
{
    for (const Remedy *remedy = remedies; remedy->value; remedy++) {
        int32_t given = *remedy->value;
        if (given == NOT_GIVEN || given == remedy->mildest)
            continue;
        *remedy->value = remedy->mildest;
        if (try_out(trial, land) != BUILT_NOTHING) {
            close_in(trial, remedy, given, land);
            return true;
        }
        *remedy->value = pile_up ? remedy->mildest : given;
    }
    return false;
}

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
    error_set(error, "this %dx%d island cannot have%s;%s would fit", options->width,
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
        {&trial.chunk, usual.spacing, MAP_SIDE_MAX},
        {&trial.lane_width, 1, LANE_WIDTH_MAX},
        {&trial.length, usual.length, brief_length_max(&usual, land) + 1},
        {&trial.ground_cost, GROUND_COST_DEFAULT, GROUND_COST_MAX},
        {&trial.branches, BRANCH_NONE, 0},
        {&trial.docks, 1, ISLAND_DOCKS_MAX},
        {&trial.hoard, HOARD_FAR, 0},
        {NULL, 0, 0},
    };
    if (cure(&trial, remedies, false, land) || cure(&trial, remedies, true, land))
        describe(options, &trial, error);
    else
        error_set(error, "no lane fits this %dx%d island; one with more open land would fit",
                  land->width, land->height);
}
