/* The states of a map, for undo and redo. The oldest are forgotten past a bound on memory. */
#ifndef SKERRY_EDITOR_HISTORY_H
#define SKERRY_EDITOR_HISTORY_H

#include "map/map.h"

/* Start from {0}, and record a first state. */
typedef struct {
    Map *states;
    int32_t count, capacity;
    int32_t present;
} History;

/* If the map has changed, records a copy as the present and drops what could be redone. */
void history_record(History *history, const Map *map);

/* Goes back for -1, and forward for 1. False if there is no state there. */
bool history_move(History *history, int32_t by);

void history_free(History *history);

static inline const Map *history_present(const History *history)
{
    return &history->states[history->present];
}

#endif
