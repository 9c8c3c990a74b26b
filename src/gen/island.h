/*
 * Makes an island from a seed. Every one keeps six guarantees:
 *
 * 1. Each dock reaches the hoard by lane alone, in straight steps, at any tide.
 * 2. There are no dead ends or stray lanes, and lanes touch only at their junctions.
 * 3. Its length, as figures_length measures it, is within a tenth of the target.
 * 4. The cheapest route from each dock keeps to the lane.
 * 5. Four in five lane tiles have buildable ground within two tiles.
 * 6. What the options asked for is there.
 */
#ifndef SKERRY_GEN_ISLAND_H
#define SKERRY_GEN_ISLAND_H

#include "gen/options.h"

/*
 * The options must have a seed. The header gets `name`, `seed`, `biome`, `lanes`, every other
 * option that was given (except the size), `target-length`, and `fallback: yes` if the fallback
 * style drew the lane. Options that cannot be met leave `map` untouched, and the error gives the
 * rule that they break or values that would fit.
 */
bool island_generate(const IslandOptions *options, Map *map, Error *error);

/*
 * The same, over the land of a map that is already drawn, which keeps its size, name, jungle and
 * rock. Its old lanes become ground. The terrain options have no effect.
 */
bool island_lay_lanes(const Map *painted, const IslandOptions *options, Map *map, Error *error);

/*
 * The options with the biome, the lane style and the terrain settings filled in as the seed chooses
 * them. They make the same picture as the options given.
 */
IslandOptions island_resolve(const IslandOptions *options);

/* Sets the header's `name` to the one that these options give, of at most 20 characters. */
void island_set_name(Map *map, const IslandOptions *resolved);

#endif
