/* Drives a viewer with no terminal, and reads what it draws as a player would. */
#ifndef SKERRY_SUPPORT_LOOKING_H
#define SKERRY_SUPPORT_LOOKING_H

#include "screens/app.h"

/* With no game it is at the title. */
Viewer *looking_open(void);
/* At a copy of a game, which is never saved. */
Viewer *looking_at(const Game *game);

/* Each lets time pass until the viewer is idle. */
void looking_wait(Viewer *viewer);
void looking_type(Viewer *viewer, const char *keys);
/* Clicks the first cell of these words, which must be on one row of an 80x24 screen. */
void looking_click(Viewer *viewer, const char *words);

/*
 * The words in some columns of a screen, read row by row with single spaces and no borders, so that
 * wrapped text is whole again. It is good until the next call.
 */
const char *looking_read(Viewer *viewer, Point size, int32_t left, int32_t right);

/* All of an 80x24 screen. */
static inline const char *looking_read_all(Viewer *viewer)
{
    return looking_read(viewer, (Point){80, 24}, 0, 80);
}

#endif
