/* A random walk in fixed segments and eight directions, with a bias toward the hoard. */
#include "gen/lanes/style.h"
#include "gen/legs.h"

enum { BIAS_EVERY = 4 };

static void offer_segments(LegSearch *search)
{
    const Layout *layout = search->layout;
    Point head = layout_head(layout);
    int32_t straight = layout->chunk_size.x, slant = (straight * 5 + 3) / 7;
    int32_t left = point_manhattan(head, layout->hoard);
    if (point_chebyshev(head, layout->hoard) <= straight)
        legs_offer(search, layout->hoard, 10000);
    /* The bias grows as the lane runs out of spare length. */
    int32_t spare = int_max(legs_slack(search), 0);
    int32_t bias = 1 + 2 * (left + straight) / (spare + straight);
    if (search->legs % BIAS_EVERY == BIAS_EVERY - 1)
        bias *= 3;
    for (int32_t heading = 0; heading < DIRECTIONS; heading++) {
        Point way = point_times(direction_offset((Direction)heading),
                                heading < DIRECTIONS_STRAIGHT ? straight : slant);
        Point to = point_add(head, way);
        int32_t odds = 10 + legs_distance_score(search, to);
        legs_offer(search, to,
                   point_manhattan(to, layout->hoard) < left ? odds * int_min(bias, 50) : odds);
    }
}

static bool draw(Layout *layout)
{
    LegSearch search = legs_begin(layout, NULL);
    return legs_run(&search, &(LegRules){offer_segments, layout_line, 8});
}

const LaneStyleInfo walk_style = {
    .takes_chunk = true,
    .along = {.least = 100, .most = 140},
    .across = {.least = 100, .most = 140},
    .turn_cost = 4,
    .draw = draw,
};
