/* How much lane a tower on a site would cover. Lane that no route runs along does not count. */
#ifndef SKERRY_BOT_SITES_H
#define SKERRY_BOT_SITES_H

#include "battle/battle.h"

typedef struct {
    Point at;
    int32_t cover;
} Site;

/* All the lane that counts: the 76 of "covers 14 of 76". It reads every tile. */
int32_t lane_total(const Battle *battle);

/* The lane tiles that a tower would reach from a tile of the map, whether or not it is free. */
int32_t site_cover(const Battle *battle, int32_t kind, int32_t grade, Point at);

/*
 * Finds up to `most` free sites for a kind, those that cover most lane first, and returns how many.
 * A tile counts for more the more of the present wave will cross it, since a gun on an idle branch
 * is no help. Ties go in reading order, and a site that covers nothing is left out. Of the kinds
 * that have no reach, a barricade goes under the most guns, and a still where a gun would cover
 * least.
 */
int32_t sites_best(const Battle *battle, int32_t kind, Site *sites, int32_t most);

/* The same within `area`, with each tile that is covered counting for its weight (row by row). */
int32_t sites_weighed(const Battle *battle, int32_t kind, const uint8_t *weights, Rect area,
                      Site *sites, int32_t most);

#endif
