/*
 * A map drawn in a frame of the canvas: the one renderer for the game, the editor and the dump.
 * Draw the terrain first, then put overlays and pieces on it by tile.
 */
#ifndef SKERRY_VIEW_BOARD_H
#define SKERRY_VIEW_BOARD_H

#include "view/theme.h"

/* Pieces are placed to this fraction of a tile. */
enum { BOARD_FINE = 16 };

typedef struct {
    Canvas *canvas;
    Rect frame;
    Look look;
    const Map *map;
    const uint8_t *heights; /* from heights_derive */
    Biome biome;
    bool isometric;
    int32_t zoom; /* a flat tile is 2 * zoom cells wide and zoom cells high */
    Point scroll; /* the cell of the whole picture that is at the frame's top left */
} Board;

/* A flat board over the whole canvas, with no zoom or scroll. */
Board board_new(Canvas *canvas, Theme theme, const Map *map, const uint8_t *heights);

/* The size in cells of the whole picture. */
Point board_extent(const Board *board);

/* The part of the screen that the game and the editor leave for it: one bar above and two below. */
Rect board_area(Rect screen);

/* The columns that a panel can take while the map keeps its zoom and at least 80 columns. */
int32_t board_spare_columns(const Map *map, Rect frame);

/* A camera that is far from any tile, so that board_frame centres it on the focus. */
#define BOARD_RECENTRE ((Point){INT16_MIN, INT16_MIN})

/*
 * Fits the board in a frame: zoomed if there is room, centred if it is smaller, and otherwise
 * scrolled to keep `focus` in view. `scroll` carries the camera from one drawing to the next.
 */
void board_frame(Board *board, Rect frame, Point focus, Point *scroll);

/* How a tile is to be shown, which the caller may change. */
typedef struct {
    Tile tile;
    char pair[2];
    Light light;
} TileView;

typedef void TileFilter(const void *context, Point at, TileView *view);

/* Fills the frame. `filter` may be NULL. */
void board_draw_terrain(const Board *board, TileFilter *filter, const void *context);

/* The cells that show a tile, with the column that it stands on in the isometric view. */
Rect board_column(const Board *board, Point tile);

/* The tiles that may be in the frame. */
Rect board_visible(const Board *board);

/* The tile shown in a cell of the canvas, if any. */
bool board_pick(const Board *board, Point cell, Point *tile);

/* Covers a tile with two characters. */
void board_put(const Board *board, Point tile, const char *pair, Style style);

/* Recolours a tile and keeps its characters. */
void board_tint(const Board *board, Point tile, Style style);

/* Writes a word from the left of a tile's last row, and on over its neighbours. */
void board_label(const Board *board, Point tile, const char *word, Style style);

/* Writes two characters on a tile and keeps its background. */
void board_write(const Board *board, Point tile, const char *pair);

/* Covers the one cell at a place that is measured in BOARD_FINE parts of a tile. */
void board_put_cell(const Board *board, Point fine, char glyph, Style style);

/* Writes a word with its middle on that cell, or so many rows above it. Spaces are left out. */
void board_put_word(const Board *board, Point fine, int32_t above, const char *word, Style style);

/* Writes one character at such a place, and keeps the background. */
void board_write_cell(const Board *board, Point fine, char glyph);

static inline Point board_middle(Point tile)
{
    return (Point){tile.x * BOARD_FINE + BOARD_FINE / 2, tile.y * BOARD_FINE + BOARD_FINE / 2};
}

/* Where a cursor goes, stopping at the map's edge. Moves 0 to 3 are Directions; 4 to 7 go far. */
Point board_move_cursor(const Map *map, Point cursor, int32_t move);

/* Shows the cursor as brackets or, if `keep_glyphs`, by recolouring the piece that is there. */
void board_cursor(const Board *board, Point tile, Ink ink, bool keep_glyphs);

#endif
