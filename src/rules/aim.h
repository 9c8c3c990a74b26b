/* Whom a tower picks, and where it lobs. */
#ifndef SKERRY_RULES_AIM_H
#define SKERRY_RULES_AIM_H

#include "rules/victims.h"

/*
 * The best target by the tower's aim, other than those already `taken`, which may be NULL. The
 * crowd's `found` must be the buckets that the tower reaches.
 */
Pirate *aim_pick(const Battle *battle, const Tower *tower, const Victims *taken);

/* Where he will be after some turns and some tiles more, as far as the tower can follow him. */
Point aim_lead(const Battle *battle, const Tower *tower, const Pirate *pirate, int32_t turns,
               int32_t tiles);

#endif
