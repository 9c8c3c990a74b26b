/* Avoids libpng's simplified interface, whose gamma turns 16-bit mid-grey into lane. */
#include "format/png.h"

#include <png.h>
#include <string.h>

#include "map/flow.h"
#include "map/hoard.h"

enum { OBSTACLE_BELOW_PERCENT = 33, LANE_ABOVE_PERCENT = 67 };
enum { PIXEL_BYTES_MAX = 8, BAKED_CHANNELS = 4 };

/* libpng reports a failure by a longjmp, so all the state that must survive one is kept here. */
typedef struct {
    png_structp png;
    png_infop info;
    Error *error;
    const uint8_t *unread;
    size_t unread_size;
    Text tiles; /* in the file's order; it grows only as pixels are read */
    uint8_t row[MAP_SIDE_MAX * PIXEL_BYTES_MAX];
} Codec;

/* The pixels that one pass of an image holds. Without interlacing, one pass holds them all. */
typedef struct {
    Point first, stride;
    int32_t columns, rows;
} Pass;

static void fail(png_structp png, png_const_charp cause)
{
    const Codec *codec = png_get_error_ptr(png);
    error_set(codec->error, "%s", cause);
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, png_const_charp warning)
{
    (void)png;
    (void)warning;
}

bool map_png_sniff(const void *bytes, size_t size)
{
    return size >= 4 && png_sig_cmp(bytes, 0, 4) == 0;
}

static void read_bytes(png_structp png, png_bytep out, size_t count)
{
    Codec *codec = png_get_io_ptr(png);
    if (count > codec->unread_size)
        png_error(png, "the file is cut short");
    memcpy(out, codec->unread, count);
    codec->unread += count;
    codec->unread_size -= count;
}

static Point image_size(const Codec *codec)
{
    return (Point){(int32_t)png_get_image_width(codec->png, codec->info),
                   (int32_t)png_get_image_height(codec->png, codec->info)};
}

static int32_t pass_count(const Codec *codec)
{
    bool interlaced = png_get_interlace_type(codec->png, codec->info) != PNG_INTERLACE_NONE;
    return interlaced ? PNG_INTERLACE_ADAM7_PASSES : 1;
}

static Pass image_pass(const Codec *codec, int32_t nth)
{
    Point size = image_size(codec);
    if (pass_count(codec) == 1)
        return (Pass){{0, 0}, {1, 1}, size.x, size.y};
    int32_t columns = PNG_PASS_COLS(size.x, nth);
    return (Pass){{PNG_PASS_START_COL(nth), PNG_PASS_START_ROW(nth)},
                  {PNG_PASS_COL_OFFSET(nth), PNG_PASS_ROW_OFFSET(nth)},
                  columns,
                  columns ? PNG_PASS_ROWS(size.y, nth) : 0};
}

/* A sample from 0 to UINT16_MAX. An 8-bit one is scaled up by repeating its byte. */
static int32_t sample_at(const uint8_t *sample, int32_t sample_bytes)
{
    return sample[0] << 8 | sample[sample_bytes - 1];
}

static void classify_row(Codec *codec, int32_t columns)
{
    int32_t channels = png_get_channels(codec->png, codec->info);
    int32_t sample_bytes = png_get_bit_depth(codec->png, codec->info) / 8;
    bool has_alpha = png_get_color_type(codec->png, codec->info) & PNG_COLOR_MASK_ALPHA;
    char *tiles = text_extend(&codec->tiles, (size_t)columns);
    const uint8_t *pixel = codec->row;
    for (int32_t x = 0; x < columns; x++, pixel += channels * sample_bytes) {
        int32_t shade = 100 * sample_at(pixel, sample_bytes);
        Tile tile = shade < OBSTACLE_BELOW_PERCENT * UINT16_MAX ? TILE_ROCK : TILE_MEADOW;
        if (shade > LANE_ABOVE_PERCENT * UINT16_MAX)
            tile = TILE_LANE;
        if (has_alpha &&
            2 * sample_at(pixel + (channels - 1) * sample_bytes, sample_bytes) < UINT16_MAX)
            tile = TILE_SEA;
        tiles[x] = (char)tile;
    }
}

static bool decode(Codec *codec)
{
    if (setjmp(png_jmpbuf(codec->png)))
        return FAIL(codec->error, "damaged PNG: %s", codec->error->text);
    png_set_read_fn(codec->png, codec, read_bytes);
    png_set_user_limits(codec->png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    /* Only the chunks that hold samples and transparency are read, but all must be whole. */
    png_set_keep_unknown_chunks(codec->png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_crc_action(codec->png, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);
    png_read_info(codec->png, codec->info);
    Point size = image_size(codec);
    if (size.x > MAP_SIDE_MAX || size.y > MAP_SIDE_MAX)
        return FAIL(codec->error, "the picture is %dx%d, and the limit is %dx%d", size.x, size.y,
                    MAP_SIDE_MAX, MAP_SIDE_MAX);
    png_set_expand(codec->png);
    png_read_update_info(codec->png, codec->info);
    for (int32_t nth = 0; nth < pass_count(codec); nth++) {
        Pass pass = image_pass(codec, nth);
        for (int32_t row = 0; row < pass.rows; row++) {
            png_read_row(codec->png, codec->row, NULL);
            classify_row(codec, pass.columns);
        }
    }
    png_read_end(codec->png, NULL);
    return true;
}

static Map lay_tiles(const Codec *codec)
{
    Point size = image_size(codec);
    Map map = map_new(size.x, size.y);
    const char *tile = codec->tiles.bytes;
    for (int32_t nth = 0; nth < pass_count(codec); nth++) {
        Pass pass = image_pass(codec, nth);
        for (Point at = pass.first; at.y < size.y; at.y += pass.stride.y)
            for (at.x = pass.first.x; at.x < size.x; at.x += pass.stride.x)
                map_set_tile(&map, at, (Tile)*tile++);
    }
    return map;
}

static void add_hoard_and_docks(Map *map)
{
    Point site;
    if (hoard_central_site(map, TILE_BIT(TILE_LANE), &site))
        map_set_tile(map, site, TILE_HOARD);
    for (Point at = {0, 0}; at.y < map->height; at.y++)
        for (at.x = 0; at.x < map->width; at.x++)
            if (map_tile(map, at) == TILE_LANE && map_is_shore(map, at))
                map_set_tile(map, at, TILE_DOCK);
}

bool map_png_read(const void *bytes, size_t size, Map *map, Error *error)
{
    Error cause = {"out of memory"};
    Codec codec = {.error = &cause, .unread = bytes, .unread_size = size};
    codec.png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &codec, fail, ignore_warning);
    codec.info = png_create_info_struct(codec.png);
    bool decoded = codec.info && decode(&codec);
    if (decoded) {
        *map = lay_tiles(&codec);
        add_hoard_and_docks(map);
    }
    png_destroy_read_struct(&codec.png, &codec.info, NULL);
    text_free(&codec.tiles);
    return decoded || FAIL(error, "%s", cause.text);
}

static void write_bytes(png_structp png, png_bytep bytes, size_t count)
{
    memcpy(text_extend(png_get_io_ptr(png), count), bytes, count);
}

static void flush_nothing(png_structp png)
{
    (void)png;
}

static void bake_row(const Map *map, const Flow *flow, int32_t y, uint8_t *pixel)
{
    static const uint8_t reds[] = {[TERRAIN_GROUND] = 128, [TERRAIN_LANE] = 255};
    /* Unit vectors, from -1..1 to 0..255. */
    static const uint8_t vectors[][2] = {
        [NORTH] = {128, 0},       [EAST] = {255, 128},      [SOUTH] = {128, 255},
        [WEST] = {0, 128},        [NORTH_EAST] = {218, 37}, [SOUTH_EAST] = {218, 218},
        [SOUTH_WEST] = {37, 218}, [NORTH_WEST] = {37, 37},  [NOWHERE] = {128, 128},
    };
    for (Point at = {0, y}; at.x < map->width; at.x++, pixel += BAKED_CHANNELS) {
        Tile tile = map_tile(map, at);
        Terrain terrain = tile == TILE_FORD ? TERRAIN_WATER : tile_info[tile].terrain;
        pixel[0] = reds[terrain];
        memcpy(&pixel[1], vectors[flow_direction(flow, at)], sizeof *vectors);
        pixel[3] = terrain == TERRAIN_WATER ? 0 : UINT8_MAX;
    }
}

static bool encode(Codec *codec, const Map *map, const Flow *flow, Text *out)
{
    if (setjmp(png_jmpbuf(codec->png)))
        return false;
    png_set_write_fn(codec->png, out, write_bytes, flush_nothing);
    png_set_IHDR(codec->png, codec->info, (png_uint_32)map->width, (png_uint_32)map->height, 8,
                 PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    /* With only twenty kinds of pixel, filters gain nothing and a quick search is enough. */
    png_set_filter(codec->png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
    png_set_compression_level(codec->png, 1);
    png_write_info(codec->png, codec->info);
    for (int32_t y = 0; y < map->height; y++) {
        bake_row(map, flow, y, codec->row);
        png_write_row(codec->png, codec->row);
    }
    png_write_end(codec->png, NULL);
    return true;
}

bool map_png_bake(const Map *map, Text *out, Error *error)
{
    Error cause = {"out of memory"};
    Codec codec = {.error = &cause};
    codec.png = png_create_write_struct(PNG_LIBPNG_VER_STRING, &codec, fail, ignore_warning);
    codec.info = png_create_info_struct(codec.png);
    Flow *flow = flow_to_hoard(map, TIDE_HIGH);
    bool encoded = codec.info && encode(&codec, map, flow, out);
    flow_free(flow);
    png_destroy_write_struct(&codec.png, &codec.info);
    return encoded || FAIL(error, "cannot make the PNG: %s", cause.text);
}
