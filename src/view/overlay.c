#include "view/overlay.h"

static const char *const arrows[DIRECTIONS] = {
    [NORTH] = "^ ",      [EAST] = "> ",        [SOUTH] = "v ",      [WEST] = "< ",
    [NORTH_EAST] = "/'", [SOUTH_EAST] = "\\.", [SOUTH_WEST] = "./", [NORTH_WEST] = "'\\",
};

char overlay_route_mark(int32_t route)
{
    return (char)('A' + route % 26);
}

Ink overlay_route_ink(int32_t route)
{
    return (Ink)(INK_ROUTE + route % ROUTE_INKS);
}

char overlay_heading(Point from, Point to)
{
    if (to.x != from.x)
        return arrows[to.x > from.x ? EAST : WEST][0];
    return arrows[to.y > from.y ? SOUTH : NORTH][0];
}

static void put_step(const Board *board, Point from, Point to, char mark, Ink ink)
{
    char pair[2] = {overlay_heading(from, to), mark};
    if (map_tile(board->map, from) != TILE_DOCK)
        board_put(board, from, pair, look_ink(board->look, ink));
}

void overlay_step(const Board *board, Point from, Point to, char mark, Ink ink)
{
    Point corner = {to.x, from.y};
    if (map_tile(board->map, corner) != TILE_LANE)
        corner = (Point){from.x, to.y};
    if (from.x != to.x && from.y != to.y && map_tile(board->map, corner) == TILE_LANE) {
        put_step(board, from, corner, mark, ink);
        from = corner;
    }
    put_step(board, from, to, mark, ink);
}

void overlay_routes(const Board *board, const Routes *routes)
{
    Rect visible = board_visible(board);
    Rect near = {visible.x - 1, visible.y - 1, visible.width + 2, visible.height + 2};
    for (int32_t index = routes->route_count - 1; index >= 0; index--) {
        const Route *route = &routes->routes[index];
        for (int32_t i = 0; i + 1 < route->length; i++)
            if (rect_contains(near, route->tiles[i]))
                overlay_step(board, route->tiles[i], route->tiles[i + 1], overlay_route_mark(index),
                             overlay_route_ink(index));
    }
}

void overlay_arrow(const Board *board, Point at, Direction direction)
{
    Tile tile = map_tile(board->map, at);
    if (direction == NOWHERE || tile == TILE_DOCK)
        return;
    /* A doubled arrow keeps the lane in view where there is no colour. */
    const char *arrow = arrows[direction];
    char doubled[2] = {arrow[0], arrow[direction <= WEST ? 0 : 1]};
    board_write(board, at, tile_is_lane(tile) ? doubled : arrow);
}

void overlay_flow(const Board *board, const Flow *flow)
{
    Rect tiles = board_visible(board);
    FOR_EACH_POINT(at, tiles)
        overlay_arrow(board, at, flow_direction(flow, at));
}
