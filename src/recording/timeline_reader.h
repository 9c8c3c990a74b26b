/* Takes a list of records through the steps that recording/timeline_writer.h wrote. */
#ifndef SKERRY_RECORDING_TIMELINE_READER_H
#define SKERRY_RECORDING_TIMELINE_READER_H

#include "format/json.h"
#include "recording/visible.h"

typedef struct Living Living;

typedef struct {
    Records records; /* as of the last step. Their fields are in range. */
    int32_t most;
    int32_t steps, next_life;
    LIST_OF(Living) living; /* one for each record */
    Text bytes;             /* of the records */
} TimelineReader;

/* Starts with no records, of the same kind as `kind`. There may be `most` at once. */
TimelineReader timeline_open(Records kind, int32_t most);
/* Adds a record. Before the first step, add each that the snapshot has, in its stored order. */
void timeline_add_record(TimelineReader *reader, Node timeline, Node record);
/* Takes the same node each time. A fault is left in its document. */
void timeline_step(TimelineReader *reader, Node timeline);
/* Safe on {0}, which it leaves behind. */
void timeline_reader_free(TimelineReader *reader);

#endif
