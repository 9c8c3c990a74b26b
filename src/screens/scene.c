#include "screens/scene.h"

#include <stdio.h>

#include "battle/query.h"
#include "screens/banners.h"
#include "screens/hud.h"
#include "screens/panel.h"
#include "screens/tools.h"
#include "view/fates.h"
#include "view/words_island.h"

enum { PANEL_OVER_MAP = 40 };

static Board framed_board(Viewer *viewer, const Battle *battle, Canvas *canvas)
{
    Board board = board_new(canvas, viewer->settings.theme, &battle->map, battle->heights);
    board.isometric = viewer->options.isometric;
    Rect frame = board_area(canvas_rect(canvas));
    frame.width -= panel_columns(viewer);
    board_frame(&board, frame, viewer->cursor, &viewer->camera);
    return board;
}

/* The reach of the tower under the cursor, or of the one that could be built there. */
static bool find_reach(const Viewer *viewer, const Battle *battle, TowerFigures *reach)
{
    const Tower *tower = battle_tower_at(battle, viewer->cursor);
    int32_t kind = viewer_chosen_tower(viewer);
    if (tower)
        *reach = tower->figures;
    else if (!viewer_is_spectator(viewer) && tools_build(viewer) &&
             site_check(battle, kind, viewer->cursor, NULL))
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
    Order order = tools_order(viewer);
    bool good = tools_build(viewer) ? usable || cache || viewer_is_spectator(viewer)
                                    : order_check(battle, &order, NULL);
    board_cursor(board, at, good ? INK_CURSOR : INK_CURSOR_BAD, piece || order.verb == VERB_FIRE);
}

/* An order that changes who walks where is shown as if it had been given. False for any other. */
static bool make_preview(const Viewer *viewer, Battle *preview)
{
    Order order;
    if (!viewer_intent(viewer, &order))
        return false;
    if (!verb_has(order.verb, VERB_SPENDS_SPADE) && order.verb != VERB_DARE &&
        !(order.verb == VERB_BUILD && order.tower == TOWER_BARRICADE))
        return false;
    battle_copy(preview, viewer_battle(viewer));
    return order_apply(preview, &order, NULL, NULL);
}

/* A tower with no room beside it shows the number in its own place. */
static void caption_shares(Captions *captions, const Battle *battle)
{
    const Board *board = captions->board;
    for (int32_t i = 0; i < battle->towers.count; i++) {
        const Tower *tower = &battle->towers.items[i];
        int32_t percent = tower_share_of_wave(battle, tower);
        char share[16];
        snprintf(share, sizeof share, "%d%%", percent);
        if (percent == 0 || captions_put(captions, tower->at, 1, share, INK_GOLD))
            continue;
        snprintf(share, sizeof share, "%d%%", int_min(percent, 99));
        board_put(board, tower->at, share, look_ink(board->look, INK_GOLD));
    }
}

static void draw_words(const Viewer *viewer, const Board *board, const Battle *shown,
                       const Forecast *forecast, bool with_cursor)
{
    Captions captions = captions_new(board, shown);
    captions_keep(&captions, viewer->cursor);
    if (viewer->notice == NOTICE_SHARES && shown->phase == PHASE_BUILD)
        caption_shares(&captions, shown);
    if (forecast)
        fates_caption(&captions, shown, forecast);
    banners_draw(viewer, &captions, with_cursor);
    captions_free(&captions);
}

static Rect draw_map(Viewer *viewer, Canvas *canvas, bool with_cursor, Point *cursor_cell)
{
    const Battle *battle = viewer_battle(viewer);
    Battle preview = {0};
    bool previews = make_preview(viewer, &preview);
    const Battle *shown = previews ? &preview : battle;
    const Forecast *forecast =
        previews ? viewer_intent_forecast(viewer) : match_forecast(viewer->match);
    Board board = framed_board(viewer, shown, canvas);
    TowerFigures reach;
    Order tool = tools_order(viewer);
    bool usable = find_reach(viewer, shown, &reach);
    /* With nothing built, the forecast would only paint the whole lane red. */
    bool marked = battle->phase == PHASE_BUILD && battle->towers.count > 0 &&
                  viewer->options.overlay == OVERLAY_TRAILS;
    BattlefieldExtras extras = {
        .overlay = viewer->options.overlay,
        .sparks = &viewer->sparks,
        .reach = {usable ? &reach : NULL, viewer->cursor},
        .aimed = tool.verb == VERB_FIRE && order_check(battle, &tool, NULL) ? &tool : NULL,
        .before = previews ? battle : NULL,
        .forecast = marked ? forecast : NULL,
    };
    battlefield_draw(&board, shown, &extras);
    draw_words(viewer, &board, shown, extras.forecast, with_cursor);
    if (with_cursor)
        draw_cursor(viewer, &board, usable);
    Rect frame = board.frame, cell = board_column(&board, viewer->cursor);
    battle_free(&preview);
    if (frame.width < canvas->width)
        panel_draw(viewer, canvas,
                   (Rect){frame.width, frame.y, canvas->width - frame.width, frame.height});
    hud_draw(viewer, canvas);
    if (cursor_cell)
        *cursor_cell = (Point){cell.x, cell.y};
    return frame;
}

Rect scene_draw_behind(Viewer *viewer, Canvas *canvas, Point *cursor_cell)
{
    return draw_map(viewer, canvas, !battle_is_over(viewer_battle(viewer)), cursor_cell);
}

void scene_draw(void *state, Viewer *viewer, Canvas *canvas)
{
    (void)state;
    Point cursor;
    Rect map = draw_map(viewer, canvas, true, &cursor);
    if (!panel_covers_map(viewer))
        return;
    int32_t x = cursor.x < map.width - PANEL_OVER_MAP ? map.width - PANEL_OVER_MAP : 0;
    panel_draw(viewer, canvas, (Rect){x, map.y, PANEL_OVER_MAP, map.height});
}

bool scene_pick(Viewer *viewer, Point cell, Point *tile)
{
    Canvas unseen = {.width = viewer->area.width, .height = viewer->area.height};
    Board board = framed_board(viewer, viewer_battle(viewer), &unseen);
    return board_pick(&board, cell, tile);
}
