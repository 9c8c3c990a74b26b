/* Tells a row of a map's picture from the text that people put round it, a line at a time. */
#ifndef SKERRY_FORMAT_MAP_LINE_H
#define SKERRY_FORMAT_MAP_LINE_H

#include "map/map.h"

/* What an indent or a quotation in mail is made of. */
#define MAP_LINE_MARGIN " \t>"

/* Returns the value of a `key: value` line and sets `key` in its usual spelling, or else NULL. */
const char *map_line_field(const char *line, char *key, size_t size);

/* Whether it was meant as a row, valid or not: it starts with tiles, or is mostly made of them. */
bool map_line_looks_like_row(const char *line);

/* How many of its characters could be part of a tile. */
int32_t map_line_tile_characters(const char *line);

/* Whether it is `~~~` or a run of `=`, which could be tiles but more often set text apart. */
bool map_line_is_rule(const char *line);

/* Whether it underlines the heading above it. */
bool map_line_is_underline(const char *line, const char *heading);

/* Whether a row is valid, which is to say all tiles. If not, `offset` is where the fault is. */
bool map_row_check(const char *row, size_t *offset, Error *error);

/* Whether a valid row seems shifted by a column: it reads as sea with ground for scenery. */
bool map_row_is_shifted(const char *row);

/* Puts a valid row on the map, which must have room for it. */
void map_row_place(const char *row, Map *map, int32_t y);

#endif
