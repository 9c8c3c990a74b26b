/* What the screens that fill the terminal between battles share: their frame and their parts. */
#ifndef SKERRY_SCREENS_SHEET_H
#define SKERRY_SCREENS_SHEET_H

#include "screens/dialog.h"

/* Whether the terminal has room for a whole layout. If not, each screen is one menu. */
bool sheet_is_roomy(const Viewer *viewer);

/* Clears the canvas, and returns the room above the keys: on a large terminal, its middle. */
Rect sheet_clear(const Viewer *viewer, Canvas *canvas);
/* Draws a row with the chests and the stores and, if there is room, a title. */
void sheet_draw_heading(const Viewer *viewer, Canvas *canvas, Rect row, const char *title);
/* Does both, and returns the room under the heading. */
Rect sheet_begin(const Viewer *viewer, Canvas *canvas, const char *title);

/* As dialog_draw_hints. A spectator is told of the last order, and of any pause. */
void sheet_draw_keys(const Viewer *viewer, Canvas *canvas, const char *confirm_label, Text *hints);

/* Draws a page. If it does not fit, its last row names the key that shows all of it. */
void sheet_draw_page(const Viewer *viewer, Canvas *canvas, Rect frame, const char *page,
                     Action more);
/* The build by name, in the fullest form that fits. */
void sheet_draw_build(const Viewer *viewer, Canvas *canvas, Rect frame);
/* The fewest rows that it needs in a box of this width, with the border. */
int32_t sheet_build_height(const Viewer *viewer, int32_t width);

/* Each takes a strip off one side of a frame, and returns it. */
Rect sheet_cut_top(Rect *frame, int32_t rows);
Rect sheet_cut_bottom(Rect *frame, int32_t rows);
Rect sheet_cut_right(Rect *frame, int32_t columns);

#endif
