#include "screens/scene.h"

#include "battle/query.h"
#include "screens/hud.h"
#include "term/viewport.h"

enum { PANEL_LEAST = 28, PANEL_OVER_MAP = 40, PANEL_MOST = 48 };

/* The columns that the panel could have beside the map: none on a narrow terminal. */
static int32_t room_for_panel(const Play *play)
{
    int32_t spare = board_spare_columns(&play_battle(play)->map, viewport_frame(play->screen));
    return spare >= PANEL_LEAST ? int_min(spare, PANEL_MOST) : 0;
}

bool panel_covers_map(const Play *play)
{
    return play->stance.panel && room_for_panel(play) == 0;
}

bool panel_is_shown(const Play *play)
{
    return room_for_panel(play) > 0 ? !play->stance.panel : play->stance.panel;
}

static Board framed_board(Play *play, Canvas *canvas)
{
    const Battle *battle = play_battle(play);
    Board board = board_new(canvas, play->settings.theme, &battle->map, battle->heights);
    board.isometric = play->stance.isometric;
    Rect frame = viewport_frame(canvas_rect(canvas));
    frame.width -= play->stance.panel ? 0 : room_for_panel(play);
    board_frame(&board, frame, play->stance.cursor, &play->camera);
    return board;
}

/* The reach of the tower under the cursor, or of the one that could be built there. */
static bool find_reach(const Play *play, TowerFigures *reach)
{
    const Battle *battle = play_battle(play);
    const Tower *tower = battle_tower_at(battle, play->stance.cursor);
    int32_t kind = play_chosen_tower(play);
    if (tower)
        *reach = tower->figures;
    else if (!play_is_spectator(play) && site_check(battle, kind, play->stance.cursor, NULL))
        *reach = battle_figures(battle, kind, GRADE_FIRST, play->stance.cursor);
    else
        return false;
    return !battle_is_over(battle);
}

static void draw_cursor(const Play *play, const Board *board, bool usable)
{
    const Battle *battle = play_battle(play);
    Point at = play->stance.cursor;
    Tile tile = map_tile(&battle->map, at);
    bool cache = tile == TILE_CACHE && !field_is_fogged(battle, at);
    bool piece = battle_tower_at(battle, at) || tile == TILE_HOARD || cache;
    board_cursor(board, at,
                 usable || cache || play_is_spectator(play) ? INK_CURSOR : INK_CURSOR_BAD, piece);
}

static Board draw_map(Play *play, Canvas *canvas)
{
    Board board = framed_board(play, canvas);
    TowerFigures reach;
    bool usable = find_reach(play, &reach);
    field_draw(&board, play_battle(play),
               &(FieldExtras){(Overlay)play->stance.overlay, &play->sparks, usable ? &reach : NULL,
                              play->stance.cursor});
    if (!battle_is_over(play_battle(play)) || play->gazing)
        draw_cursor(play, &board, usable);
    Rect frame = board.frame;
    if (frame.width < canvas->width)
        panel_draw(play, canvas,
                   (Rect){frame.width, frame.y, canvas->width - frame.width, frame.height});
    hud_draw_status(play, canvas);
    hud_draw_bars(play, canvas);
    return board;
}

Rect scene_draw_backdrop(Play *play, Canvas *canvas, Point *cursor_cell)
{
    Board board = draw_map(play, canvas);
    Rect cell = board_column(&board, play->stance.cursor);
    if (cursor_cell)
        *cursor_cell = (Point){cell.x, cell.y};
    return board.frame;
}

/* Along the top of the map, or the bottom when the cursor is up there. */
static void draw_prompt(const Play *play, Canvas *canvas, Rect map, Point cursor)
{
    Text prompt = {0};
    prompt_write(play, &prompt);
    int32_t height = page_height(text_string(&prompt), map.width);
    int32_t y = cursor.y <= map.y + height ? map.y + map.height - height : map.y;
    page_draw(canvas, play_look(play, canvas), (Rect){map.x, y, map.width, height},
              text_string(&prompt), 0);
    text_free(&prompt);
}

void scene_draw(Play *play, Canvas *canvas)
{
    Point cursor;
    Rect map = scene_draw_backdrop(play, canvas, &cursor);
    if (!panel_covers_map(play)) {
        draw_prompt(play, canvas, map, cursor);
        return;
    }
    int32_t x = cursor.x < map.width - PANEL_OVER_MAP ? map.width - PANEL_OVER_MAP : 0;
    panel_draw(play, canvas, (Rect){x, map.y, PANEL_OVER_MAP, map.height});
}

bool scene_pick(Play *play, Point cell, Point *tile)
{
    Canvas unseen = {.width = play->screen.width, .height = play->screen.height};
    Board board = framed_board(play, &unseen);
    return board_pick(&board, cell, tile);
}
