#include "screens/scene.h"

#include "battle/query.h"
#include "screens/hud.h"
#include "screens/panel.h"
#include "screens/tips.h"
#include "view/board.h"

enum { PANEL_OVER_MAP = 40 };

static Board framed_board(Viewer *viewer, Canvas *canvas)
{
    const Battle *battle = viewer_battle(viewer);
    Board board = board_new(canvas, viewer->settings.theme, &battle->map, battle->heights);
    board.isometric = viewer->options.isometric;
    Rect frame = board_area(canvas_rect(canvas));
    frame.width -= panel_columns(viewer);
    board_frame(&board, frame, viewer->cursor, &viewer->camera);
    return board;
}

/* The reach of the tower under the cursor, or of the one that could be built there. */
static bool find_reach(const Viewer *viewer, TowerFigures *reach)
{
    const Battle *battle = viewer_battle(viewer);
    const Tower *tower = battle_tower_at(battle, viewer->cursor);
    int32_t kind = viewer_chosen_tower(viewer);
    if (tower)
        *reach = tower->figures;
    else if (!viewer_is_spectator(viewer) && site_check(battle, kind, viewer->cursor, NULL))
        *reach = battle_figures(battle, kind, GRADE_FIRST, viewer->cursor);
    else
        return false;
    return !battle_is_over(battle);
}

static void draw_cursor(const Viewer *viewer, const Board *board, bool usable)
{
    const Battle *battle = viewer_battle(viewer);
    Point at = viewer->cursor;
    Tile tile = map_tile(&battle->map, at);
    bool cache = tile == TILE_CACHE && !battlefield_is_fogged(battle, at);
    bool piece = battle_tower_at(battle, at) || tile == TILE_HOARD || cache;
    board_cursor(board, at,
                 usable || cache || viewer_is_spectator(viewer) ? INK_CURSOR : INK_CURSOR_BAD,
                 piece);
}

static Rect draw_map(Viewer *viewer, Canvas *canvas, bool with_cursor, Point *cursor_cell)
{
    Board board = framed_board(viewer, canvas);
    TowerFigures reach;
    bool usable = find_reach(viewer, &reach);
    battlefield_draw(&board, viewer_battle(viewer),
                     &(BattlefieldExtras){viewer->options.overlay, &viewer->sparks,
                                          .reach = {usable ? &reach : NULL, viewer->cursor}});
    if (with_cursor)
        draw_cursor(viewer, &board, usable);
    Rect frame = board.frame;
    if (frame.width < canvas->width)
        panel_draw(viewer, canvas,
                   (Rect){frame.width, frame.y, canvas->width - frame.width, frame.height});
    hud_draw(viewer, canvas, with_cursor);
    Rect cell = board_column(&board, viewer->cursor);
    if (cursor_cell)
        *cursor_cell = (Point){cell.x, cell.y};
    return frame;
}

Rect scene_draw_behind(Viewer *viewer, Canvas *canvas, Point *cursor_cell)
{
    return draw_map(viewer, canvas, !battle_is_over(viewer_battle(viewer)), cursor_cell);
}

/* It goes along the top of the map, or the bottom when the cursor is up there. */
static void draw_tip(const Viewer *viewer, Canvas *canvas, Rect map, Point cursor)
{
    Text tip = {0};
    tips_write(viewer, &tip);
    int32_t height = page_height(text_string(&tip), map.width);
    int32_t y = cursor.y <= map.y + height ? map.y + map.height - height : map.y;
    page_draw(canvas, viewer_look(viewer, canvas), (Rect){map.x, y, map.width, height},
              text_string(&tip), 0);
    text_free(&tip);
}

void scene_draw(void *state, Viewer *viewer, Canvas *canvas)
{
    (void)state;
    Point cursor;
    Rect map = draw_map(viewer, canvas, true, &cursor);
    if (!panel_covers_map(viewer)) {
        draw_tip(viewer, canvas, map, cursor);
        return;
    }
    int32_t x = cursor.x < map.width - PANEL_OVER_MAP ? map.width - PANEL_OVER_MAP : 0;
    panel_draw(viewer, canvas, (Rect){x, map.y, PANEL_OVER_MAP, map.height});
}

bool scene_pick(Viewer *viewer, Point cell, Point *tile)
{
    Canvas unseen = {.width = viewer->area.width, .height = viewer->area.height};
    Board board = framed_board(viewer, &unseen);
    return board_pick(&board, cell, tile);
}
