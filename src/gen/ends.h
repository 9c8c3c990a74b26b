/* Where lanes begin and end: docks and the hoard. */
#ifndef SKERRY_GEN_ENDS_H
#define SKERRY_GEN_ENDS_H

#include "gen/layout.h"

/*
 * Chooses the hoard and the side that the sea lies on, sets the goal, and draws the main lane from
 * its dock to the middle of the first chunk. One chunk is centred on the hoard.
 */
bool ends_begin(Layout *layout);

/* Opens a lane with a dock on the coast `seaward` of a node, and draws it onto the land. */
bool ends_add_dock(Layout *layout, LaneRole role, Point inland, Direction seaward);

/* Whether every dock still has a line to the edge of the map that no lane crosses. */
bool ends_open_to_sea(const Layout *layout);

#endif
