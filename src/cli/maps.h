/* The maps that the options name: generated, or read from text or a PNG and then adjusted. */
#ifndef SKERRY_CLI_MAPS_H
#define SKERRY_CLI_MAPS_H

#include "cli/commands.h"

/* `last` says that no map follows this one. Returning false stops maps_each. */
typedef bool MapVisitor(void *context, const Map *map, bool last, Error *error);

/* Visits --count islands, or every map in the --map file, one at a time. */
Status maps_each(const Options *options, MapVisitor *visit, void *context, Error *error);

/* The first of those maps, playable or not. The caller frees it. */
Status maps_first(const Options *options, Map *map, Error *error);

#endif
