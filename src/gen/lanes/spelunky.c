/*
 * The route that Spelunky's levels are built round: along a row of chunks, or down to the next, and
 * never back up. For a hoard in the centre, the rows are rings round it.
 */
#include "gen/chunks.h"
#include "gen/lanes/styles.h"
#include "gen/lanes/trek.h"

enum { STRAIGHT_MAX = 7 }; /* in spacings */
/* Coasts force many drops, so the sideways steps that can be had must be taken eagerly. */
enum { DROP_ODDS = 10, EAGERNESS = 4 };

typedef struct {
    Rect chunks;
    Point seaward;
    int32_t last; /* the hoard's row */
    bool rings;
    Point middle; /* of the rings, in chunks from the hoard */
    Point core;   /* how far ring 0 stretches from there, so that rings are the shape of the map */
} Rows;

static int32_t row_of(const Rows *rows, Point chunk)
{
    if (!rows->rings)
        return int_abs(point_dot(chunk, rows->seaward));
    chunk = point_sub(chunk, rows->middle);
    return int_max(int_max(int_abs(chunk.x) - rows->core.x, int_abs(chunk.y) - rows->core.y), 0);
}

/* A straight wants to go on for a while, but one across the whole island is dull to defend. */
static int32_t momentum(const Plan *plan, Point to)
{
    int32_t longest = STRAIGHT_MAX * plan->spacing;
    int32_t run = plan->nodes[plan->count - 1].run + point_manhattan(plan_head(plan), to);
    if (run > longest)
        return !plan->fussy || plan->brief->chunk != NOT_GIVEN;
    return 2 * run > longest ? 1 : 4;
}

/* Sideways steps are as likely as they need to be to use the length up by the last row. */
static void offer_chunks(Trek *trek)
{
    const Plan *plan = trek->plan;
    const Rows *rows = trek->context;
    Point head = plan_head(plan), chunk = chunk_of(plan, head);
    int32_t row = row_of(rows, chunk);
    int32_t to_go = trek_spare(trek) + point_manhattan(head, plan->hoard);
    int32_t chunks_a_row =
        2 * DROP_ODDS * to_go / ((plan->pitch.x + plan->pitch.y) * (row - rows->last + 1));
    int32_t sideways = int_clamp(EAGERNESS * (chunks_a_row - DROP_ODDS), 1, 100 * DROP_ODDS);
    for (int32_t turn = -1; turn <= 1; turn++) {
        Point step = direction_offset(direction_turn(plan_heading(plan), turn));
        Point to = chunk_middle(plan, point_add(chunk, step));
        int32_t next = row_of(rows, point_add(chunk, step));
        if (!rect_contains(rows->chunks, to) || next > row || next < rows->last)
            continue;
        int32_t odds = next < row ? DROP_ODDS : sideways;
        trek_offer(trek, to, odds * (turn == 0 ? momentum(plan, to) : 2));
    }
}

bool spelunky_route(Plan *plan, Rect chunks)
{
    int32_t longer = chunks.width / plan->pitch.x - chunks.height / plan->pitch.y;
    int32_t stretch = rng_below(&plan->rng, int_abs(longer) / 3 + 1);
    Rows rows = {.chunks = chunks,
                 .seaward = direction_offset(plan->seaward),

                 .rings = plan->brief->hoard == HOARD_CENTRE,
                 .middle = chunk_of(plan, (Point){plan->width / 2, plan->height / 2}),
                 .core = longer > 0 ? (Point){stretch, 0} : (Point){0, stretch}};
    rows.last = row_of(&rows, (Point){0, 0});
    if (row_of(&rows, chunk_of(plan, plan_head(plan))) < rows.last)
        return false;
    Trek trek = trek_begin(plan, &rows);
    return trek_run(&trek, &(Gait){offer_chunks, plan_line, 2});
}

static bool draw(Plan *plan)
{
    return spelunky_route(plan, plan->bounds);
}

const LaneStyleInfo spelunky_style = {
    .name = "spelunky",
    .takes_chunk = true,
    .uneven = true,
    .along = {.least = 100, .most = 160},
    .across = {.least = 100, .most = 130},
    .turn_cost = 40,
    .draw = draw,
};
