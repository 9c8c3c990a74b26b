/* Cubic curves from point to point, each starting in the direction in which the last one ended. */
#include "gen/lanes/style.h"
#include "gen/legs.h"

/* Control points are measured in this many parts of a node. */
enum { FINE = 64 };

static int32_t curve_size(const Layout *layout)
{
    return int_max(layout->chunk_size.x, layout->chunk_size.y);
}

/* The direction of the lane's last few steps. */
static Point tangent_of(const Layout *layout)
{
    int32_t back = int_max(layout->count - 2 - curve_size(layout) / 3, layout_lane(layout)->first);
    return point_sub(layout_head(layout), layout->nodes[back].at);
}

static Point with_length(Point way, int32_t length)
{
    int32_t now = int_max(int_sqrt(point_distance_squared(way, (Point){0, 0}) * FINE * FINE), 1);
    return (Point){int_scale(way.x * FINE, length, now), int_scale(way.y * FINE, length, now)};
}

static int32_t cubic(int32_t out, int32_t in, int32_t end, int64_t step, int64_t steps)
{
    int64_t rest = steps - step;
    int64_t fine = (3 * rest * step * (rest * out + step * in) + step * step * step * end) /
                   (steps * steps * steps);
    return (int32_t)((fine + (fine < 0 ? -FINE : FINE) / 2) / FINE);
}

/* The second handle mirrors the first about the middle of the chord, which gives an even arc. */
static bool draw_curve(Layout *layout, Point to)
{
    Point head = layout_head(layout), chord = point_sub(to, head), end = point_times(chord, FINE);
    int64_t square = point_distance_squared(to, head);
    Point out = with_length(tangent_of(layout), int_sqrt(square * FINE * FINE) * 9 / 20);
    int64_t along = (int64_t)out.x * chord.x + (int64_t)out.y * chord.y;
    Point in = {end.x + out.x - (int32_t)(2 * along * chord.x / square),
                end.y + out.y - (int32_t)(2 * along * chord.y / square)};
    int32_t count = layout->count, steps = int_clamp(int_sqrt(square) * 2 / 3, 1, 64);
    for (int32_t step = 1; step <= steps; step++) {
        Point way = {cubic(out.x, in.x, end.x, step, steps),
                     cubic(out.y, in.y, end.y, step, steps)};
        if (!layout_line(layout, point_add(head, way))) {
            layout_rewind(layout, count);
            return false;
        }
    }
    return true;
}

/* A point behind the head would need a hairpin, and one dead ahead would make no curve. */
static void offer_points(LegSearch *search)
{
    const Layout *layout = search->layout;
    Point tangent = with_length(tangent_of(layout), FINE);
    legs_offer_around(search, curve_size(layout));
    for (int32_t i = 0; i < search->offer_count; i++) {
        Point way = with_length(point_sub(search->offers[i], layout_head(layout)), FINE);
        int32_t cosine = 100 * point_dot(way, tangent) / (FINE * FINE);
        if (cosine < 0)
            search->odds[i] = 0;
        else if (cosine < 90)
            search->odds[i] *= 8;
    }
}

static bool draw(Layout *layout)
{
    LegSearch search = legs_begin(layout, NULL);
    return legs_run(&search, &(LegRules){offer_points, draw_curve, 20});
}

const LaneStyleInfo bezier_style = {
    .takes_chunk = true,
    .along = {.least = 240, .most = 300},
    .across = {.least = 100, .most = 100},
    .turn_cost = 0,
    .draw = draw,
};
