/* A wave's beginning and end. */
#ifndef SKERRY_RULES_WAVE_H
#define SKERRY_RULES_WAVE_H

#include "rules/events.h"
#include "rules/state.h"

void wave_launch(Battle *battle, Events *events);

/* After each turn: ends the wave if it is spent, or the battle if the last chest is gone. */
void wave_judge(Battle *battle, Events *events);

#endif
