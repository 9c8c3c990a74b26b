/*
 * The route that Spelunky's levels are built round: along a row of chunks, or down to the next, and
 * never back up. For a hoard in the centre, the rows are rings round it.
 */
#include "gen/lanes/styles.h"
#include "gen/lanes/trek.h"

enum { STRAIGHT_MAX = 6 }; /* in spacings */

typedef struct {
    Rect chunks;
    bool rings;
    Point middle; /* of the rings, in chunks from the hoard */
    Point core;   /* how far ring 0 stretches from there, so that rings are the shape of the map */
} Rows;

static int32_t row_of(const Plan *plan, const Rows *rows, Point at)
{
    Point way = point_sub(at, plan->hoard);
    Point chunk = {way.x / plan->pitch.x, way.y / plan->pitch.y};
    if (!rows->rings)
        return int_abs(point_dot(chunk, direction_offset(plan->seaward)));
    chunk = point_sub(chunk, rows->middle);
    return int_max(int_max(int_abs(chunk.x) - rows->core.x, int_abs(chunk.y) - rows->core.y), 0);
}

/* A straight wants to go on for a while, but one across the whole island is dull to defend. */
static int32_t momentum(const Plan *plan, Point to)
{
    int32_t spacing = plan->brief->spacing / plan->zoom, start = plan->count - 1;
    while (plan->nodes[start].heading == plan_heading(plan) &&
           plan->count - start < STRAIGHT_MAX * spacing)
        start--;
    int32_t run = point_manhattan(plan->nodes[start].at, to);
    if (run > STRAIGHT_MAX * spacing)
        return !plan->fussy || plan->brief->chunk != NOT_GIVEN;
    return run > 3 * spacing + spacing / 2 ? 1 : 4;
}

/* Sideways steps are as likely as they need to be to use the length up by the last row. */
static void offer_chunks(Trek *trek)
{
    const Plan *plan = trek->plan;
    const Rows *rows = trek->context;
    Point head = plan_head(plan);
    int32_t row = row_of(plan, rows, head), last = row_of(plan, rows, plan->hoard);
    int32_t to_go = trek_spare(trek) + point_manhattan(head, plan->hoard);
    int32_t per_row = 20 * to_go / (plan->pitch.x + plan->pitch.y) / (row - last + 1);
    int32_t sideways = int_clamp(per_row - 10, 1, 500);
    for (Direction heading = NORTH; heading <= WEST; heading++) {
        Point step = direction_offset(heading);
        Point to = point_add(head, (Point){step.x * plan->pitch.x, step.y * plan->pitch.y});
        int32_t next = row_of(plan, rows, to);
        if (!rect_contains(rows->chunks, to) || next > row || next < last)
            continue;
        int32_t odds = next < row ? 10 : sideways;
        trek_offer(trek, to, odds * (heading == plan_heading(plan) ? momentum(plan, to) : 2));
    }
}

bool spelunky_route(Plan *plan, Rect chunks)
{
    Rows rows = {.chunks = chunks, .rings = plan->brief->hoard == HOARD_CENTRE};
    Point way = point_sub((Point){plan->width / 2, plan->height / 2}, plan->hoard);
    int32_t longer = chunks.width / plan->pitch.x - chunks.height / plan->pitch.y;
    rows.middle = (Point){way.x / plan->pitch.x, way.y / plan->pitch.y};
    int32_t stretch = rng_below(&plan->rng, int_abs(longer) / 2 + 1);
    rows.core = longer > 0 ? (Point){stretch, 0} : (Point){0, stretch};
    if (row_of(plan, &rows, plan_head(plan)) < row_of(plan, &rows, plan->hoard))
        return false;
    Trek trek = trek_begin(plan, &rows);
    return trek_run(&trek, &(Gait){offer_chunks, plan_line, 3});
}

static bool draw(Plan *plan)
{
    return spelunky_route(plan, plan->bounds);
}

const LaneStyleInfo spelunky_style = {
    .name = "spelunky",
    .takes_chunk = true,
    .along = {100, 170},
    .across = {100, 140},
    .turn_cost = 40,
    .draw = draw,
};
