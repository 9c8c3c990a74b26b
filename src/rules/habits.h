/* What pirates do besides walking, and what spreads from one to the next. */
#ifndef SKERRY_RULES_HABITS_H
#define SKERRY_RULES_HABITS_H

#include "rules/events.h"
#include "rules/state.h"

/* Does nothing but on a beat. */
void habits_act(Battle *battle, Events *events);

/* What he does each turn to a barricade, or to the marines who hold him. */
int32_t pirate_hack_damage(const Pirate *pirate);

#endif
