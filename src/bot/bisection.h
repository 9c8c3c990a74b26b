/* Finds the highest load that holds. It strides until the limit is bracketed, and then halves. */
#ifndef SKERRY_BOT_BISECTION_H
#define SKERRY_BOT_BISECTION_H

#include <stdbool.h>
#include <stdint.h>

enum { BISECTION_LEAST = 5 }; /* this load counts as held, whatever happens */

typedef struct {
    int32_t load; /* to try next */
    int32_t most;
    int32_t held, failed; /* the highest load that held and the lowest that failed, or 0 */
} Bisection;

Bisection bisection_start(int32_t guess, int32_t most);

/* Notes whether `load` held, and sets the next. True when `held` is near enough to the limit. */
bool bisection_note(Bisection *bisection, bool held);

#endif
