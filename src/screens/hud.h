/* The bars above and below the map. */
#ifndef SKERRY_SCREENS_HUD_H
#define SKERRY_SCREENS_HUD_H

#include "screens/viewer.h"

/*
 * The top row has the status. Of the last two, one has the message or, if `with_cursor`, what is
 * under the cursor, and then the forecast; the other has the towers and the keys.
 */
void hud_draw(const Viewer *viewer, Canvas *canvas, bool with_cursor);

#endif
