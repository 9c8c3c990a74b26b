/* A* over a layout's costs. */
#ifndef SKERRY_GEN_PATHFIND_H
#define SKERRY_GEN_PATHFIND_H

#include "gen/layout.h"

/*
 * Draws a cheap path from the head to `to`, short enough that the goal can still be met. If it
 * finds none it is false and draws nothing. A ford prefers water, and every other lane avoids it.
 */
bool pathfind_line(Layout *layout, Point to);

#endif
