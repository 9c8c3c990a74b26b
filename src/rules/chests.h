/* Chests changing hands: seized, dropped, snatched up again and lost. */
#ifndef SKERRY_RULES_CHESTS_H
#define SKERRY_RULES_CHESTS_H

#include "rules/events.h"
#include "rules/state.h"

/* He has come to the end of his way: the hoard, or his boat. */
void pirate_arrive(Battle *battle, Pirate *pirate, Events *events);

/* Picks up as many as he can carry of the chests on his anchor. */
void pirate_snatch(Battle *battle, Pirate *pirate, Events *events);
void pirate_drop_chests(Battle *battle, Pirate *pirate, Events *events);

/* These two put chests back in the hoard: his, unless he is a flagship, and those on the lane. */
void pirate_return_chests(Battle *battle, Pirate *pirate, Events *events);
void chests_return_near(Battle *battle, Point centre, int32_t range);

/* At a wave's end, the dropped chests go back to the hoard. */
void chests_return(Battle *battle);

#endif
