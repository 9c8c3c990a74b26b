/* Brings a game that was stored in an earlier format up to the present one. */
#ifndef SKERRY_FORMAT_MIGRATE_H
#define SKERRY_FORMAT_MIGRATE_H

#include "format/json.h"

/*
 * Returns a copy of a snapshot of an earlier format, in the present one. It changes what it
 * understands and leaves the rest, so that the reader finds and names any damage.
 */
json_t *migrate_snapshot(const json_t *snapshot, int32_t format);

#endif
