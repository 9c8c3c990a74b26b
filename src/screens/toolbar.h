/* The bottom row: the towers and the other tools, or a spectator's keys. */
#ifndef SKERRY_SCREENS_TOOLBAR_H
#define SKERRY_SCREENS_TOOLBAR_H

#include "screens/viewer.h"

void toolbar_draw(const Viewer *viewer, Canvas *canvas);

/* Appends, as parts for a bar, the tools for which a row of this width has no room. */
void toolbar_write_overflow(const Viewer *viewer, int32_t width, Text *out);

#endif
