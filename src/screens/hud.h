/* The bars above and below the map, the side panel, and the first game's prompts. */
#ifndef SKERRY_SCREENS_HUD_H
#define SKERRY_SCREENS_HUD_H

#include "screens/state.h"

void hud_draw_status(const Play *play, Canvas *canvas);

/* The last two rows: what is under the cursor with the forecast, and the towers with the keys. */
void hud_draw_bars(const Play *play, Canvas *canvas);

/* The manifest, the relics and the log. */
void panel_draw(Play *play, Canvas *canvas, Rect frame);

/* Appends a warning about the coming waves, or what a newcomer should be told now, if either. */
void prompt_write(const Play *play, Text *out);

#endif
