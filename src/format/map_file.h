/* A file of maps, which is either map text or a PNG level. Its contents tell which. */
#ifndef SKERRY_FORMAT_MAP_FILE_H
#define SKERRY_FORMAT_MAP_FILE_H

#include "format/map_text.h"

/* A little over the largest level, in 16-bit RGBA and not compressed at all. */
enum { PNG_MEGABYTES_MAX = 160 };

typedef struct {
    Lines lines;
    bool is_png;
    bool ended; /* the last map has been read */
} MapFile;

/* "-" is standard input. `path` is kept until the file is closed. */
bool map_file_open(MapFile *file, const char *path, Error *error);
/* Reads the next map, playable or not. Only that one is ever in memory. */
bool map_file_read(MapFile *file, Map *map, Error *error);
void map_file_close(MapFile *file);

#endif
