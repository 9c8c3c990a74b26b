/* Whole islands, against libtcod's bare noise and one Dijkstra; then each style, and large maps. */
#include <libtcod.h>
#include <stdio.h>
#include <stdlib.h>

#include "format/map_text.h"
#include "gen/island.h"
#include "support/stopwatch.h"

enum { SEEDS = 200, ROUNDS = 7, OCTAVES = 5, PERIOD = 14 };

typedef struct {
    IslandOptions options;
    int32_t seeds;
} Batch;

/* Made, validated and printed. */
static void make_islands(void *context)
{
    Batch *batch = context;
    for (int32_t i = 0; i < batch->seeds; i++) {
        snprintf(batch->options.seed.text, sizeof batch->options.seed.text, "bench-%d", i);
        Map map;
        Text text = {0};
        if (!island_generate(&batch->options, &map, NULL))
            abort();
        map_text_write(&map, &text);
        text_free(&text);
        map_free(&map);
    }
}

static double time_islands(IslandOptions options, int32_t seeds, int32_t rounds)
{
    return stopwatch_best(make_islands, &(Batch){options, seeds}, rounds) / seeds;
}

/* libtcod is given a finished island to flood, and its noise is set up beforehand. */
typedef struct {
    Map map;
    Point hoard;
    TCOD_Noise *noise;
    TCOD_Dijkstra *dijkstra;
    float sum;
} Peer;

static float step_cost(int from_x, int from_y, int x, int y, void *context)
{
    (void)from_x, (void)from_y;
    Tile tile = map_tile(context, (Point){x, y});
    return tile_is_lane(tile) ? 1 : tile_is_buildable(tile) ? GROUND_COST_DEFAULT : 0;
}

static void run_peer(void *context)
{
    Peer *peer = context;
    for (int32_t y = 0; y < peer->map.height; y++)
        for (int32_t x = 0; x < peer->map.width; x++)
            peer->sum +=
                TCOD_noise_get_fbm_ex(peer->noise, (float[]){(float)x / PERIOD, (float)y / PERIOD},
                                      OCTAVES, TCOD_NOISE_PERLIN);
    TCOD_dijkstra_compute(peer->dijkstra, peer->hoard.x, peer->hoard.y);
}

static double time_peer(const char *seed)
{
    IslandOptions options = island_options_default();
    Peer peer = {0};
    if (!seed_parse(&options.seed, seed, NULL) || !island_generate(&options, &peer.map, NULL))
        abort();
    peer.hoard = map_point(&peer.map, map_next(&peer.map, TILE_HOARD, 0));
    peer.noise = TCOD_noise_new(2, TCOD_NOISE_DEFAULT_HURST, TCOD_NOISE_DEFAULT_LACUNARITY, NULL);
    peer.dijkstra = TCOD_dijkstra_new_using_function(peer.map.width, peer.map.height, step_cost,
                                                     &peer.map, 1.41F);
    double time = stopwatch_best(run_peer, &peer, ROUNDS);
    TCOD_dijkstra_delete(peer.dijkstra);
    TCOD_noise_delete(peer.noise);
    map_free(&peer.map);
    return time;
}

int main(void)
{
    stopwatch_heading("Islands, validated and printed");
    IslandOptions options = island_options_default();
    double peer = (time_peer("bench-0") + time_peer("bench-1") + time_peer("bench-2")) / 3;
    stopwatch_versus("default", time_islands(options, SEEDS, ROUNDS), "an island", "libtcod", peer);
    for (options.lanes = LANES_ROOMS; options.lanes < LANES_COUNT; options.lanes++)
        stopwatch_row(lane_style_name((LaneStyle)options.lanes), time_islands(options, SEEDS, 2),
                      "an island");
    options = island_options_default();
    for (int32_t side = 256; side <= MAP_SIDE_MAX; side *= 4) {
        char what[32];
        snprintf(what, sizeof what, "%dx%d", side, side);
        options.width = options.height = side;
        stopwatch_row(what, time_islands(options, 2 * MAP_SIDE_MAX / side, 1) / (side * side),
                      "a tile");
    }
    return 0;
}
