/* The interface that every style of lane implements. */
#ifndef SKERRY_GEN_LANES_STYLE_H
#define SKERRY_GEN_LANES_STYLE_H

#include "gen/layout.h"

/* The range of a chunk's side, in percent of the spec's spacing. */
typedef struct {
    int32_t least, most;
    int32_t steps_max; /* if not 0, chunks grow for a lane that would need more steps */
} ChunkRange;

typedef struct {
    bool takes_chunk; /* whether the `chunk` option can set its chunks' size */
    bool uneven;      /* whether its chunks may differ in size, which makes for more layouts */
    bool is_fallback; /* whether it starts with every standard relaxed */
    ChunkRange along, across; /* along the map's longer side, and across it */
    int32_t turn_cost;        /* in path searches, so that branches match the main lane */

    /* If not NULL, called once before any lane is drawn. */
    void (*prepare)(Layout *layout);
    /* Draws the main lane from the head to the goal. On failure, the caller erases what is left. */
    bool (*draw)(Layout *layout);
    /* If not NULL, called once the branches are drawn too. */
    void (*decorate)(Layout *layout);
} LaneStyleInfo;

#endif
