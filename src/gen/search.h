/* A* over a plan's costs. */
#ifndef SKERRY_GEN_SEARCH_H
#define SKERRY_GEN_SEARCH_H

#include "gen/plan.h"

/* Room for searching a plan of `area` nodes. */
Search *search_new(size_t area);
void search_free(Search *search);

/*
 * Draws a cheap way from the head to `to`, short enough that the goal can still be met. False, and
 * nothing is drawn, if it finds none. A ford seeks water, and every other lane shuns it.
 */
bool search_line(Plan *plan, Point to);

/* Whether a step of the lane being drawn runs as close beside an earlier lane as it may. */
bool search_is_crowded(const Plan *plan, Point at, Direction heading);

#endif
