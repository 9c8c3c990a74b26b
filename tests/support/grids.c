#include "support/grids.h"

#include <stdio.h>
#include <string.h>

#include "base/mem.h"
#include "gen/island.h"

Map grid_island(int32_t width, int32_t height, Rng *rng)
{
    IslandOptions options = island_options_default();
    snprintf(options.seed.text, sizeof options.seed.text, "%d", rng_below(rng, 1000000));
    options.width = width;
    options.height = height;
    Map map;
    Error error;
    if (!island_generate(&options, &map, &error)) {
        fprintf(stderr, "%s\n", error.text);
        exit(EXIT_FAILURE);
    }
    return map;
}

Map grid_random(int32_t width, int32_t height, Rng *rng)
{
    static const Tile mix[] = {TILE_ROCK, TILE_LANE, TILE_LANE, TILE_MEADOW, TILE_MEADOW};
    Map map = map_new(width, height);
    Point middle = {width / 2, height / 2};
    for (int32_t i = 0; i < width * height; i++) {
        Point at = map_point(&map, i);
        Tile tile = mix[rng_below(rng, COUNT_OF(mix))];
        map_set_tile(&map, at, point_chebyshev(at, middle) <= 2 ? TILE_LANE : tile);
    }
    map_set_tile(&map, middle, TILE_HOARD);
    return map;
}

Map grid_jumble(int32_t width, int32_t height, Rng *rng)
{
    Map map = map_new(width, height);
    for (int32_t i = 0; i < width * height; i++)
        map_set_tile(&map, map_point(&map, i), (Tile)rng_below(rng, TILE_COUNT));
    return map;
}

/* Digs two tiles on, into rock that has not been dug. False if there is none about. */
static bool dig_on(Map *map, Point *at, Tile floor, Rng *rng)
{
    int32_t sides[] = {NORTH, EAST, SOUTH, WEST};
    rng_shuffle(rng, sides, COUNT_OF(sides));
    for (int32_t i = 0; i < COUNT_OF(sides); i++) {
        Point wall = point_step(*at, (Direction)sides[i]);
        Point next = point_step(wall, (Direction)sides[i]);
        if (map_tile(map, next) == TILE_ROCK) {
            map_set_tile(map, wall, floor);
            map_set_tile(map, next, floor);
            *at = next;
            return true;
        }
    }
    return false;
}

Map grid_maze(int32_t width, int32_t height, Tile floor, Rng *rng)
{
    Map map = map_new(width, height);
    for (int32_t i = 0; i < width * height; i++)
        map_set_tile(&map, map_point(&map, i), TILE_ROCK);
    Point *trail = mem_resize(NULL, map_area(&map) / 4 + 1, sizeof *trail);
    trail[0] = (Point){1, 1};
    map_set_tile(&map, trail[0], TILE_HOARD);
    for (int32_t depth = 0; depth >= 0;) {
        Point at = trail[depth];
        if (dig_on(&map, &at, floor, rng))
            trail[++depth] = at;
        else
            depth--;
    }
    free(trail);
    return map;
}

Map grid_drawn(const char *rows)
{
    int32_t width = (int32_t)strcspn(rows, "\n");
    Map map = map_new(width, (int32_t)strlen(rows) / (width + 1));
    for (int32_t i = 0; i < (int32_t)map_area(&map); i++)
        for (Tile tile = 0; tile < TILE_COUNT; tile++)
            if (tile_info[tile].glyph[0] == rows[i + i / width])
                map_set_tile(&map, map_point(&map, i), tile);
    return map;
}
