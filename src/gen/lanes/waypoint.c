/* Straight legs between waypoints on a coarse grid, scored for spacing, flatness and progress. */
#include "gen/chunks.h"
#include "gen/lanes/style.h"
#include "gen/legs.h"

enum { CELLS_AWAY_MAX = 4, SAMPLES = 16 };

/* Long legs score most, and a waypoint close to another stretch of the lane scores little. */
static int32_t spacing_score(const Layout *layout, Point to)
{
    int32_t score = point_chebyshev(layout_head(layout), to) /
                    int_max(layout->chunk_size.x, layout->chunk_size.y);
    for (Direction side = NORTH; side <= WEST; side++)
        if (layout_claim(layout, point_stride(to, side, layout->clearance)))
            return score;
    return 4 * score * score;
}

/* Flatness is not scored here, since legs_offer does that. */
static void offer_waypoints(LegSearch *search)
{
    Layout *layout = search->layout;
    Point head = layout_head(layout);
    Rect cells = rect_around(chunk_of(layout, head), CELLS_AWAY_MAX);
    if (point_chebyshev(head, layout->hoard) <= CELLS_AWAY_MAX * layout->chunk_size.x)
        legs_offer(search, layout->hoard, 10000);
    for (int32_t i = 0; i < SAMPLES; i++) {
        Point to = chunk_middle(layout, rng_point(&layout->rng, cells));
        if (layout_passable(layout, to))
            legs_offer(search, to, spacing_score(layout, to) * legs_distance_score(search, to));
    }
}

static bool draw(Layout *layout)
{
    LegSearch search = legs_begin(layout, NULL);
    return legs_run(&search, &(LegRules){offer_waypoints, layout_line, 4});
}

const LaneStyleInfo waypoint_style = {
    .takes_chunk = true,
    .along = {.least = 100, .most = 140},
    .across = {.least = 100, .most = 140},
    .turn_cost = 12,
    .draw = draw,
};
