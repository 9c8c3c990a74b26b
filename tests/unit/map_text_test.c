#include "support/test.h"

#include <string.h>

#include "base/mem.h"
#include "base/rng.h"
#include "format/map_text.h"
#include "support/run.h"

#define HEADER "skerry map 1\nname: Cove\nseed: 7\nsize: 6x4\n"
#define ROWS "\n  ~ . ,Y&&\n==####$$()\n\n"

static void assert_same_tiles(const Map *a, const Map *b)
{
    assert_int_equal(a->width, b->width);
    assert_int_equal(a->height, b->height);
    assert_memory_equal(a->tiles, b->tiles, map_area(a));
    assert_memory_equal(a->marks, b->marks, map_area(a));
}

static Map parse(const char *text)
{
    Map map = {0};
    Error error;
    if (!map_text_parse(&map, text, &error))
        fail_msg("%s", error.text);
    return map;
}

/* Compares header and rows as they are written again. */
static void assert_reads_as(const char *text, const char *expected)
{
    Map map = parse(text);
    Text written = {0};
    map_text_write_header(&map, &written);
    map_text_write_rows(&map, &written);
    assert_string_equal(written.bytes, expected);
    text_free(&written);
    map_free(&map);
}

static void assert_fault(const char *text, const char *expected)
{
    Map map;
    Error error;
    assert_false(map_text_parse(&map, text, &error));
    assert_contains(error.text, expected);
}

static Map random_map(Rng *rng)
{
    int32_t width = rng_between(rng, 1, 30), sea = rng_below(rng, 101);
    Map map = map_new(width, rng_between(rng, 1, 12));
    for (int32_t index = 0; index < (int32_t)map_area(&map); index++) {
        if (rng_percent(rng, sea))
            continue;
        Tile tile = (Tile)rng_below(rng, TILE_COUNT);
        map_set_tile(&map, map_point(&map, index), tile);
        if (!tile_is_lane(tile) && rng_percent(rng, 40))
            map.marks[index] = (char)rng_between(rng, ' ', '~');
    }
    if (rng_percent(rng, 50))
        map_set_field(&map, "note", "a: \"b\" \\ \x1b");
    if (rng_percent(rng, 50))
        map_set_field(&map, "seed", "skerry map 2");
    return map;
}

static void any_map_loads_as_it_was_written(void **state)
{
    (void)state;
    Rng rng = {1};
    for (int32_t round = 0; round < 2000; round++) {
        Map map = random_map(&rng);
        Text first = {0}, second = {0};
        map_text_write(&map, &first);
        assert_null(strstr(first.bytes, " \n"));
        Map loaded = parse(first.bytes);
        assert_same_tiles(&map, &loaded);
        assert_true(map_seed(&map) == map_seed(&loaded));
        map_text_write(&loaded, &second);
        assert_string_equal(first.bytes, second.bytes);
        text_free(&first);
        text_free(&second);
        map_free(&map);
        map_free(&loaded);
    }
}

static void a_pair_is_a_tile_and_a_mark(void **state)
{
    (void)state;
    Map map = parse("size: 1x1\n  ~ . , ; ^ /\\&&()##++==$$><,Y\n");
    assert_int_equal(map.width, TILE_COUNT + 1);
    for (int32_t tile = 0; tile < TILE_COUNT; tile++)
        assert_int_equal(map.tiles[tile], tile);
    assert_int_equal(map.tiles[TILE_COUNT], TILE_MEADOW);
    assert_int_equal(map.marks[TILE_COUNT], 'Y');
    map_free(&map);
}

static void the_way_it_was_saved_changes_nothing(void **state)
{
    (void)state;
    static const char *const variants[] = {
        HEADER ROWS,
        "\xef\xbb\xbf" HEADER ROWS,
        HEADER "\n  ~ . ,Y&&\n==####$$()",
        HEADER ROWS "\n\n\n",
        "  " HEADER ROWS,
        HEADER "   \n  ~ . ,Y&&         \n==####$$()   \n",
        HEADER "\r\n  ~ . ,Y&&\r\n==####$$()\r\n",
        HEADER "\r\r\n  ~ . ,Y&&\r\r\n==####$$()\r\r\n",
        "skerry map 1\rname: Cove\rseed: 7\rsize: 6x4\r\r  ~ . ,Y&&\r==####$$()\r",
        HEADER "\n\xc2\xa0\xc2\xa0~\xc2\xa0. ,Y&&\n==####$$()\n",
        HEADER "\n  ~ . ,Y&&\nthe lane is below\n==####$$()\n",
        "$ skerry --dump\n\tsize: 9x9\n####\n```\n" HEADER ROWS "Legend\n```\n$ exit\n",
        "Skerry Map 1 \n\nSize : 6 X 4\nSeed:7\nNAME:\tCove \n" ROWS,
        "name: Cove\nseed: 7\nsize: 6x4\n" ROWS,
        "   skerry map 1\n   name: Cove\n   seed: 7\n   size: 6x4\n\n     ~ . ,Y&&\n   ==####$$()",
    };
    for (int32_t i = 0; i < COUNT_OF(variants); i++)
        assert_reads_as(variants[i], HEADER ROWS);
}

static void size_pads_and_never_cuts(void **state)
{
    (void)state;
    assert_reads_as("\n\n==$$\n\n. .\n\n", "skerry map 1\nsize: 2x3\n==$$\n\n. .\n");
    assert_reads_as("size: 4x3\n==$$\n", "skerry map 1\nsize: 4x3\n==$$\n\n\n");
    assert_reads_as("size: 1x1\n\n==$$\n", "skerry map 1\nsize: 2x2\n\n==$$\n");
    assert_reads_as("size: 1x1\n", "skerry map 1\nsize: 1x1\n\n");
}

static void faults_give_place_and_cause(void **state)
{
    (void)state;
    assert_fault(HEADER ". . ?!\n", "map:5:5: unknown tile '?!'");
    assert_fault("==$$\n. x \n", "map:2:3: unknown tile 'x'");
    assert_fault("==$$\n.==####$$\n", "map:2:3: '=#' is half a dock");
    assert_fault("==###\n", "map:1:5: '#' is half a lane");
    assert_fault("==\t$$\n", "map:1:3: a tab");
    assert_fault(HEADER "\033[32m&&\n", "map:5:1: a colour code");
    assert_fault(".\xc3\xa9\n", "map:1:2: unknown tile: byte 0xc3 is not ASCII");
    assert_fault("note\nskerry map 2\n==$$\n", "map:2:12: map format 2 is newer");
    assert_fault("size: 4by3\n==$$\n", "map:1:7: size '4by3' is not");
    assert_fault("ground-cost: dear\n==$$\n", "map:1:14: ground-cost 'dear' is not");
    assert_fault("ground-cost: \v64\n==$$\n", "map:1:14: ground-cost '\\x0b64' is not");
    assert_fault("seed: 1\nseed: 2\n==$$\n", "map:2:7: seed is given twice");
    assert_fault(HEADER "view: flow\n>>\n", "map:5:7: this is a picture of --view flow");
    assert_fault("  skerry map 1\n  . .\n==$$\n", "map:3:1: this row is indented less");
    assert_fault("only words\n", "no map here");
}

/* `times` copies of `piece` between `before` and `after` load, and one more is refused. */
static void assert_limit(const char *before, const char *piece, int32_t times, const char *after,
                         const char *cause)
{
    for (int32_t extra = 0; extra <= 1; extra++) {
        Text text = {0};
        text_add(&text, before);
        for (int32_t i = 0; i < times + extra; i++)
            for (const char *glyph = piece; *glyph; glyph++)
                *glyph == '@' ? text_addf(&text, "%d", i) : text_addf(&text, "%c", *glyph);
        text_add(&text, after);
        if (extra) {
            assert_fault(text.bytes, cause);
        } else {
            Map map = parse(text.bytes);
            map_free(&map);
        }
        text_free(&text);
    }
}

static void limits_hold_just_under_and_just_over(void **state)
{
    (void)state;
    assert_limit("", "##", MAP_SIDE_MAX, "", "map:1:8193: a map is at most 4096x4096");
    assert_limit("", "##\n", MAP_SIDE_MAX, "", "map:4097:1: a map is at most 4096x4096");
    assert_limit("size: 1x1\n", "\n", MAP_SIDE_MAX - 1, "####", "at most 4096x4096");
    assert_limit("", "x", LINE_BYTES_MAX, "\n##", "a line is at most 65536 bytes");
    assert_limit("##\n", "note\n", MAP_TEXT_LINES_MAX - 1, "", "at most 65536 lines");
    assert_limit("seed: ", "9", SEED_MAX, "\n##", "at most 200 characters");
    assert_limit("size: 1x1\n", "key@: x\n", MAP_FIELDS_MAX, "##", "at most 64 lines");
    assert_limit("", "key@: x\n", MAP_FIELDS_MAX, "size: 1x1\n##", "at most 64 lines");
    assert_fault("size: 4097x1\n", "from 1x1 to 4096x4096");
    assert_fault("size: 0x1\n", "from 1x1 to 4096x4096");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_map_loads_as_it_was_written),
        cmocka_unit_test(a_pair_is_a_tile_and_a_mark),
        cmocka_unit_test(the_way_it_was_saved_changes_nothing),
        cmocka_unit_test(size_pads_and_never_cuts),
        cmocka_unit_test(faults_give_place_and_cause),
        cmocka_unit_test(limits_hold_just_under_and_just_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
