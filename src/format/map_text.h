/* Map text, which is the picture and the file format at once. skerry(5) describes it. */
#ifndef SKERRY_FORMAT_MAP_TEXT_H
#define SKERRY_FORMAT_MAP_TEXT_H

#include "format/map_section.h"

/* Appends a whole file of one map: header, rows and legend. */
void map_text_write(const Map *map, Text *out);

/* The parts of a file. The header's `size` comes from the map itself, not from its fields. */
void map_text_write_header(const Map *map, Text *out);
void map_text_write_rows(const Map *map, Text *out);
void map_text_write_legend(Text *out);
/* One row, with no trailing space and no line ending. */
void map_text_write_row(const Map *map, int32_t y, Text *out);

/*
 * Reads the next map of a file, which has no more once `lines->ended` is set. The map need not be
 * playable. On failure it is untouched, and the error gives the file, line and column.
 */
bool map_text_read(Map *map, Lines *lines, Error *error);

/*
 * The first map in a string that Skerry wrote, with no checks for likely typing mistakes. Errors
 * call the file "map".
 */
bool map_text_parse(Map *map, const char *text, Error *error);

/*
 * Fills an empty `out` with the first map of the file `old`, changed to be `map`. Only its rows and
 * the fields that differ are written anew. False if the result would not load as `map`.
 */
bool map_text_update(const Text *old, const Map *map, Text *out);

#endif
