/* What is done with a level: grading it, as the editor does after each stroke, and baking it. */
#include "base/mem.h"
#include "format/png.h"
#include "map/faults.h"
#include "map/figures.h"
#include "support/grids.h"
#include "support/stopwatch.h"

static void grade(void *map)
{
    Routes routes = routes_find(map);
    faults_find(map, &routes);
    figures_measure(map, &routes);
    routes_free(&routes);
}

static void read_and_bake(void *context)
{
    const Text *level = context;
    Map map;
    Text texture = {0};
    if (!map_png_read(level->bytes, level->length, &map, NULL) ||
        !map_png_bake(&map, &texture, NULL))
        exit(EXIT_FAILURE);
    text_free(&texture);
    map_free(&map);
}

/* These two free the map. */
static void time_grading(const char *what, Map map)
{
    stopwatch_row(what, stopwatch_best(grade, &map, 5), "");
    map_free(&map);
}

static void time_baking(const char *what, Map map)
{
    Text level = {0};
    if (!map_png_bake(&map, &level, NULL))
        exit(EXIT_FAILURE);
    map_free(&map);
    stopwatch_row(what, stopwatch_best(read_and_bake, &level, 1), "");
    text_free(&level);
}

int main(void)
{
    Rng rng = {1};
    stopwatch_heading("Routes, faults and figures");
    time_grading("island 40x21", grid_island(40, 21, &rng));
    time_grading("island 512x512", grid_island(MAP_PLAY_SIDE_MAX, MAP_PLAY_SIDE_MAX, &rng));
    stopwatch_heading("From a PNG level to a baked texture");
    time_baking("island 4096x4096", grid_island(MAP_SIDE_MAX, MAP_SIDE_MAX, &rng));
    time_baking("maze 4096x4096", grid_maze(MAP_SIDE_MAX, MAP_SIDE_MAX, TILE_LANE, &rng));
    time_baking("random tiles 4096x4096", grid_random(MAP_SIDE_MAX, MAP_SIDE_MAX, &rng));
    return EXIT_SUCCESS;
}
