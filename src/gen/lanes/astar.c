/* A* over slope, height and noise, with detours until the lane is long enough. */
#include "base/mem.h"
#include "base/noise.h"
#include "gen/lanes/style.h"
#include "gen/legs.h"

enum { NOISE_COST = 48 };

/* Noise makes the lane wind even where the land is flat. */
static void roughen_costs(Layout *layout)
{
    int32_t area = layout->width * layout->height;
    int16_t *samples = mem_resize(NULL, (size_t)area, sizeof *samples);
    Noise noise = {rng_next(&layout->rng), layout->spacing + 1, 2, 50, 200};
    noise_fill(&noise, layout->width, layout->height, samples);
    for (int32_t i = 0; i < area; i++) {
        int32_t cost = layout->costs[i] + samples[i] * NOISE_COST / NOISE_ONE;
        if (layout->costs[i] <= COST_LAND_MAX)
            layout->costs[i] = (uint8_t)int_clamp(cost, COST_EASY / 2, COST_LAND_MAX);
    }
    free(samples);
}

const LaneStyleInfo astar_style = {
    .along = {.least = 100, .most = 100},
    .across = {.least = 100, .most = 100},
    .turn_cost = 5,
    .prepare = roughen_costs,
    .draw = legs_draw_with_detours,
};
