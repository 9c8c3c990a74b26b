/* A screen that is read: a page between a heading and a row of keys. */
#ifndef SKERRY_SCREENS_READER_H
#define SKERRY_SCREENS_READER_H

#include "screens/state.h"

/* `heading` and `keys` are parts for page_draw_bar. It frees `keys`. */
void reader_draw(Play *play, Canvas *canvas, const char *heading, const char *page, Text *keys);

/* False for an action that does not scroll. */
bool reader_scroll(Play *play, Action action);

#endif
