/* Tar and fire on the ground. */
#ifndef SKERRY_RULES_GROUND_H
#define SKERRY_RULES_GROUND_H

#include "rules/events.h"
#include "rules/status.h"

void ground_tar(Battle *battle, Point at, int32_t turns);
/* Lights tar or jungle, and with `bare` any other tile too. */
void ground_ignite(Battle *battle, Point at, Flame flame, bool bare, Events *events);

/* The ground's part of a turn: fire spreads, and whoever stands in tar or fire is caught. */
void ground_act(Battle *battle, Events *events);

/* At a wave's end. Jungle that has burnt becomes bare ground. */
void ground_clear(Battle *battle);

#endif
