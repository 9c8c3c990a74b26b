/* The one retry loop, which asks less of each attempt as more of them fail. */
#ifndef SKERRY_GEN_LAYOUT_H
#define SKERRY_GEN_LAYOUT_H

#include "gen/lanes/styles.h"

typedef struct {
    Plan *plan;
    const LaneStyleInfo *style;
    int32_t attempts_left;
    int64_t work_max;
    int32_t strain; /* grows with each failure */
    int32_t wishes_refused;
    int32_t reach; /* of this attempt's main lane */
    /* The length of the wide main lanes drawn so far: along their middles, and as it is walked. */
    int64_t drawn, walked;
} Layout;

/* `effort` is a percentage of the usual bounds on the attempts and their work. */
Layout layout_begin(Plan *plan, const LaneStyleInfo *style, int32_t effort);

/* Draws all the lanes afresh. False once the bounds are reached. */
bool layout_next(Layout *layout);

#endif
