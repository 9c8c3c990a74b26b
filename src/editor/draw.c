#include "editor/draw.h"

#include "editor/bars.h"
#include "editor/pages.h"
#include "editor/questions.h"
#include "view/board.h"
#include "view/overlay.h"

enum { PANEL_WIDTH = 34, HELP_COLUMN_WIDTH = 38 };

static bool has_panel(const Editor *editor, const Canvas *canvas)
{
    return board_spare_columns(&editor->map, board_area(canvas_rect(canvas))) >= PANEL_WIDTH;
}

static Board place_board(Editor *editor, Canvas *canvas)
{
    Board board =
        board_new(canvas, editor->settings.theme, &editor->map, editor_analysis(editor)->heights);
    board.isometric = editor->isometric;
    Rect frame = board_area(canvas_rect(canvas));
    frame.width -= has_panel(editor, canvas) ? PANEL_WIDTH : 0;
    board_frame(&board, frame, editor->cursor, &editor->camera);
    return board;
}

static void light_brush(const void *context, Point at, TileView *view)
{
    const Editor *editor = context;
    if (editor->stroke != STROKE_BOX &&
        rect_contains(brush_rect(editor->brush, editor->cursor), at))
        view->light = LIGHT_REACH;
}

static void draw_map(Editor *editor, Canvas *canvas)
{
    const Analysis *analysis = editor_analysis(editor);
    Board board = place_board(editor, canvas);
    board_draw_terrain(&board, editor->mode == MODE_PAINT ? light_brush : NULL, editor);
    if (editor->overlay == SHOW_ROUTES)
        overlay_routes(&board, &analysis->routes);
    else if (editor->overlay == SHOW_FLOW)
        overlay_flow(&board, analysis->flow);
    for (int32_t i = 0; i < analysis->faults.count; i++) {
        Fault fault = analysis->faults.list[i];
        char pair[] = {tile_info[map_tile(&editor->map, fault.at)].glyph[0], '!'};
        if (fault_info[fault.kind].placed)
            board_put(&board, fault.at, pair, look_ink(board.look, INK_FAULT));
    }
    Tile under = map_tile(&editor->map, editor->cursor);
    if (editor->mode == MODE_PAINT)
        board_cursor(&board, editor->cursor, INK_CURSOR, under == TILE_HOARD || under == TILE_DOCK);
}

/* The page runs down as many columns as fit, and scrolls if that is too few. */
static void draw_page(Editor *editor, Canvas *canvas, Rect room, int32_t columns, const char *page)
{
    int32_t width = room.width / columns, height = page_height(page, width);
    int32_t rows = int_min(room.height, (height + columns - 1) / columns);
    editor->scroll = int_clamp(editor->scroll, 0, height - columns * rows);
    for (int32_t i = 0; i < columns; i++)
        page_draw(canvas, editor_look(editor, canvas),
                  (Rect){room.x + i * width, room.y, width, rows}, page, editor->scroll + i * rows);
}

static void draw_report(Editor *editor, Canvas *canvas)
{
    Rect frame = board_area(canvas_rect(canvas));
    frame.x = frame.width - PANEL_WIDTH;
    frame.width = PANEL_WIDTH;
    Text page = {0};
    pages_write_report(editor, &page);
    draw_page(editor, canvas, page_draw_box(canvas, editor_look(editor, canvas), frame, "Report"),
              1, page.bytes);
    text_free(&page);
}

static void draw_help(Editor *editor, Canvas *canvas)
{
    Rect room =
        page_draw_box(canvas, editor_look(editor, canvas), board_area(canvas_rect(canvas)), "Keys");
    Text page = {0};
    pages_write_help(editor, &page);
    draw_page(editor, canvas, room, int_clamp(room.width / HELP_COLUMN_WIDTH, 1, 2), page.bytes);
    text_free(&page);
}

static void draw_menu(const Editor *editor, Canvas *canvas)
{
    Menu menu = question_menu(editor);
    menu_draw(&menu, canvas, editor_look(editor, canvas), menu_frame(&menu, canvas_rect(canvas)));
    menu_free(&menu);
}

void draw_editor(Editor *editor, Canvas *canvas)
{
    editor->screen =
        (Canvas){.width = canvas->width, .height = canvas->height, .tier = canvas->tier};
    draw_map(editor, canvas);
    if (editor->mode == MODE_HELP)
        draw_help(editor, canvas);
    else if (editor->mode == MODE_REPORT || has_panel(editor, canvas))
        draw_report(editor, canvas);
    bars_draw(editor, canvas);
    if (editor->mode == MODE_CLEAR || editor->mode == MODE_QUIT)
        draw_menu(editor, canvas);
}

bool draw_pick_tile(Editor *editor, Point cell, Point *tile)
{
    Board board = place_board(editor, &editor->screen);
    return board_pick(&board, cell, tile);
}
