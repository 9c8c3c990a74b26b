/* Straight legs between waypoints on a coarse grid, scored for spacing, flatness and progress. */
#include "gen/chunks.h"
#include "gen/lanes/styles.h"
#include "gen/lanes/trek.h"

enum { CELLS_AWAY_MAX = 4, SAMPLES = 16 };

/* Long legs score most, and a waypoint that is close by another pass of the lane scores little. */
static int32_t spacing_score(const Plan *plan, Point to)
{
    int32_t score = point_chebyshev(plan_head(plan), to) / int_max(plan->pitch.x, plan->pitch.y);
    for (Direction side = NORTH; side <= WEST; side++)
        if (plan_shadow(plan, point_stride(to, side, plan->reach)))
            return score;
    return 4 * score * score;
}

/* The offer itself weighs the flatness. */
static void offer_waypoints(Trek *trek)
{
    Plan *plan = trek->plan;
    Point head = plan_head(plan);
    Rect cells = rect_around(chunk_of(plan, head), CELLS_AWAY_MAX);
    if (point_chebyshev(head, plan->hoard) <= CELLS_AWAY_MAX * plan->pitch.x)
        trek_offer(trek, plan->hoard, 10000);
    for (int32_t i = 0; i < SAMPLES; i++) {
        Point to = chunk_middle(plan, rng_point(&plan->rng, cells));
        if (plan_passable(plan, to))
            trek_offer(trek, to, spacing_score(plan, to) * trek_pace(trek, to));
    }
}

static bool draw(Plan *plan)
{
    Trek trek = trek_begin(plan, NULL);
    return trek_run(&trek, &(Gait){offer_waypoints, plan_line, 4});
}

const LaneStyleInfo waypoint_style = {
    .name = "waypoint",
    .takes_chunk = true,
    .along = {.least = 100, .most = 140},
    .across = {.least = 100, .most = 140},
    .turn_cost = 12,
    .draw = draw,
};
