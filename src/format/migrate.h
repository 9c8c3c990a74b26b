/* Brings a game that was stored in an earlier format up to the present one. */
#ifndef SKERRY_FORMAT_MIGRATE_H
#define SKERRY_FORMAT_MIGRATE_H

#include "format/json.h"

/*
 * Returns a copy of a snapshot of format 1, in format 2. It changes what it understands and leaves
 * the rest, so that the reader finds and names any damage.
 */
json_t *migrate_from_format_1(const json_t *snapshot);

#endif
