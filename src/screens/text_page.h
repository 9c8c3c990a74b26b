/* A page of text that scrolls, between a heading and a row of keys. */
#ifndef SKERRY_SCREENS_TEXT_PAGE_H
#define SKERRY_SCREENS_TEXT_PAGE_H

#include "screens/viewer.h"

extern const ScreenType text_page_screen;

/*
 * Opens a screen that shows a page, which it takes over, leaving {0} there. If there is no screen
 * or match beneath it, leaving it quits.
 */
void text_page_open(Viewer *viewer, const char *title, Text *page);

/* The rest is for a screen that has more to it, such as the help. */

typedef struct {
    Text heading, keys; /* parts for page_draw_bar */
    Text subheading;    /* a second row of the same, or empty */
    Text body;
    int32_t scroll;
} TextPage;

void text_page_draw(TextPage *page, const Viewer *viewer, Canvas *canvas);
/* False for an action that does not scroll. */
bool text_page_scroll(TextPage *page, const Viewer *viewer, Action action);
/* These keep how far it is scrolled in a save. `state` is a TextPage, or starts with one. */
void text_page_store(const void *state, Notes *notes);
bool text_page_load(void *state, Viewer *viewer, const Notes *notes);
/* `state` is a TextPage, which is left as {0}. */
void text_page_free(void *state);

#endif
