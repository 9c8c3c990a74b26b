/*
 * The route that Spelunky's levels are built round: along a row of chunks, or down to the next, and
 * never back up. For a hoard in the centre, the rows are rings round it.
 */
#include "gen/lanes/spelunky.h"

#include "gen/chunks.h"
#include "gen/lanes/style.h"
#include "gen/legs.h"

enum { STRAIGHT_MAX = 7 }; /* in spacings */
/* Coasts force many drops to the next row, so sideways steps are favoured to make up for them. */
enum { DROP_ODDS = 10, SIDEWAYS_BIAS = 4 };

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

/* The odds of going straight on, which fall with length: a long straight is dull to defend. */
static int32_t momentum(const Layout *layout, Point to)
{
    int32_t longest = STRAIGHT_MAX * layout->spacing;
    int32_t run = layout->nodes[layout->count - 1].run + point_manhattan(layout_head(layout), to);
    if (run > longest)
        return !layout->strict || layout->spec->chunk != NOT_GIVEN;
    return 2 * run > longest ? 1 : 4;
}

/* Sideways steps are as likely as they need to be to use the length up by the last row. */
static void offer_chunks(LegSearch *search)
{
    const Layout *layout = search->layout;
    const Rows *rows = search->context;
    Point head = layout_head(layout), chunk = chunk_of(layout, head);
    int32_t row = row_of(rows, chunk);
    int32_t to_go = legs_slack(search) + point_manhattan(head, layout->hoard);
    int32_t chunks_a_row = 2 * DROP_ODDS * to_go /
                           ((layout->chunk_size.x + layout->chunk_size.y) * (row - rows->last + 1));
    int32_t sideways = int_clamp(SIDEWAYS_BIAS * (chunks_a_row - DROP_ODDS), 1, 100 * DROP_ODDS);
    for (int32_t turn = -1; turn <= 1; turn++) {
        Point step = direction_offset(direction_turn(layout_heading(layout), turn));
        Point to = chunk_middle(layout, point_add(chunk, step));
        int32_t next = row_of(rows, point_add(chunk, step));
        if (!rect_contains(rows->chunks, to) || next > row || next < rows->last)
            continue;
        int32_t odds = next < row ? DROP_ODDS : sideways;
        legs_offer(search, to, odds * (turn == 0 ? momentum(layout, to) : 2));
    }
}

bool spelunky_route(Layout *layout, Rect chunks)
{
    int32_t longer = chunks.width / layout->chunk_size.x - chunks.height / layout->chunk_size.y;
    int32_t stretch = rng_below(&layout->rng, int_abs(longer) / 3 + 1);
    Rows rows = {.chunks = chunks,
                 .seaward = direction_offset(layout->seaward),

                 .rings = layout->spec->hoard == HOARD_CENTRE,
                 .middle = chunk_of(layout, (Point){layout->width / 2, layout->height / 2}),
                 .core = longer > 0 ? (Point){stretch, 0} : (Point){0, stretch}};
    rows.last = row_of(&rows, (Point){0, 0});
    if (row_of(&rows, chunk_of(layout, layout_head(layout))) < rows.last)
        return false;
    LegSearch search = legs_begin(layout, &rows);
    return legs_run(&search, &(LegRules){offer_chunks, layout_line, 2});
}

static bool draw(Layout *layout)
{
    return spelunky_route(layout, layout->bounds);
}

const LaneStyleInfo spelunky_style = {
    .takes_chunk = true,
    .uneven = true,
    .along = {.least = 100, .most = 160},
    .across = {.least = 100, .most = 130},
    .turn_cost = 40,
    .draw = draw,
};
