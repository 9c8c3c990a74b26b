#include "support/test.h"

#include <math.h>
#include <png.h>
#include <string.h>

#include "base/mem.h"
#include "format/png.h"
#include "map/flow.h"
#include "map/hoard.h"
#include "map/routes.h"
#include "support/grids.h"

typedef struct {
    int color_type, depth;
    bool interlaced;
    bool keyed; /* with a tRNS chunk */
    int32_t width, height;
    uint16_t *samples;
} Image;

static int32_t channels_of(const Image *image)
{
    int32_t colors = image->color_type == PNG_COLOR_TYPE_RGB ? 3 : 1;
    if (image->color_type == PNG_COLOR_TYPE_RGBA)
        return 4;
    return colors + (image->color_type == PNG_COLOR_TYPE_GRAY_ALPHA);
}

static uint8_t palette_red(int32_t index)
{
    return (uint8_t)(index * 151 + 60);
}

static uint8_t palette_alpha(int32_t index)
{
    return (uint8_t)(255 - index * 37);
}

static void append(png_structp png, png_bytep bytes, size_t count)
{
    memcpy(text_extend(png_get_io_ptr(png), count), bytes, count);
}

static void set_palette_and_key(png_structp png, png_infop info, const Image *image)
{
    png_color colors[256];
    uint8_t alphas[256];
    for (int32_t i = 0; i < 256; i++) {
        colors[i] = (png_color){palette_red(i), (uint8_t)i, 9};
        alphas[i] = palette_alpha(i);
    }
    const uint16_t *first = image->samples;
    png_color_16 key = {0, first[0], first[1], first[2], first[0]};
    if (image->color_type == PNG_COLOR_TYPE_PALETTE) {
        png_set_PLTE(png, info, colors, 1 << image->depth);
        if (image->keyed)
            png_set_tRNS(png, info, alphas, 1 << image->depth, NULL);
    } else if (image->keyed) {
        png_set_tRNS(png, info, NULL, 0, &key);
    }
}

/* It claims to be linear, which a reader that applies gamma would act on. */
static Text encode(const Image *image)
{
    Text file = {0};
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, &file, append, NULL);
    png_set_IHDR(png, info, (png_uint_32)image->width, (png_uint_32)image->height, image->depth,
                 image->color_type, image->interlaced, 0, 0);
    png_set_gAMA_fixed(png, info, PNG_FP_1);
    set_palette_and_key(png, info, image);
    png_write_info(png, info);
    png_set_packing(png);
    int32_t count = image->width * channels_of(image);
    uint8_t *row = mem_zeroed((size_t)count, 2);
    for (int32_t line = 0; line < png_set_interlace_handling(png) * image->height; line++) {
        const uint16_t *samples = &image->samples[line % image->height * count];
        for (int32_t i = 0; i < count; i++) {
            if (image->depth == 16)
                png_save_uint_16(&row[2 * i], samples[i]);
            else
                row[i] = (uint8_t)samples[i];
        }
        png_write_row(png, row);
    }
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    free(row);
    return file;
}

static Terrain expected_terrain(const Image *image, int32_t index)
{
    int32_t channels = channels_of(image);
    const uint16_t *pixel = &image->samples[index * channels];
    double full = (1 << image->depth) - 1, shade = pixel[0] / full, alpha = 1;
    if (image->color_type == PNG_COLOR_TYPE_PALETTE) {
        shade = palette_red(*pixel) / 255.0;
        alpha = image->keyed ? palette_alpha(*pixel) / 255.0 : 1;
    } else if (image->color_type & PNG_COLOR_MASK_ALPHA) {
        alpha = pixel[channels - 1] / full;
    } else if (image->keyed) {
        alpha = memcmp(pixel, image->samples, (size_t)channels * sizeof *pixel) != 0;
    }
    if (alpha < 0.5)
        return TERRAIN_WATER;
    return shade < 0.33 ? TERRAIN_OBSTACLE : shade > 0.67 ? TERRAIN_LANE : TERRAIN_GROUND;
}

static Map read_file(Text *file)
{
    Map map;
    assert_true(map_png_sniff(file->bytes, file->length));
    assert_true(map_png_read(file->bytes, file->length, &map, NULL));
    text_free(file);
    return map;
}

static void assert_read_as_stored(const Image *image)
{
    Text file = encode(image);
    Map map = read_file(&file);
    assert_int_equal(map.width, image->width);
    assert_int_equal(map.height, image->height);
    for (int32_t i = 0; i < map.width * map.height; i++)
        assert_int_equal(tile_info[map.tiles[i]].terrain, expected_terrain(image, i));
    map_free(&map);
}

static void every_colour_type_and_depth_is_read(void **state)
{
    (void)state;
    static const int forms[][2] = {{0, 1}, {0, 2}, {0, 4}, {0, 8}, {0, 16}, {2, 8}, {2, 16}, {3, 1},
                                   {3, 2}, {3, 4}, {3, 8}, {4, 8}, {4, 16}, {6, 8}, {6, 16}};
    Rng rng = {1};
    uint16_t samples[20 * 20 * 4];
    for (int32_t round = 0; round < 20 * COUNT_OF(forms); round++) {
        const int *form = forms[round / 20];
        bool keyed = round & 2 && !(form[0] & PNG_COLOR_MASK_ALPHA);
        Image image = {form[0], form[1], round & 1, keyed, .samples = samples};
        image.width = rng_between(&rng, 1, 20);
        image.height = rng_between(&rng, 1, 20);
        for (int32_t i = 0; i < COUNT_OF(samples); i++)
            samples[i] = (uint16_t)rng_below(&rng, 1 << image.depth);
        assert_read_as_stored(&image);
    }
}

static void every_shade_and_alpha_is_judged(void **state)
{
    (void)state;
    uint16_t *samples = mem_zeroed(2 << 16, sizeof *samples);
    for (int32_t depth = 8; depth <= 16; depth += 8) {
        for (int32_t i = 0; i < 2 << depth; i++)
            samples[i] = (uint16_t)(i / 2);
        int32_t side = 1 << depth / 2;
        assert_read_as_stored(&(Image){0, depth, false, false, side, 2 * side, samples});
        assert_read_as_stored(&(Image){4, depth, false, false, side, side, samples});
    }
    free(samples);
}

static Text bake(const Map *map)
{
    Text file = {0};
    assert_true(map_png_bake(map, &file, NULL));
    return file;
}

static void docks_and_the_hoard_are_found(void **state)
{
    (void)state;
    Map drawn = grid_drawn(",,,,,,,,,\n"
                           "#####,,,,\n"
                           "#####,,,,\n"
                           "#######~,\n"
                           ",,,,,,,,,\n");
    Text file = bake(&drawn);
    Map map = read_file(&file);
    Routes routes = routes_find(&map);
    assert_true(point_equal(routes.hoard, (Point){4, 2}));
    assert_int_equal(routes.dock_count, 2);
    assert_true(point_equal(routes.docks[0], (Point){0, 2}));
    assert_true(point_equal(routes.docks[1], (Point){6, 3}));
    routes_free(&routes);
    map_free(&map);
    map_free(&drawn);
}

static void damage_is_refused(void **state)
{
    (void)state;
    uint16_t samples[] = {0, 100, 200, 255};
    Text file = encode(&(Image){PNG_COLOR_TYPE_GRAY, 8, false, true, 2, 2, samples});
    Map map;
    Error error;
    for (size_t i = 0; i < file.length; i++) {
        assert_false(map_png_read(file.bytes, i, &map, &error));
        assert_string_equal(error.text, "damaged PNG: the file is cut short");
        file.bytes[i] ^= 4;
        assert_false(map_png_read(file.bytes, file.length, &map, &error));
        assert_non_null(strstr(error.text, "damaged PNG: "));
        file.bytes[i] ^= 4;
    }
    text_free(&file);
}

static void the_size_limit_is_exact(void **state)
{
    (void)state;
    uint16_t *samples = mem_zeroed(4 * (MAP_SIDE_MAX + 1), sizeof *samples);
    assert_read_as_stored(&(Image){6, 16, true, false, MAP_SIDE_MAX, 1, samples});
    Text file = encode(&(Image){6, 16, false, false, 1, MAP_SIDE_MAX + 1, samples});
    Map map;
    Error error;
    assert_false(map_png_read(file.bytes, file.length, &map, &error));
    assert_string_equal(error.text, "the picture is 1x4097, and the limit is 4096x4096");
    text_free(&file);
    free(samples);
}

/* Decodes the texture as skerry(5) tells another engine to, and walks until the vector is none. */
static Point follow(const Map *map, const uint8_t *pixels, Point at)
{
    for (size_t steps = 0; steps < map_area(map); steps++) {
        assert_true(map_contains(map, at));
        const uint8_t *pixel = &pixels[4 * map_index(map, at)];
        assert_true(steps == 0 || pixel[0] > 0);
        at.x += (int32_t)lround(pixel[1] / 127.5 - 1);
        at.y += (int32_t)lround(pixel[2] / 127.5 - 1);
        if (pixel[1] == 128 && pixel[2] == 128)
            break;
    }
    return at;
}

static void assert_bakes(Map map)
{
    Point hoard;
    hoard_move_centre(&map, NULL);
    assert_true(hoard_find(&map, &hoard));
    Text file = bake(&map);
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_memory(&image, file.bytes, file.length));
    assert_int_equal(image.format, PNG_FORMAT_RGBA);
    uint8_t *pixels = mem_zeroed(map_area(&map), 4);
    assert_true(png_image_finish_read(&image, NULL, pixels, 0, NULL));
    Map again = read_file(&file);
    Flow *flow = flow_to_hoard(&map, TIDE_HIGH);
    for (int32_t i = 0; i < (int32_t)map_area(&map); i++) {
        Point at = map_point(&map, i);
        bool reaches = flow_distance(flow, at) != FLOW_UNREACHED;
        assert_true(point_equal(follow(&map, pixels, at), reaches ? hoard : at));
        Tile tile = map.tiles[i] == TILE_FORD ? TILE_SEA : map_tile(&map, at);
        assert_int_equal(tile_info[again.tiles[i]].terrain, tile_info[tile].terrain);
    }
    flow_free(flow);
    free(pixels);
    map_free(&again);
    map_free(&map);
}

static void baked_vectors_lead_to_the_hoard(void **state)
{
    (void)state;
    Rng rng = {1};
    assert_bakes(grid_random(90, 70, &rng));
    assert_bakes(grid_maze(61, 41, TILE_LANE, &rng));
    for (int32_t round = 0; round < 10; round++)
        assert_bakes(grid_jumble(40, 21, &rng));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_colour_type_and_depth_is_read),
        cmocka_unit_test(every_shade_and_alpha_is_judged),
        cmocka_unit_test(docks_and_the_hoard_are_found),
        cmocka_unit_test(damage_is_refused),
        cmocka_unit_test(the_size_limit_is_exact),
        cmocka_unit_test(baked_vectors_lead_to_the_hoard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
