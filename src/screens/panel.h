/* The panel, with the manifest, the build and the log. It goes beside the map, or over it. */
#ifndef SKERRY_SCREENS_PANEL_H
#define SKERRY_SCREENS_PANEL_H

#include "screens/viewer.h"

/* The columns that it takes beside the map: none if it is hidden, or the terminal is narrow. */
int32_t panel_columns(const Viewer *viewer);

/* Where it has room beside the map its key hides it, and elsewhere its key shows it. */
bool panel_is_shown(const Viewer *viewer);
bool panel_covers_map(const Viewer *viewer);

void panel_draw(Viewer *viewer, Canvas *canvas, Rect frame);

#endif
