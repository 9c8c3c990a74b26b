/* A box with some text and a numbered list to choose from. */
#ifndef SKERRY_VIEW_MENU_H
#define SKERRY_VIEW_MENU_H

#include "view/page.h"

enum { MENU_ITEMS_MAX = 9, MENU_NUMBER_WIDTH = 4 };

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

/* If the frame is too low, the text scrolls to keep the chosen item in it. */
void menu_draw(const Menu *menu, Canvas *canvas, Look look, Rect frame);

/* The item drawn in a cell, or -1. */
int32_t menu_pick(const Menu *menu, Rect frame, Point cell);

#endif
