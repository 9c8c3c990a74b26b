/* How scars change the tiles and their heights. Nothing here looks at towers or pirates. */
#ifndef SKERRY_RULES_TERRAIN_H
#define SKERRY_RULES_TERRAIN_H

#include "rules/state.h"

/* A bend moves the middle of a straight, and so adds three tiles of lane beside it. */
enum { BEND_TILES = 3 };

/* Back to the map and the heights that the battle began with. */
void terrain_reset(Battle *battle);

/* Makes the change. One that does not fit the land, as may come from a save, does nothing. */
bool terrain_change(Battle *battle, const Scar *scar);
/* The same, and the battle keeps the scar. */
void terrain_scar(Battle *battle, Scar scar);

/* Whether three tiles of narrow lane run past `middle`, at right angles to `side`. */
bool lane_is_straight(const Map *map, Point middle, Direction side);
/* Whether the land has room for a bend, and if not, why. */
bool bend_fits(const Map *map, Point middle, Direction side, Error *error);

/* The nth tile, from 0, that a bend makes lane of. */
static inline Point bend_tile(Point middle, Direction side, int32_t nth)
{
    return point_stride(point_step(middle, side), direction_turn(side, 1), nth - 1);
}

/* The tiles that one spade clears. */
static inline Rect felling_bounds(Point at)
{
    return rect_around(at, 1);
}

static inline bool scar_is_spadework(const Scar *scar)
{
    return scar->kind >= SCAR_BENT;
}

/* How many mounds are heaped on a tile. */
int32_t terrain_mounds(const Battle *battle, Point at);

#endif
