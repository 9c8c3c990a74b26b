/* Where the hoard is, and moving it on a map that is already drawn. */
#ifndef SKERRY_MAP_HOARD_H
#define SKERRY_MAP_HOARD_H

#include "map/map.h"

/* Nothing is built within this many tiles of the hoard, diagonals included. */
enum { HOARD_CLEARANCE = 2 };

/* The first in reading order. False if there is none. */
bool hoard_find(const Map *map, Point *at);

/* Puts the hoard on any tile, and turns old hoards into lane. False if `at` is off the map. */
bool hoard_move(Map *map, Point at, Error *error);

/* The tile of these kinds that is nearest the middle. False if there is none. */
bool hoard_central_site(const Map *map, TileSet kinds, Point *site);

/* Moves it to the lane nearest the middle, or else the ground. False if there is neither. */
bool hoard_move_centre(Map *map, Error *error);

/* Moves it to the lane tile furthest by lane from every dock. False if no lane leaves a dock. */
bool hoard_move_far(Map *map, Error *error);

#endif
