/* Where lanes begin and end: docks and the hoard. */
#ifndef SKERRY_GEN_ENDS_H
#define SKERRY_GEN_ENDS_H

#include "gen/plan.h"

/*
 * Chooses the hoard and the side that the sea lies on, sets the goal, and draws the main lane from
 * its dock to the middle of the first chunk. One chunk is centred on the hoard.
 */
bool ends_begin(Plan *plan);

/* Opens a lane with a dock on the coast that lies `seaward` of a node, and draws it ashore. */
bool ends_moor(Plan *plan, Role role, Point inland, Direction seaward);

/* Whether no lane has come between any dock and the edge of the map. */
bool ends_open_to_sea(const Plan *plan);

#endif
