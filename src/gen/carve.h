/* Lays lanes on the land, and shapes the ground to suit them. */
#ifndef SKERRY_GEN_CARVE_H
#define SKERRY_GEN_CARVE_H

#include "gen/footprint.h"

/*
 * Sets every tile of a map of the land's size to water, bare ground or lane, and sets no marks.
 * Lanes get banks where they cross water, and the ground round any one tile of lane differs in
 * height by at most 1.
 */
void carve_lanes(Map *map, const Land *land, const Footprint *footprint);

#endif
