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

/* Small maps are timed in turn from a set, or the branch predictor would learn the one flood. */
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
} Workload;

static void flood_ours(void *context)
{
    Workload *workload = context;
    for (int32_t i = 0; i < workload->count; i++) {
        flow_weigh(workload->flow, &workload->maps[i], &workload->costs);
        flow_flood(workload->flow, &workload->hoards[i], 1);
    }
}

static void flood_heap(void *context)
{
    Workload *workload = context;
    for (int32_t i = 0; i < workload->count; i++)
        heap_flow(&workload->maps[i], &workload->costs, &workload->hoards[i], 1,
                  workload->distances);
}

static void flood_tcod(void *context)
{
    Workload *workload = context;
    for (int32_t i = 0; i < workload->count; i++) {
        workload->current = &workload->maps[i];
        TCOD_dijkstra_compute(workload->tcod, workload->hoards[i].x, workload->hoards[i].y);
    }
}

static int32_t weight_at(const Workload *workload, int x, int y)
{
    return workload->costs.weights[workload->current->tiles[y * workload->current->width + x]];
}

/* libtcod keeps hundredths and rounds down, so this makes its distances exactly ours. */
static float tcod_step(int x, int y, int next_x, int next_y, void *context)
{
    const Workload *workload = context;
    bool diagonal = x != next_x && y != next_y;
    if (!weight_at(workload, next_x, next_y) ||
        (diagonal && !(weight_at(workload, x, next_y) && weight_at(workload, next_x, y))))
        return 0;
    int32_t cost = weight_at(workload, x, y) * (diagonal ? FLOW_DIAGONAL : FLOW_STRAIGHT);
    return ((float)cost + 0.5F) / 100;
}

static bool answers_agree(const Workload *workload)
{
    const Map *map = &workload->maps[workload->count - 1];
    for (int32_t i = 0; i < (int32_t)map_area(map); i++) {
        int64_t ours = flow_distance(workload->flow, map_point(map, i));
        if (ours != workload->distances[i] ||
            (workload->tcod && (uint32_t)ours != workload->tcod->distances[i]))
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

static Workload workload_new(const Kind *kind, Point size)
{
    Rng rng = {1};
    Workload workload = {.count = int_clamp(SAMPLE_TILES / (size.x * size.y), 1, MAPS_MAX)};
    for (int32_t i = 0; i < workload.count; i++) {
        workload.maps[i] = kind->make(size.x, size.y, &rng);
        hoard_find(&workload.maps[i], &workload.hoards[i]);
    }
    workload.costs = flow_lane_costs(&workload.maps[0], TIDE_HIGH);
    workload.flow = flow_new(size.x, size.y);
    workload.distances = mem_zeroed(map_area(&workload.maps[0]), sizeof *workload.distances);
    return workload;
}

static void workload_free(Workload *workload)
{
    for (int32_t i = 0; i < workload->count; i++)
        map_free(&workload->maps[i]);
    flow_free(workload->flow);
    free(workload->distances);
    if (workload->tcod)
        TCOD_dijkstra_delete(workload->tcod);
}

static bool compare(const Kind *kind, Point size)
{
    Workload workload = workload_new(kind, size);
    double tiles = (double)workload.count * size.x * size.y;
    int32_t rounds = tiles > SAMPLE_TILES ? 2 : 9;
    char what[64];
    snprintf(what, sizeof what, "%s %dx%d", kind->name, size.x, size.y);
    double ours = stopwatch_best(flood_ours, &workload, rounds) / tiles;
    stopwatch_versus(what, ours, "a tile", "heap",
                     stopwatch_best(flood_heap, &workload, rounds) / tiles);
    if (size.x <= TCOD_SIDE_MAX) {
        workload.tcod = TCOD_dijkstra_new_using_function(size.x, size.y, tcod_step, &workload, 1);
        stopwatch_versus(what, ours, "a tile", "libtcod",
                         stopwatch_best(flood_tcod, &workload, rounds / 2) / tiles);
    }
    bool agree = answers_agree(&workload);
    if (!agree)
        fprintf(stderr, "%s: the distances differ\n", what);
    workload_free(&workload);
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
