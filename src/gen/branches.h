/* Adds branches to the main lane. Each function is false, and adds nothing, if it finds no room. */
#ifndef SKERRY_GEN_BRANCHES_H
#define SKERRY_GEN_BRANCHES_H

#include "gen/layout.h"

/* A second route from about 1/5 of the way along to about 4/5, no shorter than what it bypasses. */
bool branch_add_split(Layout *layout);

/* A shortcut from about 2/5 of the way along to about 4/5. */
bool branch_add_ford(Layout *layout);

/* Another dock, whose way to the hoard is no longer than the first one's. */
bool branch_add_dock(Layout *layout);

#endif
