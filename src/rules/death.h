/* What follows a death: the bounty, a dropped chest, a blast, a panic or a swarm of rats. */
#ifndef SKERRY_RULES_DEATH_H
#define SKERRY_RULES_DEATH_H

#include "rules/events.h"
#include "rules/state.h"

/* Settles every death of the turn, and takes those who are dead or gone off the list. */
void deaths_settle(Battle *battle, Events *events);

/* Panics those who are near one who has fallen. */
void death_panic(const Battle *battle, const Pirate *dead, Events *events);

#endif
