/*
 * Follows a list of records from step to step, and tells the life of each as JSON: when it came and
 * went, and how its fields changed meanwhile. skerry(5) describes the layout.
 */
#ifndef SKERRY_RECORDING_TIMELINE_WRITER_H
#define SKERRY_RECORDING_TIMELINE_WRITER_H

#include "format/json.h"
#include "recording/visible.h"

typedef struct Life Life;

typedef struct {
    Records kind; /* with no records */
    Precision *precisions;
    int32_t steps;
    LIST_OF(Life) lives;
    LIST_OF(int32_t) living; /* the life of each record in the list now */
    Text last;               /* those records */
    bool changed;            /* in any step so far */
} TimelineWriter;

/* Starts from the records as they stand before the first step. */
TimelineWriter timeline_begin(Records opening);
void timeline_add(TimelineWriter *writer, Records records);
/* Appends its JSON, a life at a time to save memory. More steps can still be added. */
void timeline_write(const TimelineWriter *writer, Text *out);
/* Safe on {0}, which it leaves behind. */
void timeline_writer_free(TimelineWriter *writer);

#endif
