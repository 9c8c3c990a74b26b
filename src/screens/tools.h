/* What Enter does on the map: builds, upgrades, spends a spade, takes a dare or fires powder. */
#ifndef SKERRY_SCREENS_TOOLS_H
#define SKERRY_SCREENS_TOOLS_H

#include "screens/viewer.h"

/* The keys that choose a tool, or put it away. False for any other action. */
bool tools_choose(Viewer *viewer, Action action);

/* The order that the chosen tool would give at the cursor. */
Order tools_order(const Viewer *viewer);

/* "Musket", "Bend", "Broadside" and so on. */
const char *tool_name(const Order *tool);

static inline bool tools_build(const Viewer *viewer)
{
    return viewer->tool.verb == VERB_BUILD;
}

static inline void tools_put_away(Viewer *viewer)
{
    viewer->tool = (Order){.verb = VERB_BUILD};
}

#endif
