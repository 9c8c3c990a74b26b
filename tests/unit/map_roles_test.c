/* A map among its author's notes reads as the bare map or is refused, and a save keeps them. */
#include "support/test.h"

#include <string.h>

#include "base/mem.h"
#include "format/map_text.h"
#include "support/grids.h"
#include "support/run.h"

#define ROWS "  ~ . , , . ~\n==########, ~\n  ~ . , ##, ~\n  ~ $$####, ~\n  ~ . . . . ~\n"

static const char *const prose[] = {
    "Drawn for the spring contest",
    "spawn rate: 3",
    "## Notes",
    "#### More notes",
    "Notes\n======",
    "Notes\n-----",
    "Design\n~~~~~~",
    "=== Notes ===",
    "- build on the hill",
    "  * and then here",
    "1. first wave",
    "(c) 2027",
    "// a remark",
    "; a remark",
    "...and so on",
    "$ skerry --map it",
    "Остров сокровищ",
    "v1.2.3",
    "<pre>",
    "---",
    "\n==========\n",
    "The ## by the $$ is a lane.",
    "[/code]",
};

static bool read_file(const char *text, Map *map, Error *error)
{
    Lines lines;
    assert_true(lines_open_bytes(&lines, "map", text, strlen(text), NULL));
    bool read = map_text_read(map, &lines, error);
    lines_close(&lines);
    return read;
}

static void assert_reads_as(const char *text, const Map *clean)
{
    Map map = {0};
    Error error;
    if (!read_file(text, &map, &error))
        fail_msg("%s in:\n%s", error.text, text);
    if (map.width != clean->width || map.height != clean->height ||
        memcmp(map.tiles, clean->tiles, map_area(clean)) != 0)
        fail_msg("misread:\n%s", text);
    map_free(&map);
}

static void assert_refuses(const char *text, const char *cause)
{
    Map map;
    Error error;
    if (read_file(text, &map, &error))
        fail_msg("not refused:\n%s", text);
    assert_contains(error.text, cause);
}

static void add_prose(Text *text, Rng *rng)
{
    for (int32_t count = rng_below(rng, 3); count > 0; count--) {
        const char *gap = rng_percent(rng, 30) ? "\n" : "";
        text_addf(text, "%s%s\n", gap, prose[rng_below(rng, COUNT_OF(prose))]);
    }
}

static Text with_margin(const char *lines, const char *margin, const char *ending)
{
    Text text = {0};
    for (size_t length; *lines; lines += length + 1) {
        length = strcspn(lines, "\n");
        text_addf(&text, "%s%.*s%s", margin, (int)length, lines, ending);
    }
    return text;
}

/* The rows with or without a header and a size, among words, in a fence, and behind a margin. */
static Text as_people_keep_it(const char *rows, Point size, bool needs_size, Rng *rng)
{
    static const char *const fences[] = {"", "", "```\n", "~~~\n"};
    static const char *const margins[] = {"", "", " ", "    ", "\t", "> "};
    const char *fence = fences[rng_below(rng, COUNT_OF(fences))];
    bool headed = needs_size || rng_percent(rng, 70), fence_all = rng_percent(rng, 50);
    Text text = {0};
    add_prose(&text, rng);
    text_add(&text, fence_all ? fence : "");
    if (headed) {
        text_add(&text, "skerry map 1\nname: Cove\ntag: easy\n");
        add_prose(&text, rng);
        text_add(&text, "Tag : small\n");
    }
    if (needs_size || (headed && rng_percent(rng, 50)))
        text_addf(&text, "size: %dx%d\n", size.x, size.y);
    text_addf(&text, "%s%s%s", fence_all ? "" : fence, rows, fence);
    add_prose(&text, rng);
    const char *margin = margins[rng_below(rng, COUNT_OF(margins))];
    Text kept = with_margin(text.bytes, margin, rng_percent(rng, 20) ? "\r\n" : "\n");
    text_free(&text);
    return kept;
}

/* A typed picture in even rounds. In odd ones, an island whose rows of sea need a size line. */
static Text sample(int32_t round, Map *clean, Rng *rng)
{
    if (round % 2)
        *clean = grid_island(24, 13, rng);
    else
        assert_true(map_text_parse(clean, ROWS, NULL));
    Text rows = {0};
    map_text_write_rows(clean, &rows);
    Text text = as_people_keep_it(rows.bytes, (Point){clean->width, clean->height}, round % 2, rng);
    text_free(&rows);
    return text;
}

static void words_fences_and_margins_change_nothing(void **state)
{
    (void)state;
    Rng rng = {1};
    for (int32_t round = 0; round < 3000; round++) {
        Map clean;
        Text text = sample(round, &clean, &rng);
        assert_reads_as(text_string(&text), &clean);
        text_free(&text);
        map_free(&clean);
    }
}

static void a_stray_letter_in_any_row_is_refused_at_its_line(void **state)
{
    (void)state;
    static const char *const headers[] = {"", "skerry map 1\n", "size: 7x5\n"};
    for (int32_t header = 0; header < COUNT_OF(headers); header++) {
        for (int32_t at = 0, line = 1 + (header > 0), column = 0; ROWS[at]; at++) {
            Text text = {0}, place = {0};
            text_addf(&text, "%s%.*so%s", headers[header], at, ROWS, &ROWS[at + 1]);
            text_addf(&place, "map:%d:", line);
            if (column++ % 2 == 0 && ROWS[at] != '\n')
                assert_refuses(text.bytes, place.bytes);
            line += ROWS[at] == '\n';
            column *= ROWS[at] != '\n';
            text_free(&text);
            text_free(&place);
        }
    }
}

static void what_could_be_rows_or_words_is_refused(void **state)
{
    (void)state;
    assert_refuses("==##\nthe lane goes on\n  $$\n", "map:2:1: text inside the picture");
    assert_refuses(ROWS "\nOr else:\n==##$$\n", "map:7:1: text inside the picture");
    assert_refuses("size: 7x5\n" ROWS "south shore\n==##\n", "map:7:1: text inside the picture");
    assert_refuses("name: x\nBy Anna\n====\n##$$\n", "map:3:1: is this a dock or a rule?");
    assert_refuses("name: x\n    ≈ ~\n" ROWS, "map:2:5: unknown tile");
    assert_refuses("Subject: map\n\n> ==##$$\n> . . .\n", "map:3:1: the rows are quoted");
    assert_refuses("~~~~\n" ROWS "~~~~\n", "map:1:1: is this a row or a fence?");
    assert_refuses("  ==  <- the dock is up here\n" ROWS, "map:1:");
    assert_refuses(ROWS "top ~ . . . . ~\n", "map:6:1: unknown tile 'to'");
    assert_refuses("name: x\n======\n  ##$$\n", "map:2:1: is this a dock or a rule?");
    assert_refuses(ROWS " ~ . , . ~\n", "map:6:1: this row's tiles start in the wrong columns");
}

static void a_size_tells_rows_from_words(void **state)
{
    (void)state;
    Map clean;
    assert_true(map_text_parse(&clean, ROWS, NULL));
    assert_reads_as("Or else:\n==##$$\nskerry map 1\n" ROWS, &clean);
    assert_reads_as("size: 7x5\n\n" ROWS, &clean);
    assert_reads_as("~~~~\nskerry map 1\n" ROWS "~~~~\n", &clean);
    map_free(&clean);
    clean = grid_drawn("  ==\n$###\n");
    assert_reads_as("Hook Cove\n    ====\n$$######\n", &clean);
    map_free(&clean);
    clean = grid_drawn("===\n~~ \n");
    assert_reads_as("size: 3x2\n======\n~~~\n", &clean);
    map_free(&clean);
}

static void paint_at_random(Map *map, Rng *rng)
{
    for (int32_t count = rng_below(rng, 4); count > 0; count--) {
        Rect row = {0, rng_below(rng, map->height), rng_between(rng, 1, map->width), 1};
        Tile tile = rng_percent(rng, 50) ? TILE_SEA : TILE_MEADOW;
        FOR_EACH_POINT(at, row)
            map_set_tile(map, at, tile);
    }
}

/* Each line with a word in it, but for the name's, must be found in order. */
static void assert_words_kept(const char *old, const char *saved)
{
    const char *rest = saved;
    for (size_t length; *old; old += length + 1) {
        length = strcspn(old, "\n");
        char *line = strndup(old, length + 1);
        if (strpbrk(line, "aeiou") && !strstr(line, "name:") && !(rest = strstr(rest, line)))
            fail_msg("lost \"%s\" in:\n%s", line, saved);
        free(line);
    }
}

static void a_save_keeps_every_word(void **state)
{
    (void)state;
    Rng rng = {2};
    for (int32_t round = 0; round < 2000; round++) {
        Map map;
        Text old = sample(round, &map, &rng), saved = {0};
        map_free(&map);
        assert_true(read_file(text_string(&old), &map, NULL));
        paint_at_random(&map, &rng);
        map_set_field(&map, rng_percent(&rng, 50) ? "name" : "biome", "atoll");
        if (!map_text_update(&old, &map, &saved))
            fail_msg("from:\n%s\nto:\n%s", old.bytes, saved.bytes);
        assert_reads_as(saved.bytes, &map);
        assert_words_kept(text_string(&old), saved.bytes);
        text_free(&old);
        text_free(&saved);
        map_free(&map);
    }
}

static void a_remark_moves_when_the_row_beside_it_becomes_sea(void **state)
{
    (void)state;
    Text old = {0}, saved = {0};
    Map map;
    text_add(&old, "size: 2x3\n==$$\nsouth shore\n,\n;\nmy notes\n");
    assert_true(read_file(text_string(&old), &map, NULL));
    map_set_tile(&map, (Point){0, 1}, TILE_SEA);
    assert_true(map_text_update(&old, &map, &saved));
    assert_string_equal(saved.bytes, "size: 2x3\n==$$\n\n;\nsouth shore\nmy notes\n");
    text_free(&old);
    text_free(&saved);
    map_free(&map);
}

static void a_file_of_another_kind_is_told_what_is_read(void **state)
{
    (void)state;
    static const char *const makers[] = {
        "printf '\\377\\330\\377\\340\\0\\020JFIF\\0'",    "printf 'GIF89a\\1\\0\\1\\0'",
        "printf 'P6\\n1 1\\n255\\n\\200\\201\\202'",       "printf 'P3\\n1 1\\n255\\n0 0 0\\n'",
        "printf '<?xml version=\"1.0\"?>\\n<map\\n/>\\n'", "skerry --dump --seed 1 --format json",
    };
    for (int32_t i = 0; i < COUNT_OF(makers); i++) {
        run_ok("%s >other", makers[i]);
        assert_refused("skerry --dump --map other", 1, "take map text or a PNG");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(words_fences_and_margins_change_nothing),
        cmocka_unit_test(a_stray_letter_in_any_row_is_refused_at_its_line),
        cmocka_unit_test(what_could_be_rows_or_words_is_refused),
        cmocka_unit_test(a_size_tells_rows_from_words),
        cmocka_unit_test(a_save_keeps_every_word),
        cmocka_unit_test(a_remark_moves_when_the_row_beside_it_becomes_sea),
        cmocka_unit_test(a_file_of_another_kind_is_told_what_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
