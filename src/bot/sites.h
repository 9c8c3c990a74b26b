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

/* The gold that has been paid for the towers that reach a tile. */
int32_t site_guns(const Battle *battle, Point at);

/* Puts a site in its place in a ranking, where it may push the last one out. Returns the count. */
int32_t sites_rank(Site *sites, int32_t count, int32_t most, Site site);

/* Whether a new tower of a kind could hit or hold the crew. */
bool crew_concerns(const Crew *crew, int32_t kind);
bool crews_share_way(const Battle *battle, const Crew *a, const Crew *b);

/*
 * A weight for each tile, row by row: how much of all that is still to come, and that concerns this
 * kind of tower, will really pass over it. The present wave counts most. The caller frees it.
 */
uint8_t *traffic_new(const Battle *battle, int32_t kind);
void traffic_add_crew(const Battle *battle, const Crew *crew, uint8_t share, uint8_t *weights);

/*
 * Finds up to `most` free sites for a kind, the best first, and returns how many. A site is worth
 * the traffic that it covers, times what it does to the tower, as a mound does. Ties go in reading
 * order, and a site that covers nothing is left out. Of the kinds that have no reach, a barricade
 * goes under the most guns, and a still where a gun would cover least.
 */
int32_t sites_best(const Battle *battle, int32_t kind, Site *sites, int32_t most);

/* The same for a kind with reach, on any traffic. Each site's `cover` is its worth. */
int32_t sites_on_traffic(const Battle *battle, int32_t kind, const uint8_t *traffic, Site *sites,
                         int32_t most);

/* The same within `area`, by the weight of the tiles covered and nothing else. */
int32_t sites_weighed(const Battle *battle, int32_t kind, const uint8_t *weights, Rect area,
                      Site *sites, int32_t most);

#endif
