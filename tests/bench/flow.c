/* The flow field beside a binary heap and libtcod. All three start from the map's tiles. */
#include <libtcod/path.h>
#include <stdio.h>

#include "base/mem.h"
#include "map/hoard.h"
#include "support/grids.h"
#include "support/heap_flow.h"
#include "support/stopwatch.h"

/* libtcod's queue is a sorted list, which takes minutes beyond this. */
enum { TCOD_SIDE_MAX = 1024 };

/* A small map is one of many, or the processor would learn every branch of its flood by heart. */
enum { MAPS_MAX = 64, SAMPLE_TILES = 256 * 256 };

typedef struct {
    Map maps[MAPS_MAX];
    Point hoards[MAPS_MAX];
    int32_t count;
    const Map *current;
    FlowCosts costs;
    Flow *flow;
    int64_t *distances;
    TCOD_dijkstra_t tcod;
} Trial;

static void flood_ours(void *context)
{
    Trial *trial = context;
    for (int32_t i = 0; i < trial->count; i++) {
        flow_weigh(trial->flow, &trial->maps[i], &trial->costs);
        flow_flood(trial->flow, &trial->hoards[i], 1);
    }
}

static void flood_heap(void *context)
{
    Trial *trial = context;
    for (int32_t i = 0; i < trial->count; i++)
        heap_flow(&trial->maps[i], &trial->costs, &trial->hoards[i], 1, trial->distances);
}

static void flood_tcod(void *context)
{
    Trial *trial = context;
    for (int32_t i = 0; i < trial->count; i++) {
        trial->current = &trial->maps[i];
        TCOD_dijkstra_compute(trial->tcod, trial->hoards[i].x, trial->hoards[i].y);
    }
}

static int32_t weight_at(const Trial *trial, int x, int y)
{
    return trial->costs.weights[trial->current->tiles[y * trial->current->width + x]];
}

/* libtcod keeps hundredths and rounds down, so this makes its distances exactly ours. */
static float tcod_step(int x, int y, int next_x, int next_y, void *context)
{
    const Trial *trial = context;
    bool diagonal = x != next_x && y != next_y;
    if (!weight_at(trial, next_x, next_y) ||
        (diagonal && !(weight_at(trial, x, next_y) && weight_at(trial, next_x, y))))
        return 0;
    int32_t cost = weight_at(trial, x, y) * (diagonal ? FLOW_DIAGONAL : FLOW_STRAIGHT);
    return ((float)cost + 0.5F) / 100;
}

static bool answers_agree(const Trial *trial)
{
    const Map *map = &trial->maps[trial->count - 1];
    for (int32_t i = 0; i < (int32_t)map_area(map); i++) {
        int64_t ours = flow_distance(trial->flow, map_point(map, i));
        if (ours != trial->distances[i] ||
            (trial->tcod && (uint32_t)ours != trial->tcod->distances[i]))
            return false;
    }
    return true;
}

static Map make_maze(int32_t width, int32_t height, Rng *rng)
{
    return grid_maze(width, height, TILE_LANE, rng);
}

typedef struct {
    const char *name;
    Map (*make)(int32_t width, int32_t height, Rng *rng);
} Kind;

static Trial trial_new(const Kind *kind, Point size)
{
    Rng rng = {1};
    Trial trial = {.count = int_clamp(SAMPLE_TILES / (size.x * size.y), 1, MAPS_MAX)};
    for (int32_t i = 0; i < trial.count; i++) {
        trial.maps[i] = kind->make(size.x, size.y, &rng);
        hoard_find(&trial.maps[i], &trial.hoards[i]);
    }
    trial.costs = flow_lane_costs(&trial.maps[0], TIDE_HIGH);
    trial.flow = flow_new(size.x, size.y);
    trial.distances = mem_zeroed(map_area(&trial.maps[0]), sizeof *trial.distances);
    return trial;
}

static void trial_free(Trial *trial)
{
    for (int32_t i = 0; i < trial->count; i++)
        map_free(&trial->maps[i]);
    flow_free(trial->flow);
    free(trial->distances);
    if (trial->tcod)
        TCOD_dijkstra_delete(trial->tcod);
}

static bool compare(const Kind *kind, Point size)
{
    Trial trial = trial_new(kind, size);
    double tiles = (double)trial.count * size.x * size.y;
    int32_t rounds = tiles > SAMPLE_TILES ? 2 : 9;
    char what[64];
    snprintf(what, sizeof what, "%s %dx%d", kind->name, size.x, size.y);
    double ours = stopwatch_best(flood_ours, &trial, rounds) / tiles;
    stopwatch_versus(what, ours, "a tile", "heap",
                     stopwatch_best(flood_heap, &trial, rounds) / tiles);
    if (size.x <= TCOD_SIDE_MAX) {
        trial.tcod = TCOD_dijkstra_new_using_function(size.x, size.y, tcod_step, &trial, 1);
        stopwatch_versus(what, ours, "a tile", "libtcod",
                         stopwatch_best(flood_tcod, &trial, rounds / 2) / tiles);
    }
    bool agree = answers_agree(&trial);
    if (!agree)
        fprintf(stderr, "%s: the distances differ\n", what);
    trial_free(&trial);
    return agree;
}

int main(void)
{
    static const Kind kinds[] = {
        {"island", grid_island}, {"maze", make_maze}, {"random tiles", grid_random}};
    static const Point sizes[] = {{40, 21}, {256, 256}, {1024, 1024}, {4096, 4096}};
    stopwatch_heading("Flow field");
    for (int32_t size = 0; size < COUNT_OF(sizes); size++)
        for (int32_t kind = 0; kind < COUNT_OF(kinds); kind++)
            if (!compare(&kinds[kind], sizes[size]))
                return EXIT_FAILURE;
    return EXIT_SUCCESS;
}
