/* Spadework: where a spade can be spent between waves, spending it, and taking it back. */
#ifndef SKERRY_RULES_SPADES_H
#define SKERRY_RULES_SPADES_H

#include "rules/state.h"

/*
 * Works out the scar that a spade would leave, or says why it cannot be used there. `kind` is one
 * of the ScarKinds of spadework. A bend is asked for at the ground that the lane is to be pushed
 * into, or on the lane itself, which then goes to the first side that has room.
 */
bool spade_plan(const Battle *battle, ScarKind kind, Point at, Scar *scar, Error *error);

void spade_spend(Battle *battle, Scar scar);
/* Takes back the last spadework, if there is any. */
void spade_undo(Battle *battle);

/* How many have been spent on this island. */
int32_t spades_spent(const Battle *battle);

#endif
