#include "base/grid.h"

/* Halves round away from zero, so that a line and its mirror image match. */
static int32_t share_of(int32_t span, int32_t step, int32_t steps)
{
    return (2 * span * step + int_sign(span) * steps) / (2 * steps);
}

Point line_point(Point from, Point to, int32_t step)
{
    int32_t steps = point_chebyshev(from, to);
    if (steps == 0)
        return from;
    return (Point){from.x + share_of(to.x - from.x, step, steps),
                   from.y + share_of(to.y - from.y, step, steps)};
}
