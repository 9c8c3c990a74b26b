#include "editor/history.h"

#include <string.h>

#include "base/mem.h"

/* KEPT_TILES_MAX is 128 states of the largest map. */
enum { KEPT_TILES_MAX = 32 << 20, STATES_MAX = 2000 };

static void forget_oldest(History *history)
{
    map_free(&history->states[0]);
    memmove(history->states, history->states + 1, (size_t)--history->count * sizeof(Map));
}

void history_record(History *history, const Map *map)
{
    if (history->count > 0 && map_equal(history_present(history), map))
        return;
    while (history->count > history->present + 1)
        map_free(&history->states[--history->count]);
    if (history->count >= int_min(STATES_MAX, KEPT_TILES_MAX / (int32_t)map_area(map)))
        forget_oldest(history);
    history->states =
        mem_reserve(history->states, &history->capacity, history->count + 1, sizeof(Map));
    history->present = history->count++;
    history->states[history->present] = map_clone(map);
}

bool history_move(History *history, int32_t by)
{
    int32_t wanted = history->present + by;
    history->present = int_clamp(wanted, 0, history->count - 1);
    return history->present == wanted;
}

void history_free(History *history)
{
    for (int32_t i = 0; i < history->count; i++)
        map_free(&history->states[i]);
    free(history->states);
    *history = (History){0};
}
