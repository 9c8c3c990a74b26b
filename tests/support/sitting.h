/* A player sitting at a viewer that has no terminal. */
#ifndef SKERRY_TESTS_SUPPORT_SITTING_H
#define SKERRY_TESTS_SUPPORT_SITTING_H

#include "screens/app.h"

Viewer *new_viewer(Theme theme);
/* The first of the numbered skirmishes, at the normal level. */
Viewer *new_skirmish(void);

/* Lets a second pass, and all the work that needs no more waiting be done. */
AppRequest wait_a_second(Viewer *viewer);
/* A second passes after each key. */
void type(Viewer *viewer, const char *keys);

/* The screen as bare text, which is good until the next call. */
const char *screen_at(Viewer *viewer, Point size);
PRINTF_LIKE(2) void assert_shows(Viewer *viewer, const char *format, ...);
void assert_lacks(Viewer *viewer, const char *words);

/* Saves the game, and frees the viewer. */
void leave(Viewer *viewer);

#endif
