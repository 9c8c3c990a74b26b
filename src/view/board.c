#include "view/board.h"

#include <string.h>

/* Tiles between the focus and the frame's edge before the camera moves. */
enum { SCROLL_MARGIN = 2 };
enum { COLUMNS_KEPT = 80 };
enum { ISO_WIDTH = 4, RISE_MAX = HEIGHT_MAX - 1 };

Board board_new(Canvas *canvas, Theme theme, const Map *map, const uint8_t *heights)
{
    return (Board){.canvas = canvas,
                   .frame = canvas_rect(canvas),
                   .look = {theme, canvas->tier},
                   .map = map,
                   .heights = heights,
                   .biome = biome_of(map),
                   .zoom = 1};
}

static int32_t height_at(const Board *board, Point at)
{
    return map_contains(board->map, at) ? board->heights[map_index(board->map, at)] : 0;
}

/* A tile's height in rows, in the isometric view. A lane is lifted, or its banks would hide it. */
static int32_t rise_at(const Board *board, Point at)
{
    if (!board->isometric)
        return 0;
    int32_t rise = height_at(board, at) - 1;
    Tile tile = map_tile(board->map, at);
    if (tile == TILE_LANE || tile == TILE_HOARD)
        rise = int_min(rise + 1, int_max(height_at(board, point_step(at, SOUTH_EAST)) - 1, rise));
    return int_max(rise, 0);
}

static Point tile_size(const Board *board)
{
    return board->isometric ? (Point){ISO_WIDTH, 1} : (Point){2 * board->zoom, board->zoom};
}

/*
 * The top left of a tile in the whole picture, at sea level. Each isometric row is one diagonal,
 * laid like a course of bricks over the next, so the tiles cover the picture with no gaps.
 */
static Point project(const Board *board, Point at)
{
    if (board->isometric)
        return (Point){(at.x - at.y + board->map->height - 1) * ISO_WIDTH / 2,
                       at.x + at.y + RISE_MAX};
    return (Point){at.x * tile_size(board).x, at.y * tile_size(board).y};
}

/* The cells of the canvas that show the top of a tile. */
static Rect face_of(const Board *board, Point at)
{
    Point corner = point_sub(project(board, at), board->scroll), size = tile_size(board);
    return (Rect){board->frame.x + corner.x, board->frame.y + corner.y - rise_at(board, at), size.x,
                  size.y};
}

Rect board_column(const Board *board, Point tile)
{
    Rect column = face_of(board, tile);
    column.height += rise_at(board, tile);
    return column;
}

Point board_extent(const Board *board)
{
    Point last = {board->map->width - 1, board->map->height - 1};
    return (Point){project(board, (Point){last.x, 0}).x + tile_size(board).x,
                   project(board, last).y + tile_size(board).y};
}

/* The camera recentres in one jump, because every move of it repaints the screen. */
static int32_t follow(int32_t scroll, int32_t focus, int32_t tile, int32_t room, int32_t extent)
{
    if (extent <= room)
        return (extent - room) / 2;
    int32_t margin = int_min(SCROLL_MARGIN * tile, (room - tile) / 2);
    if (focus < scroll + margin || focus + tile > scroll + room - margin)
        scroll = focus - room / 2;
    return int_clamp(scroll, 0, extent - room);
}

static int32_t zoom_for(const Map *map, Rect frame)
{
    return frame.width >= 4 * map->width && frame.height >= 2 * map->height ? 2 : 1;
}

Rect board_area(Rect screen)
{
    enum { ROWS_ABOVE = 1, ROWS_BELOW = 2 };
    return (Rect){0, ROWS_ABOVE, screen.width, screen.height - ROWS_ABOVE - ROWS_BELOW};
}

int32_t board_spare_columns(const Map *map, Rect frame)
{
    return frame.width - int_max(zoom_for(map, frame) > 1 ? 4 * map->width : 0, COLUMNS_KEPT);
}

void board_frame(Board *board, Rect frame, Point focus, Point *scroll)
{
    board->frame = frame;
    board->zoom = zoom_for(board->map, frame);
    board->scroll = (Point){0, 0};
    Rect face = face_of(board, focus);
    Point extent = board_extent(board);
    scroll->x = follow(scroll->x, face.x - frame.x, face.width, frame.width, extent.x);
    scroll->y = follow(scroll->y, face.y - frame.y, face.height, frame.height, extent.y);
    board->scroll = *scroll;
}

static Rect clip_to_map(const Map *map, Point first, Point last)
{
    Point corner = {int_max(first.x, 0), int_max(first.y, 0)};
    return (Rect){corner.x, corner.y, int_min(last.x + 1, map->width) - corner.x,
                  int_min(last.y + 1, map->height) - corner.y};
}

/* The isometric diagonals in the frame: x counts x - y, and y counts x + y. */
static Rect visible_diagonals(const Board *board)
{
    return (Rect){board->scroll.x * 2 / ISO_WIDTH - board->map->height - 1,
                  board->scroll.y - RISE_MAX, board->frame.width * 2 / ISO_WIDTH + 4,
                  board->frame.height + RISE_MAX};
}

Rect board_visible(const Board *board)
{
    if (board->isometric) {
        Rect band = visible_diagonals(board);
        Point far = {band.x + band.width, band.y + band.height};
        return clip_to_map(board->map, (Point){(band.y + band.x) / 2, (band.y - far.x) / 2},
                           (Point){(far.y + far.x) / 2, (far.y - band.x) / 2});
    }
    Point tile = tile_size(board);
    Point end = point_add(board->scroll, (Point){board->frame.width, board->frame.height});
    return clip_to_map(board->map, (Point){board->scroll.x / tile.x, board->scroll.y / tile.y},
                       (Point){end.x / tile.x, end.y / tile.y});
}

static Cell *cell_in_frame(const Board *board, Point at)
{
    return rect_contains(board->frame, at) ? canvas_cell(board->canvas, at) : NULL;
}

static void tile_cells(const Board *board, Rect cells, const char *pair, Style style)
{
    for (int32_t y = 0; y < cells.height; y++) {
        for (int32_t x = 0; x < cells.width; x++) {
            Cell *cell = cell_in_frame(board, (Point){cells.x + x, cells.y + y});
            if (cell)
                *cell = (Cell){pair[x % 2], style};
        }
    }
}

/* One drawing of the terrain, with each style looked up once. */
typedef struct {
    const Board *board;
    TileFilter *filter;
    const void *context;
    Style styles[TILE_COUNT][LIGHT_COUNT];
} Painter;

static TileView view_of(const Painter *painter, Point at)
{
    const Board *board = painter->board;
    int32_t index = map_index(board->map, at);
    Tile tile = (Tile)board->map->tiles[index];
    TileView view = {tile, {tile_info[tile].glyph[0], board->map->marks[index]}, LIGHT_PLAIN};
    if (!board->isometric && tile_is_buildable(view.tile) &&
        height_at(board, point_step(at, NORTH_WEST)) > board->heights[index])
        view.light = LIGHT_SHADOW;
    if (painter->filter)
        painter->filter(painter->context, at, &view);
    return view;
}

static inline void draw_tile(const Painter *painter, Point at)
{
    const Board *board = painter->board;
    TileView view = view_of(painter, at);
    const Style *styles = painter->styles[view.tile];
    Rect face = face_of(board, at);
    tile_cells(board, face, view.pair, styles[view.light]);
    if (!board->isometric)
        return;
    Rect wall = {face.x, face.y + 1, face.width, rise_at(board, at)};
    /* A lane's side is drawn as more lane, so that it stays unbroken where it steps down. */
    if (view.tile == TILE_LANE)
        tile_cells(board, wall, view.pair, styles[view.light]);
    else
        tile_cells(board, wall, "||", styles[LIGHT_WALL]);
}

/* From the back to the front, so that near columns hide far ones. */
static void draw_columns(const Painter *painter)
{
    Rect band = visible_diagonals(painter->board);
    for (int32_t sum = band.y; sum < band.y + band.height; sum++) {
        for (int32_t across = band.x + ((band.x ^ sum) & 1); across < band.x + band.width;
             across += 2) {
            Point at = {(sum + across) / 2, (sum - across) / 2};
            if (map_contains(painter->board->map, at))
                draw_tile(painter, at);
        }
    }
}

void board_draw_terrain(const Board *board, TileFilter *filter, const void *context)
{
    Painter painter = {.board = board, .filter = filter, .context = context};
    for (Tile tile = 0; tile < TILE_COUNT; tile++)
        for (Light light = 0; light < LIGHT_COUNT; light++)
            painter.styles[tile][light] = look_tile(board->look, board->biome, tile, light);
    canvas_fill(board->canvas, board->frame, ' ', painter.styles[TILE_SEA][LIGHT_PLAIN]);
    if (board->isometric) {
        draw_columns(&painter);
        return;
    }
    Rect tiles = board_visible(board);
    FOR_EACH_POINT(at, tiles)
        draw_tile(&painter, at);
}

bool board_pick(const Board *board, Point cell, Point *tile)
{
    bool found = false;
    Rect tiles = board_visible(board);
    /* Of the faces that share a cell, the nearest comes last. */
    FOR_EACH_POINT(at, tiles) {
        if (rect_contains(board->frame, cell) && rect_contains(face_of(board, at), cell)) {
            *tile = at;
            found = true;
        }
    }
    return found;
}

/* A zoomed tile has the pair in the middle of its first row. */
static Cell *pair_cell(const Board *board, Point tile, int32_t half)
{
    Rect face = face_of(board, tile);
    return cell_in_frame(board, (Point){face.x + face.width / 2 - 1 + half, face.y});
}

/* With no colour, a piece on ground in reverse video must not be reversed, or it would not show. */
static Style contrasting(const Cell *ground, Style style)
{
    if (ground && ground->style.flags == STYLE_REVERSE)
        style.flags &= (uint8_t)~STYLE_REVERSE;
    return style;
}

void board_put(const Board *board, Point tile, const char *pair, Style style)
{
    tile_cells(board, face_of(board, tile), "  ", contrasting(pair_cell(board, tile, 0), style));
    for (int32_t half = 0; half < 2; half++) {
        Cell *cell = pair_cell(board, tile, half);
        if (cell)
            cell->glyph = pair[half];
    }
}

void board_tint(const Board *board, Point tile, Style style)
{
    Rect face = rect_overlap(face_of(board, tile), board->frame);
    FOR_EACH_POINT(at, face) {
        Cell *cell = canvas_cell(board->canvas, at);
        if (cell)
            cell->style = style;
    }
}

void board_label(const Board *board, Point tile, const char *word, Style style)
{
    Rect face = face_of(board, tile);
    for (int32_t i = 0; word[i]; i++) {
        Cell *cell = cell_in_frame(board, (Point){face.x + i, face.y + face.height - 1});
        if (cell)
            *cell = (Cell){word[i], style};
    }
}

void board_write(const Board *board, Point tile, const char *pair)
{
    for (int32_t half = 0; half < 2; half++) {
        Cell *cell = pair_cell(board, tile, half);
        if (cell)
            *cell = (Cell){pair[half], look_over(board->look, cell->style)};
    }
}

static Point fine_place(const Board *board, Point fine)
{
    Rect face = face_of(board, (Point){fine.x / BOARD_FINE, fine.y / BOARD_FINE});
    return (Point){face.x + fine.x % BOARD_FINE * face.width / BOARD_FINE,
                   face.y + fine.y % BOARD_FINE * face.height / BOARD_FINE};
}

/* NULL if it is out of the frame. */
static Cell *fine_cell(const Board *board, Point fine)
{
    return fine.x < 0 || fine.y < 0 ? NULL : cell_in_frame(board, fine_place(board, fine));
}

void board_put_word(const Board *board, Point fine, int32_t above, const char *word, Style style)
{
    Point start = point_sub(fine_place(board, fine), (Point){(int32_t)strlen(word) / 2, above});
    for (int32_t i = 0; word[i]; i++) {
        Cell *cell = cell_in_frame(board, (Point){start.x + i, start.y});
        if (cell && word[i] != ' ')
            *cell = (Cell){word[i], contrasting(cell, style)};
    }
}

void board_put_cell(const Board *board, Point fine, char glyph, Style style)
{
    Cell *cell = fine_cell(board, fine);
    if (cell)
        *cell = (Cell){glyph, contrasting(cell, style)};
}

void board_write_cell(const Board *board, Point fine, char glyph)
{
    Cell *cell = fine_cell(board, fine);
    if (cell)
        *cell = (Cell){glyph, look_over(board->look, cell->style)};
}

void board_cursor(const Board *board, Point tile, Ink ink, bool keep_glyphs)
{
    Rect face = face_of(board, tile);
    /* With no colour a change of style is too faint, so brackets go round the piece. */
    int32_t outside = keep_glyphs && board->look.tier == COLORS_NONE && face.width == 2;
    bool brackets = !keep_glyphs || outside || face.width > 2;
    board->canvas->cursor = (Point){face.x, face.y};
    for (int32_t y = 0; y < face.height; y++) {
        for (int32_t x = -outside; x < face.width + outside; x++) {
            Cell *cell = cell_in_frame(board, (Point){face.x + x, face.y + y});
            if (!cell)
                continue;
            cell->style = look_ink(board->look, ink);
            if (brackets && (x == -outside || x == face.width + outside - 1))
                cell->glyph = x <= 0 ? '[' : ']';
            else if (!keep_glyphs)
                cell->glyph = ' ';
        }
    }
}

Point board_move_cursor(const Map *map, Point cursor, int32_t move)
{
    enum { FAR_STEP = 5 };
    Point step = direction_offset((Direction)(move % DIRECTIONS_STRAIGHT));
    int32_t tiles = move < DIRECTIONS_STRAIGHT ? 1 : FAR_STEP;
    return (Point){int_clamp(cursor.x + step.x * tiles, 0, map->width - 1),
                   int_clamp(cursor.y + step.y * tiles, 0, map->height - 1)};
}
