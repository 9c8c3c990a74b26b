/* Brings a game that was stored in an earlier format up to the present one. */
#ifndef SKERRY_FORMAT_MIGRATE_H
#define SKERRY_FORMAT_MIGRATE_H

#include "format/json.h"
#include "voyage/state.h"

/*
 * Returns a copy of a snapshot of an earlier format, in the present one. It changes what it
 * understands and leaves the rest, so that the reader finds and names any damage.
 */
json_t *migrate_snapshot(const json_t *snapshot, int32_t format);

/*
 * Gives a game of an earlier format what today's rules would have given it, so that it can be
 * played on. It is no part of the snapshot's migration, since a recording must show what was.
 */
void migrate_for_play(Game *game, int32_t format);

#endif
