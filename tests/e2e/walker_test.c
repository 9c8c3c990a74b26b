/* Compiles the walker at the end of skerry(6), and runs it over textures that the program bakes. */
#include "support/test.h"

#include <png.h>
#include <stdlib.h>

#include "format/map_text.h"
#include "gen/options.h"
#include "map/flow.h"
#include "map/hoard.h"
#include "support/run.h"

enum { SEEDS = 2 * BIOME_COUNT };

static int compile_walker(void **state)
{
    (void)state;
    run_ok("awk '/^\\.Bd/ { code = \"\"; next } /^\\.Ed/ { last = code } { code = code $0 \"\\n\" }"
           "     END { printf \"%%s\", last }' \"$SOURCE/man/skerry.6\" >walker.c &&"
           "${CC:-cc} -std=c11 -O2 -Wall -Wextra -o swarm walker.c "
           "\"$SOURCE/tests/e2e/walker/swarm.c\"");
    return 0;
}

/* Leaves the pixels of `level.txt` in `texture`, in the form that the swarm reads. */
static void bake_texture(void)
{
    Run baked = run("skerry --dump --map level.txt --format png");
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_memory(&image, baked.out, baked.out_length));
    assert_int_equal(image.format, PNG_FORMAT_RGBA);
    Text texture = {0};
    text_addf(&texture, "%u %u\n", image.width, image.height);
    char *pixels = text_extend(&texture, PNG_IMAGE_SIZE(image));
    assert_true(png_image_finish_read(&image, NULL, pixels, 0, NULL));
    scratch_write("texture", texture.bytes, texture.length);
    text_free(&texture);
}

/* Walkers reach the hoard from each tile that has a way, and stay put on the rest. */
static void assert_walkers_arrive(const char *options, int32_t seed, int32_t style)
{
    Map map;
    Point hoard;
    const char *text = run_ok("skerry --dump --seed %d --lanes %s %s | tee level.txt", seed,
                              lane_style_name((LaneStyle)style), options);
    assert_true(map_text_parse(&map, text, NULL));
    assert_true(hoard_find(&map, &hoard));
    bake_texture();
    Flow *flow = flow_to_hoard(&map, TIDE_HIGH);
    const char *ends = run_ok("./swarm <texture");
    for (int32_t i = 0; i < (int32_t)map_area(&map); i++) {
        Point at = map_point(&map, i);
        bool has_way = flow_distance(flow, at) != FLOW_UNREACHED;
        char *rest;
        if (strtol(ends, &rest, 10) != (has_way ? map_index(&map, hoard) : i) || rest == ends)
            fail_msg("a walker from %d,%d goes astray: seed %d, style %d %s", at.x, at.y, seed,
                     style, options);
        ends = rest;
    }
    flow_free(flow);
    map_free(&map);
}

static void walkers_arrive_on_every_style_of_island(void **state)
{
    (void)state;
    for (int32_t seed = 0; seed < SEEDS * LANES_COUNT; seed++)
        assert_walkers_arrive(seed / LANES_COUNT % 2 ? "--ground-cost 8" : "", seed,
                              seed % LANES_COUNT);
}

static void walkers_arrive_over_wide_lanes_and_cheap_ground(void **state)
{
    (void)state;
    assert_walkers_arrive("--size 80x50 --lane-width 3", 1, LANES_BEZIER);
    assert_walkers_arrive("--size 80x50 --ground-cost 1", 2, LANES_WAYPOINT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walkers_arrive_on_every_style_of_island),
        cmocka_unit_test(walkers_arrive_over_wide_lanes_and_cheap_ground),
    };
    return cmocka_run_group_tests(tests, compile_walker, NULL);
}
