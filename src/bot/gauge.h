/* Finds the limit of what can be borne: it strides until that is bracketed, and then halves. */
#ifndef SKERRY_BOT_GAUGE_H
#define SKERRY_BOT_GAUGE_H

#include <stdbool.h>
#include <stdint.h>

enum { GAUGE_LEAST = 5 }; /* taken as borne, whatever happens */

typedef struct {
    int32_t load; /* to try next */
    int32_t most;
    int32_t held, broke; /* the highest load that was borne and the lowest that was not, or 0 */
} Gauge;

Gauge gauge_start(int32_t guess, int32_t most);

/* Takes how `load` fared, and sets the next. True when `held` is near enough to the limit. */
bool gauge_note(Gauge *gauge, bool borne);

#endif
