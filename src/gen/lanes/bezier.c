/* Cubic curves from point to point, each setting out the way that the last one arrived. */
#include "gen/lanes/styles.h"
#include "gen/lanes/trek.h"

/* Control points are finer than a node. */
enum { FINE = 64 };

static int32_t curve_size(const Plan *plan)
{
    return int_max(plan->pitch.x, plan->pitch.y);
}

/* The way that the lane has been going lately. */
static Point tangent_of(const Plan *plan)
{
    int32_t back = int_max(plan->count - 2 - curve_size(plan) / 3, plan_lane(plan)->first);
    return point_sub(plan_head(plan), plan->nodes[back].at);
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
static bool draw_curve(Plan *plan, Point to)
{
    Point head = plan_head(plan), chord = point_sub(to, head), end = point_times(chord, FINE);
    int64_t square = point_distance_squared(to, head);
    Point out = with_length(tangent_of(plan), int_sqrt(square * FINE * FINE) * 9 / 20);
    int64_t along = (int64_t)out.x * chord.x + (int64_t)out.y * chord.y;
    Point in = {end.x + out.x - (int32_t)(2 * along * chord.x / square),
                end.y + out.y - (int32_t)(2 * along * chord.y / square)};
    int32_t count = plan->count, steps = int_clamp(int_sqrt(square) * 2 / 3, 1, 64);
    for (int32_t step = 1; step <= steps; step++) {
        Point way = {cubic(out.x, in.x, end.x, step, steps),
                     cubic(out.y, in.y, end.y, step, steps)};
        if (!plan_line(plan, point_add(head, way))) {
            plan_rewind(plan, count);
            return false;
        }
    }
    return true;
}

/* A point behind the head would need a hairpin, and one dead ahead would make no curve. */
static void offer_points(Trek *trek)
{
    const Plan *plan = trek->plan;
    Point tangent = with_length(tangent_of(plan), FINE);
    trek_offer_around(trek, curve_size(plan));
    for (int32_t i = 0; i < trek->offer_count; i++) {
        Point way = with_length(point_sub(trek->offers[i], plan_head(plan)), FINE);
        int32_t cosine = 100 * point_dot(way, tangent) / (FINE * FINE);
        if (cosine < 0)
            trek->odds[i] = 0;
        else if (cosine < 90)
            trek->odds[i] *= 8;
    }
}

static bool draw(Plan *plan)
{
    Trek trek = trek_begin(plan, NULL);
    return trek_run(&trek, &(Gait){offer_points, draw_curve, 20});
}

const LaneStyleInfo bezier_style = {
    .name = "bezier",
    .takes_chunk = true,
    .along = {.least = 240, .most = 300},
    .across = {.least = 100, .most = 100},
    .turn_cost = 0,
    .draw = draw,
};
