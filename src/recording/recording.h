/*
 * What happened in a game, as saves and replays hold it: a list of parts, one for each release and
 * set of rules that the game was played under, and one more each time that it sails on. A part is
 * a list of packed clips, or the packed orders of format 1. Parts are kept as the JSON that they
 * came as, so saving never packs the past again, and never drops what another release wrote.
 */
#ifndef SKERRY_RECORDING_RECORDING_H
#define SKERRY_RECORDING_RECORDING_H

#include "format/file.h"
#include "format/json.h"

enum { RECORDING_BYTES_MAX = 4 * MEGABYTE };

/* Start from {0}. */
typedef struct {
    json_t *parts;
    bool full;    /* it stopped at its limit, and jumps from there to the game's last state */
    bool damaged; /* it starts late, since a save had lost what came before */
} Recording;

void recording_free(Recording *recording);

json_t *recording_encode(const Recording *recording);
/* From the root of a save or replay of any format. It looks no deeper than the list of parts. */
void recording_decode(Recording *recording, Node file);

/* Says in a sentence what the recording lacks. NULL if it is whole. */
const char *recording_notice(const Recording *recording);

/* A part for this release and its rules, with no clips yet. `base` is a snapshot. */
json_t *part_new(json_t *base);
/* The packed orders of format 1, or NULL for a part of clips. */
json_t *part_orders(const json_t *part);
bool part_has_these_rules(const json_t *part);
/* Whether this release can add clips to it. */
bool part_is_current(const json_t *part);

#endif
