/* Painting tiles. A stroke of lane leaves docks and the hoard alone, and any other covers them. */
#ifndef SKERRY_EDITOR_PAINT_H
#define SKERRY_EDITOR_PAINT_H

#include "map/map.h"

typedef struct {
    Tile tile;
    int32_t size;
} Brush;

/* The square that the brush covers. */
Rect brush_rect(Brush brush, Point at);

/* Each tile of a line shares a side with the last, so that a lane is unbroken. */
void paint_line(Map *map, Brush brush, Point from, Point to);
void paint_box(Map *map, Tile tile, Point corner, Point opposite);
/* Flood-fills the connected tiles of one kind. */
void paint_fill(Map *map, Tile tile, Point at);

/* Turns the whole of a dock into lane. */
void paint_dock_away(Map *map, Point dock);
/* Turns lanes, docks and the hoard back into the ground that they lie in, and fords into water. */
void paint_lanes_away(Map *map);

#endif
