/* The towers' part of a turn: each kind of attack, and the shells that land later. */
#ifndef SKERRY_RULES_ATTACK_H
#define SKERRY_RULES_ATTACK_H

#include "rules/events.h"
#include "rules/state.h"

void towers_act(Battle *battle, Events *events);
void shells_fall(Battle *battle, Events *events);

#endif
