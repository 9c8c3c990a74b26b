/* A plain grid of cells. Every view draws on one, and the terminal or a dump shows it. */
#ifndef SKERRY_VIEW_CANVAS_H
#define SKERRY_VIEW_CANVAS_H

#include "base/grid.h"
#include "base/text.h"

typedef enum { COLORS_NONE, COLORS_8, COLORS_256 } ColorTier;

enum { STYLE_BOLD = 1, STYLE_UNDERLINE = 2, STYLE_REVERSE = 4 };

/* Colours are xterm's numbers: 0 to 7 at COLORS_8, 16 to 255 at COLORS_256, else both 0. */
typedef struct {
    uint8_t fg, bg;
    uint8_t flags;
} Style;

/* The right half of a wide character has this glyph. */
enum { GLYPH_COVERED = 0 };
enum { CELL_ACCENTS_MAX = 2 };

typedef struct {
    int32_t glyph; /* printable ASCII, or in users' text any character that the locale has */
    Style style;
    uint16_t accents[CELL_ACCENTS_MAX]; /* combining characters, and then zeros */
} Cell;

typedef struct {
    int32_t width, height;
    ColorTier tier;
    Cell *cells;  /* row by row */
    Point cursor; /* where the terminal's own cursor rests, for screen readers to follow */
} Canvas;

static inline bool style_equal(Style a, Style b)
{
    return a.fg == b.fg && a.bg == b.bg && a.flags == b.flags;
}

static inline Cell cell_of(char glyph, Style style)
{
    return (Cell){.glyph = glyph, .style = style};
}

/* Starts as spaces. */
Canvas canvas_new(int32_t width, int32_t height, ColorTier tier);
void canvas_free(Canvas *canvas);

static inline Rect canvas_rect(const Canvas *canvas)
{
    return (Rect){0, 0, canvas->width, canvas->height};
}

/* NULL off the canvas. */
static inline Cell *canvas_cell(const Canvas *canvas, Point at)
{
    return rect_contains(canvas_rect(canvas), at) ? &canvas->cells[at.y * canvas->width + at.x]
                                                  : NULL;
}

/* Drawing is clipped to the canvas, and what is not printable ASCII is drawn as '?'. */
void canvas_put(Canvas *canvas, Point at, char glyph, Style style);
void canvas_fill(Canvas *canvas, Rect rect, char glyph, Style style);

/*
 * Draws any character, over as many cells as display_width gives: an accent goes on the character
 * before `at`. One that the locale lacks is drawn as '?'.
 */
void canvas_put_character(Canvas *canvas, Point at, int32_t code, Style style);

/* The cell as it is to be shown: a space, if it is all that is left of a wide character. */
Cell canvas_shown(const Canvas *canvas, Point at);

/* Appends the rows as ASCII lines: coloured by ANSI codes, or at COLORS_NONE bare and trimmed. */
void canvas_print(const Canvas *canvas, Text *out);

#endif
