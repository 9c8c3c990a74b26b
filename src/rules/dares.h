/* Dares: a crew that is invited before a wave pays at once, and comes in every wave from then on.
 */
#ifndef SKERRY_RULES_DARES_H
#define SKERRY_RULES_DARES_H

#include "rules/state.h"

typedef struct {
    int32_t number; /* from 1; each is tougher than the last */
    int32_t kind, elite;
    int32_t count;      /* in the awaited wave; later ones bring more */
    int32_t last_count; /* in the island's last wave */
    int32_t waves;      /* that it would come in */
    int32_t health;     /* in percent of such a crew's usual */
    int32_t gold, doubloons, points;
} Dare;

/* The one that is on offer before the awaited wave. */
Dare dare_next(const Battle *battle);

/* How many have been taken on this island. */
int32_t dares_taken(const Battle *battle);
/* Whether one has been taken before the awaited wave. There is only one to each. */
bool dare_is_taken(const Battle *battle);

/* What those that were taken add to the score, if the island is held. */
int32_t dares_points(const Battle *battle);

void dare_take(Battle *battle);
/* Takes the last one's crews off the manifest. The caller takes back the pay. */
void dare_withdraw(Battle *battle);

#endif
