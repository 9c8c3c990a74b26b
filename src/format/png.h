/* PNG files: painted levels in, and baked flow textures out. One pixel is one tile. */
#ifndef SKERRY_FORMAT_PNG_H
#define SKERRY_FORMAT_PNG_H

#include "map/map.h"

/* Whether a file starts as a PNG does, even one that a transfer in text mode has damaged. */
bool map_png_sniff(const void *bytes, size_t size);

/*
 * Reads a level, with a dock wherever lane meets the border or the sea, and the hoard on the lane
 * nearest the middle if there is any lane. The header is empty. The error does not name the file.
 */
bool map_png_read(const void *bytes, size_t size, Map *map, Error *error);

/* Appends a PNG of the map's kinds of tile, and of its flow at high tide, to `out`. */
bool map_png_bake(const Map *map, Text *out, Error *error);

#endif
