/* Finds what would fit by trying it: first each option's mildest value, then the way back from
 * there. */
#include "gen/advice.h"

#include <string.h>

#include "base/mem.h"
#include "gen/build.h"

/* Each trial of a large map takes long, so its advice is the mildest value and not the nearest. */
enum { EFFORT_OF_TRIAL = 5, HALVINGS = 7, HALVED_AREA_MAX = 512 * 512, VALUE_SIZE = 32 };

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

/* Closes in on the value that was given, from one that fits. */
static void close_in(IslandOptions *trial, int32_t *value, int32_t given, const Land *land)
{
    int32_t good = *value, bad = given;
    int32_t halvings = land->width * land->height <= HALVED_AREA_MAX ? HALVINGS : 0;
    for (; halvings > 0 && int_abs(good - bad) > 1; halvings--) {
        *value = (good + bad) / 2;
        *(fits(trial, land) ? &good : &bad) = *value;
    }
    *value = good;
}

typedef struct {
    const char *name;
    int32_t *value;
    int32_t mildest;
    bool ordered; /* values between the mildest and the one given are milder than it */
} Remedy;

static Brief usual_brief(const IslandOptions *options, const Land *land)
{
    IslandOptions usual = *options;
    usual.length = NOT_GIVEN;
    return brief_draw(&usual, land);
}

void advice_give(const IslandOptions *options, const Land *land, Error *error)
{
    IslandOptions trial = *options;
    Brief usual = usual_brief(options, land);
    int32_t longest = brief_length_max(&usual, land);
    const Remedy remedies[] = {
        {"chunk", &trial.chunk, usual.spacing, true},
        {"length", &trial.length, usual.length, true},
        {"lane-width", &trial.lane_width, 1, true},
        {"ground-cost", &trial.ground_cost, GROUND_COST_DEFAULT, true},
        {"branches", &trial.branches, BRANCH_NONE, false},
        {"docks", &trial.docks, 1, true},
        {"hoard", &trial.hoard, HOARD_FAR, false},
    };
    Text given = {0}, changes = {0};
    /* One change is best. Failing that, they pile up until the island fits. */
    bool found = false;
    for (int32_t i = 0; i < 2 * COUNT_OF(remedies) && !found; i++) {
        const Remedy *remedy = &remedies[i % COUNT_OF(remedies)];
        int32_t old = *remedy->value;
        if (old == NOT_GIVEN || old == remedy->mildest)
            continue;
        *remedy->value = remedy->mildest;
        found = fits(&trial, land);
        if (found && remedy->ordered)
            close_in(&trial, remedy->value,
                     remedy->value == &trial.length ? int_min(old, longest) : old, land);
        if (!found && i < COUNT_OF(remedies))
            *remedy->value = old;
    }
    for (int32_t i = 0; i < COUNT_OF(remedies); i++) {
        char before[VALUE_SIZE], after[VALUE_SIZE];
        island_option_get(options, remedies[i].name, before, sizeof before);
        island_option_get(&trial, remedies[i].name, after, sizeof after);
        if (strcmp(before, after) != 0) {
            text_addf(&given, " --%s %s", remedies[i].name, before);
            text_addf(&changes, " --%s %s", remedies[i].name, after);
        }
    }
    if (found)
        error_set(error, "this %dx%d island cannot have%s;%s would fit", land->width, land->height,
                  text_string(&given), text_string(&changes));
    else
        error_set(error,
                  "no lane fits this %dx%d island; a lower --sea-level or another --seed would fit",
                  land->width, land->height);
    text_free(&given);
    text_free(&changes);
}
