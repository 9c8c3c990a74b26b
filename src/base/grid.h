/* Points and directions on a grid, from the top left with y downward. */
#ifndef SKERRY_BASE_GRID_H
#define SKERRY_BASE_GRID_H

#include <stdbool.h>

#include "base/arith.h"

typedef struct {
    int32_t x, y;
} Point;

typedef struct {
    int32_t x, y, width, height;
} Rect;

/* The straight ones come first, clockwise, so that a loop can stop at DIRECTIONS_STRAIGHT. */
typedef enum {
    NORTH,
    EAST,
    SOUTH,
    WEST,
    NORTH_EAST,
    SOUTH_EAST,
    SOUTH_WEST,
    NORTH_WEST,
    NOWHERE,
} Direction;

enum { DIRECTIONS_STRAIGHT = 4, DIRECTIONS = 8 };

static inline Point direction_offset(Direction direction)
{
    static const Point offsets[] = {{0, -1}, {1, 0},  {0, 1},   {-1, 0}, {1, -1},
                                    {1, 1},  {-1, 1}, {-1, -1}, {0, 0}};
    return offsets[direction];
}

/* A straight direction, turned clockwise by some right angles. */
static inline Direction direction_turn(Direction direction, int32_t quarters)
{
    return (Direction)(((uint32_t)direction + (uint32_t)quarters) % DIRECTIONS_STRAIGHT);
}

static inline Point point_add(Point a, Point b)
{
    return (Point){a.x + b.x, a.y + b.y};
}

static inline Point point_sub(Point a, Point b)
{
    return (Point){a.x - b.x, a.y - b.y};
}

static inline Point point_times(Point a, int32_t factor)
{
    return (Point){a.x * factor, a.y * factor};
}

static inline int32_t point_dot(Point a, Point b)
{
    return a.x * b.x + a.y * b.y;
}

static inline Point point_step(Point at, Direction direction)
{
    return point_add(at, direction_offset(direction));
}

static inline Point point_stride(Point at, Direction direction, int32_t steps)
{
    return point_add(at, point_times(direction_offset(direction), steps));
}

static inline bool point_equal(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

/* Steps between two points for a walker who cannot take diagonals. */
static inline int32_t point_manhattan(Point a, Point b)
{
    return int_abs(a.x - b.x) + int_abs(a.y - b.y);
}

/* Steps between two points for a walker who can. */
static inline int32_t point_chebyshev(Point a, Point b)
{
    return int_max(int_abs(a.x - b.x), int_abs(a.y - b.y));
}

static inline int64_t point_distance_squared(Point a, Point b)
{
    int64_t dx = a.x - b.x, dy = a.y - b.y;
    return dx * dx + dy * dy;
}

static inline bool rect_contains(Rect rect, Point at)
{
    return at.x >= rect.x && at.x < rect.x + rect.width && at.y >= rect.y &&
           at.y < rect.y + rect.height;
}

/* The square of tiles within `radius` steps, diagonals included. */
static inline Rect rect_around(Point centre, int32_t radius)
{
    return (Rect){centre.x - radius, centre.y - radius, 2 * radius + 1, 2 * radius + 1};
}

/* The next point of a rectangle in reading order; after the last, one that is outside it. */
static inline Point rect_next(Rect rect, Point at)
{
    return at.x + 1 < rect.x + rect.width ? (Point){at.x + 1, at.y} : (Point){rect.x, at.y + 1};
}

/* `rect` is evaluated at every step. */
#define FOR_EACH_POINT(at, rect)                                                                   \
    for (Point at = {(rect).x, (rect).y}; rect_contains(rect, at); (at) = rect_next(rect, at))

/* Its width or height is 0 if they do not meet. */
static inline Rect rect_overlap(Rect a, Rect b)
{
    int32_t x = int_max(a.x, b.x), y = int_max(a.y, b.y);
    return (Rect){x, y, int_max(int_min(a.x + a.width, b.x + b.width) - x, 0),
                  int_max(int_min(a.y + a.height, b.y + b.height) - y, 0)};
}

/* The point `step` steps along the straight line, which has point_chebyshev(from, to) of them. */
Point line_point(Point from, Point to, int32_t step);

#endif
