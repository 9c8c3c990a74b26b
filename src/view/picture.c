#include "view/picture.h"

#include "base/mem.h"
#include "map/heights.h"
#include "view/overlay.h"

enum { STRIP_ROWS = 64 };

/* The part of the isometric picture that has land in it; the rest is the corners of a diamond. */
static Rect land_bounds(const Board *board)
{
    Point first = board_extent(board), last = {0, 0};
    for (int32_t index = 0; index < (int32_t)map_area(board->map); index++) {
        if (board->map->tiles[index] == TILE_SEA)
            continue;
        Rect column = board_column(board, map_point(board->map, index));
        first = (Point){int_min(first.x, column.x), int_min(first.y, column.y)};
        last = (Point){int_max(last.x, column.x + column.width),
                       int_max(last.y, column.y + column.height)};
    }
    return (Rect){first.x, first.y, int_max(last.x - first.x, 0), int_max(last.y - first.y, 0)};
}

static bool print_strips(Board board, const Routes *routes, const Flow *flow, PictureSink *sink,
                         void *context)
{
    Point extent = board_extent(&board);
    Rect shown = board.isometric ? land_bounds(&board) : (Rect){0, 0, extent.x, extent.y};
    Text lines = {0};
    bool wanted = true;
    for (int32_t top = 0; wanted && top < shown.height; top += STRIP_ROWS) {
        Canvas strip =
            canvas_new(shown.width, int_min(STRIP_ROWS, shown.height - top), board.look.tier);
        board.canvas = &strip;
        board.frame = canvas_rect(&strip);
        board.scroll = (Point){shown.x, shown.y + top};
        board_draw_terrain(&board, NULL, NULL);
        if (flow)
            overlay_flow(&board, flow);
        else
            overlay_routes(&board, routes);
        text_truncate(&lines, 0);
        canvas_print(&strip, &lines);
        canvas_free(&strip);
        wanted = sink(context, &lines);
    }
    text_free(&lines);
    return wanted;
}

bool picture_print(const Map *map, PictureView view, Look look, PictureSink *sink, void *context)
{
    /* Heights are slow to derive on a huge map, and show only as colour or as columns. */
    bool flat = look.tier == COLORS_NONE && view != PICTURE_ISO;
    uint8_t *heights = flat ? mem_zeroed(map_area(map), 1) : heights_derive(map);
    Board board = board_new(&(Canvas){.tier = look.tier}, look.theme, map, heights);
    board.isometric = view == PICTURE_ISO;
    Routes routes = view == PICTURE_ROUTES ? routes_find(map) : (Routes){0};
    Flow *flow = view == PICTURE_FLOW ? flow_to_hoard(map, TIDE_HIGH) : NULL;
    bool whole = print_strips(board, &routes, flow, sink, context);
    flow_free(flow);
    routes_free(&routes);
    free(heights);
    return whole;
}

const char *picture_legend(PictureView view)
{
    static const char *const legends[] = {
        [PICTURE_MAP] = "",
        [PICTURE_FLOW] = "Flow to the hoard:  ^ > v <  /' \\. ./ '\\  (doubled on a lane)\n",
        [PICTURE_ROUTES] = "Routes: an arrow and the route's letter; A shows where they share.\n",
        [PICTURE_ISO] = "Isometric: north is up and to the right; || is the side of a column.\n",
    };
    return legends[view];
}
