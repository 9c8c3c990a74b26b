/* A* over slope, height and noise, by way of detours until the lane is long enough. */
#include "base/mem.h"
#include "base/noise.h"
#include "gen/lanes/styles.h"
#include "gen/lanes/trek.h"
#include "gen/search.h"

enum { NOISE_COST = 48 };

/* Noise makes the lane wind even where the land is flat. */
static void roughen_costs(Plan *plan)
{
    int32_t area = plan->width * plan->height;
    int16_t *samples = mem_resize(NULL, (size_t)area, sizeof *samples);
    Noise noise = {rng_next(&plan->rng), plan->spacing + 1, 2, 50, 200};
    noise_fill(&noise, plan->width, plan->height, samples);
    for (int32_t i = 0; i < area; i++) {
        int32_t cost = plan->costs[i] + samples[i] * NOISE_COST / NOISE_ONE;
        if (plan->costs[i] <= COST_LAND_MAX)
            plan->costs[i] = (uint8_t)int_clamp(cost, COST_EASY / 2, COST_LAND_MAX);
    }
    free(samples);
}

static void offer_detours(Trek *trek)
{
    trek_offer_around(trek, 3 * trek->plan->spacing);
}

bool astar_route(Plan *plan)
{
    Trek trek = trek_begin(plan, NULL);
    return trek_run(&trek, &(Gait){offer_detours, search_line, 2});
}

const LaneStyleInfo astar_style = {
    .name = "astar",
    .along = {.least = 100, .most = 100},
    .across = {.least = 100, .most = 100},
    .turn_cost = 5,
    .prepare = roughen_costs,
    .draw = astar_route,
};
