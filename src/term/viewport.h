/* What the game and the editor share: a map between bars, a cursor on it, and a camera. */
#ifndef SKERRY_TERM_VIEWPORT_H
#define SKERRY_TERM_VIEWPORT_H

#include "map/map.h"

/* A camera that is far from any tile, so that the next frame centres it on the cursor. */
#define VIEWPORT_RECENTRE ((Point){INT16_MIN, INT16_MIN})

/* The part of the screen that is left by one bar above and two below. */
Rect viewport_frame(Rect screen);

/* Where a cursor goes, stopping at the map's edge. Moves 0 to 3 are Directions; 4 to 7 go far. */
Point viewport_move(const Map *map, Point cursor, int32_t move);

#endif
