/* The tiles that a dock or a pirate cannot do without: nothing may be built on them. */
#ifndef SKERRY_RULES_CUTS_H
#define SKERRY_RULES_CUTS_H

#include "rules/state.h"

/* Whether a tower on this tile would leave a dock with no way to the hoard at high tide. */
bool site_cuts_off(const Battle *battle, Point site);

/*
 * Whether it would take the last way from a pirate ashore, or from a guardian who is about to wake.
 * Every dock is joined to the hoard, so whoever can reach the hoard can reach his boat too.
 */
bool site_walls_in(const Battle *battle, Point site);

#endif
