/* A random walk in fixed segments and eight directions, with a lean toward the hoard. */
#include "gen/lanes/styles.h"
#include "gen/lanes/trek.h"

enum { LEAN_EVERY = 4 };

static void offer_segments(Trek *trek)
{
    const Plan *plan = trek->plan;
    Point head = plan_head(plan);
    int32_t straight = plan->pitch.x, slant = (straight * 5 + 3) / 7;
    int32_t left = point_manhattan(head, plan->hoard);
    if (point_chebyshev(head, plan->hoard) <= straight)
        trek_offer(trek, plan->hoard, 10000);
    /* The lean grows as the lane runs out of length to wander with. */
    int32_t spare = int_max(trek_spare(trek), 0);
    int32_t lean = 1 + 2 * (left + straight) / (spare + straight);
    if (trek->legs % LEAN_EVERY == LEAN_EVERY - 1)
        lean *= 3;
    for (int32_t heading = 0; heading < DIRECTIONS; heading++) {
        Point way = point_times(direction_offset((Direction)heading),
                                heading < DIRECTIONS_STRAIGHT ? straight : slant);
        Point to = point_add(head, way);
        int32_t odds = 10 + trek_pace(trek, to);
        trek_offer(trek, to,
                   point_manhattan(to, plan->hoard) < left ? odds * int_min(lean, 50) : odds);
    }
}

static bool draw(Plan *plan)
{
    Trek trek = trek_begin(plan, NULL);
    return trek_run(&trek, &(Gait){offer_segments, plan_line, 8});
}

const LaneStyleInfo walk_style = {
    .name = "walk",
    .takes_chunk = true,
    .along = {.least = 100, .most = 140},
    .across = {.least = 100, .most = 140},
    .turn_cost = 4,
    .draw = draw,
};
