/* A plain grid of cells. Every view draws on one, and the terminal or a dump shows it. */
#ifndef SKERRY_VIEW_CANVAS_H
#define SKERRY_VIEW_CANVAS_H

#include "base/grid.h"
#include "base/text.h"
#include "view/color.h"

enum { STYLE_BOLD = 1, STYLE_UNDERLINE = 2, STYLE_REVERSE = 4 };

/* Any colour may be drawn on any canvas, and is shown as the nearest in the canvas's tier. */
typedef struct {
    Color fg, bg;
    uint8_t flags;
} Style;

static inline bool style_equal(Style a, Style b)
{
    return a.fg == b.fg && a.bg == b.bg && a.flags == b.flags;
}

enum {
    GLYPH_LETTER = 1,  /* the cell holds a letter outside ASCII: ask canvas_letter */
    GLYPH_COVERED = 2, /* it is the right half of a wide letter */
};

typedef struct {
    char glyph; /* printable ASCII, or one of those two */
    Style style;
} Cell;

enum { LETTER_ACCENTS_MAX = 2 };

typedef struct {
    int32_t codes[1 + LETTER_ACCENTS_MAX]; /* a character, those that combine with it, and zeros */
} Letter;

typedef struct {
    int32_t width, height;
    ColorTier tier;
    Cell *cells;     /* row by row */
    Letter *letters; /* likewise, or NULL until one is drawn; cells stay small without them */
    Point cursor;    /* where the terminal's own cursor rests, for screen readers to follow */
} Canvas;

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

/* What a cell shows: nothing for the right half of a wide letter, and a space for a lone half. */
Letter canvas_letter(const Canvas *canvas, Point at);

/* Appends rows of ASCII as lines: coloured by ANSI codes, or at COLORS_NONE bare and trimmed. */
void canvas_print(const Canvas *canvas, Text *out);

#endif
