/* The rows above and below the map: the status, the forecast and the tools. */
#ifndef SKERRY_SCREENS_HUD_H
#define SKERRY_SCREENS_HUD_H

#include "screens/viewer.h"

void hud_draw(const Viewer *viewer, Canvas *canvas);

#endif
