/*
 * Time and memory by size, for every style, with the guarantees checked. The count is the largest
 * side (4096 if none). Each island is made in a process of its own, so that its peak can be read.
 */
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/islands.h"
#include "support/stopwatch.h"

static bool measure(const IslandOptions *options)
{
    Map map;
    double start = stopwatch_now(), area = (double)options->width * options->height;
    if (!island_generate(options, &map, NULL))
        return false;
    double time = stopwatch_now() - start;
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    Reading reading = islands_check(&map);
    printf("%4d %-9s %-9s %7.1f ms %5.1f ns a tile %4ld MB %s%s\n", options->width,
           lane_style_name((LaneStyle)options->lanes), biome_name(biome_of(&map)), time / 1e6,
           time / area, usage.ru_maxrss / 1024, reading.fallback ? "fallback " : "",
           reading.fault ? reading.fault : "");
    map_free(&map);
    return !reading.fault && !reading.fallback;
}

static bool measure_apart(const IslandOptions *options)
{
    pid_t child = fork();
    if (child == 0) {
        bool sound = measure(options);
        _exit(fflush(stdout) != 0 || !sound);
    }
    int status = 1;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

int main(int argc, char **argv)
{
    int32_t largest = MAP_SIDE_MAX;
    if (argc > 1 && !text_to_int(argv[1], 1, MAP_SIDE_MAX, &largest))
        return 2;
    bool sound = true;
    for (int32_t side = 256; side <= largest; side *= 4) {
        for (int32_t lanes = 0; lanes < LANES_COUNT; lanes++) {
            IslandOptions options = islands_seeded(lanes + 1);
            options.width = options.height = side;
            options.lanes = lanes;
            sound &= measure_apart(&options);
        }
    }
    return !sound;
}
