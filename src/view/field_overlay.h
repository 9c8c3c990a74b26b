/* The overlays of a battle. Its routes are the ways that this wave's crews will really take. */
#ifndef SKERRY_VIEW_FIELD_OVERLAY_H
#define SKERRY_VIEW_FIELD_OVERLAY_H

#include "view/field.h"

void field_overlay_draw(const Board *board, const Battle *battle, Overlay overlay);

#endif
