/* What follows a death: the bounty, a dropped chest, a blast, a panic or a swarm of rats. */
#ifndef SKERRY_RULES_DEATH_H
#define SKERRY_RULES_DEATH_H

#include "rules/events.h"
#include "rules/state.h"

/* Settles every death of the turn. */
void deaths_settle(Battle *battle, Events *events);
/* Takes those who have died or sailed off the list. */
void pirates_remove_gone(Battle *battle);

/* Panics those who are near one who has fallen. */
void death_panic(const Battle *battle, const Pirate *dead, Events *events);
/* Hurts them, by so many percent of his full health. */
void death_explode(Battle *battle, const Pirate *dead, int32_t percent, Events *events);

#endif
