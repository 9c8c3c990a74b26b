/* A map and its figures as one line of JSON. skerry(5) lists the keys. */
#ifndef SKERRY_FORMAT_MAP_JSON_H
#define SKERRY_FORMAT_MAP_JSON_H

#include <stdio.h>

#include "map/map.h"

/* A failed write shows in ferror(file). */
void map_json_print(const Map *map, bool with_distances, FILE *file);

#endif
