/* The retry loop that fills a layout with lanes. It lowers its standards as more attempts fail. */
#ifndef SKERRY_GEN_ATTEMPTS_H
#define SKERRY_GEN_ATTEMPTS_H

#include "gen/lanes/styles.h"

typedef struct {
    Layout *layout;
    const LaneStyleInfo *style;
    int32_t attempts_left;
    int64_t work_max;
    int32_t penalty; /* grows with each failure, and decides what is relaxed */
    int32_t extras_missed;
    int32_t clearance; /* of this attempt's main lane */
    /* The total length of the wide main lanes so far: along their middle lines, and as walked. */
    int64_t drawn, walked;
} Attempts;

/* `effort` is a percentage of the usual bounds on the attempts and their work. */
Attempts attempts_begin(Layout *layout, const LaneStyleInfo *style, int32_t effort);

/* Draws a new set of lanes. False once the attempts or the work are used up. */
bool attempts_next(Attempts *attempts);

#endif
