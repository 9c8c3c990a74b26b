#include "term/viewport.h"

enum { ROWS_ABOVE = 1, ROWS_BELOW = 2, FAR_STEP = 5 };

Rect viewport_frame(Rect screen)
{
    return (Rect){0, ROWS_ABOVE, screen.width, screen.height - ROWS_ABOVE - ROWS_BELOW};
}

Point viewport_move(const Map *map, Point cursor, int32_t move)
{
    Point step = direction_offset((Direction)(move % DIRECTIONS_STRAIGHT));
    int32_t tiles = move < DIRECTIONS_STRAIGHT ? 1 : FAR_STEP;
    return (Point){int_clamp(cursor.x + step.x * tiles, 0, map->width - 1),
                   int_clamp(cursor.y + step.y * tiles, 0, map->height - 1)};
}
