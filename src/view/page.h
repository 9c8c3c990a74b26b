/*
 * Text on the canvas. A page is a string with markup: one of the codes below changes the ink until
 * the next code or the end of the line, and a tab marks where a wrapped line goes on. Users' text
 * has its control codes spelled out before it gets here, so it cannot hold markup.
 */
#ifndef SKERRY_VIEW_PAGE_H
#define SKERRY_VIEW_PAGE_H

#include "view/theme.h"

#define AS_TEXT "\020"
#define AS_DIM "\021"
#define AS_TITLE "\022"
#define AS_KEY "\023"
#define AS_GOOD "\024"
#define AS_BAD "\025"
#define AS_GOLD "\026"
#define AS_CHOSEN "\027"

/* The code for one of the FAMILY_INKS, from 0. */
const char *page_family_ink(int32_t family);

/* In a bar, the gap between two parts that are never dropped. */
#define BAR_GAP "\030"

/* Clears the frame and draws the page in it, wrapped, without its first `skipped` lines. */
void page_draw(Canvas *canvas, Look look, Rect frame, const char *page, int32_t skipped);

/* The lines that a page takes when wrapped to a width. */
int32_t page_height(const char *page, int32_t width);

/* The columns that the longest line takes when not wrapped. */
int32_t page_width(const char *page);

/* Draws one line from a point, over what is there. */
void page_draw_line(Canvas *canvas, Look look, Point at, const char *line);

/*
 * Draws a row with `left` and `right` at its ends. Each is a list of parts between newlines, and
 * the last parts of `left`, then the first of `right`, are dropped until the rest fits.
 */
void page_draw_bar(Canvas *canvas, Look look, Rect row, const char *left, const char *right);

/* The same across a whole row of the canvas. It frees both texts. */
void page_draw_row(Canvas *canvas, Look look, int32_t y, Text *left, Text *right);

/* The columns that such a list of parts takes in a bar of this width. */
int32_t page_bar_width(const char *parts, int32_t width);

/* A box keeps a space between its sides and its text. */
static inline Rect page_box_inside(Rect frame)
{
    return (Rect){frame.x + 2, frame.y + 1, frame.width - 4, frame.height - 2};
}

static inline Rect page_box_around(Rect inside)
{
    return (Rect){inside.x - 2, inside.y - 1, inside.width + 4, inside.height + 2};
}

/* Draws a border with a title in it, and returns the room inside, which is cleared. */
Rect page_draw_box(Canvas *canvas, Look look, Rect frame, const char *title);

/* The same with a border of any ink. A box that is `marked` has a heavier one, in any colours. */
Rect page_draw_card(Canvas *canvas, Look look, Rect frame, const char *title, Ink ink, bool marked);

/* The ink that a code of markup changes to. */
Ink page_ink(const char *code);

/* Appends the page without its markup. */
void page_strip(const char *page, Text *out);

#endif
