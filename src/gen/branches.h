/* The lanes beside the main one. Each is false, and changes nothing, if it finds no room. */
#ifndef SKERRY_GEN_BRANCHES_H
#define SKERRY_GEN_BRANCHES_H

#include "gen/plan.h"

/* From about 1/5 of the way along to about 4/5, and no shorter than the stretch that it avoids. */
bool branch_add_split(Plan *plan);

/* A shortcut from about 2/5 of the way along to about 4/5. */
bool branch_add_ford(Plan *plan);

/* Another dock, whose way to the hoard is no longer than the first one's. */
bool branch_add_dock(Plan *plan);

#endif
