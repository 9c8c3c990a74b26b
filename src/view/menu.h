/* A box with some text and a numbered list to choose from. */
#ifndef SKERRY_VIEW_MENU_H
#define SKERRY_VIEW_MENU_H

#include "view/page.h"

/* Only the first MENU_DIGITS items have a number. */
enum { MENU_ITEMS_MAX = 14, MENU_DIGITS = 9, MENU_NUMBER_WIDTH = 4 };

/* Start from {0}. All the text is pages; an item has no newline at its end. */
typedef struct {
    Text title, intro;
    Text items[MENU_ITEMS_MAX];
    int32_t count, chosen;
    int32_t width; /* of the text, where there is room for it */
} Menu;

/* Adds an item, and returns its text to be filled in. */
Text *menu_add(Menu *menu);
void menu_free(Menu *menu);

/* The box that the menu needs, in the middle of the room that there is. */
Rect menu_frame(const Menu *menu, Rect room);

/* If the frame is too low, the text scrolls to keep the chosen item in it, and says so. */
void menu_draw(const Menu *menu, Canvas *canvas, Look look, Rect frame);
/* Draws one item with its number, for a screen that places them itself. */
void menu_draw_item(const Menu *menu, int32_t item, Canvas *canvas, Look look, Rect rows);

/* The lines that all of its text takes at a width. */
int32_t menu_height(const Menu *menu, int32_t width);

/* The cells that show an item, which are none if it has scrolled out. */
Rect menu_place(const Menu *menu, Rect frame, int32_t item);

/* The item drawn in a cell, or -1. */
int32_t menu_pick(const Menu *menu, Rect frame, Point cell);

#endif
