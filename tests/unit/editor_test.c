/* The editor as an App, with no terminal: keys go in, and a canvas and files come out. */
#include "support/test.h"

#include <string.h>
#include <unistd.h>

#include "base/mem.h"
#include "editor/editor.h"
#include "editor/keys.h"
#include "format/map_text.h"
#include "format/png.h"
#include "gen/island.h"
#include "screens/keys.h"
#include "support/grids.h"
#include "support/monkey.h"
#include "support/run.h"

#define ESCAPE "\033"

typedef struct {
    Editor *editor;
    App app;
    AppRequest request;
    int64_t now;
    Text shown;
} Bench;

static const char field[] = ",,,,,,,\n"
                            ",,,,,,,\n"
                            ",,,,,,,\n"
                            ",,,,,,,\n"
                            ",,,,,,,\n";

static const char *read_text(const char *path)
{
    static Text text;
    text_free(&text);
    assert_true(file_read(path, MEGABYTE, &text, NULL));
    return text.bytes;
}

/* Frees the map. */
static Bench open_editor(Map map, const char *path, Origin origin)
{
    Keymap keys = keymap_default(&editor_keys);
    ViewerSettings settings = {.keys = keymap_default(&game_keys)};
    Bench bench = {.editor = editor_new(&map, path, origin, &keys, &settings)};
    bench.app = editor_app(bench.editor);
    map_free(&map);
    return bench;
}

static Bench open_file(const char *path)
{
    Map map;
    assert_true(map_text_parse(&map, read_text(path), NULL));
    return open_editor(map, path, ORIGIN_FILE);
}

static Bench open_field(const char *path)
{
    scratch_write(path, ", , , , , , ,\n, , , , , , ,\n, , , , , , ,\n", 42);
    return open_file(path);
}

static void type(Bench *bench, const char *keys)
{
    for (; *keys; keys++) {
        bench->app.press(bench->app.state, (Key){.code = (KeyCode)*keys});
        bench->request = bench->app.advance(bench->app.state, bench->now);
    }
}

static const char *screen(Bench *bench)
{
    Canvas canvas = canvas_new(80, 24, COLORS_NONE);
    bench->app.draw(bench->app.state, &canvas);
    text_truncate(&bench->shown, 0);
    canvas_print(&canvas, &bench->shown);
    canvas_free(&canvas);
    return bench->shown.bytes;
}

static bool leave(Bench *bench)
{
    bench->app.leave(bench->app.state);
    bool kept = editor_close(bench->editor, &bench->shown, NULL);
    text_free(&bench->shown);
    return kept;
}

/* The cursor starts in the middle of the field. */
static void assert_paints(const char *keys, const char *rows)
{
    unlink("painted.txt");
    Bench bench = open_editor(grid_drawn(field), "painted.txt", ORIGIN_OPTIONS);
    type(&bench, keys);
    type(&bench, "s");
    assert_true(leave(&bench));
    Map saved, expected = grid_drawn(rows);
    assert_true(map_text_parse(&saved, read_text("painted.txt"), NULL));
    assert_int_equal(map_area(&saved), map_area(&expected));
    assert_memory_equal(saved.tiles, expected.tiles, map_area(&saved));
    map_free(&saved);
    map_free(&expected);
}

static void tools_paint_what_they_show(void **state)
{
    (void)state;
    assert_paints("H= LLj $", ",,,,,,,\n"
                              ",,,,,,,\n"
                              "=######\n"
                              ",,,,,,$\n"
                              ",,,,,,,\n");
    assert_paints("KHnlljj\rL\rJ" ESCAPE, "##,,,,,\n"
                                          ",##,,,,\n"
                                          ",,#####\n"
                                          ",,,,,,,\n"
                                          ",,,,,,,\n");
    assert_paints("K8xJl\rH0fLKb7\rhheJL\r", "   ((&&\n"
                                             "   ((&&\n"
                                             "   ((,,\n"
                                             "   ((,,\n"
                                             "   ((,(\n");
    assert_paints("$l$H=K=Jd", "=,,,,,,\n"
                               ",,,,,,,\n"
                               "#,,#$,,\n"
                               ",,,,,,,\n"
                               "=,,,,,,\n");
}

static void a_stroke_is_one_step_of_undo(void **state)
{
    (void)state;
    assert_paints(" lljj z", field);
    assert_paints(" llz", field);
    assert_paints("H= L $X1", ",,,,,,,\n"
                              ",,,,,,,\n"
                              ".,,,,,,\n"
                              ",,,,,,,\n"
                              ",,,,,,,\n");
    assert_paints("\rl\rl\rzzzzyyj\ry", ",,,,,,,\n"
                                        ",,,,,,,\n"
                                        ",,,##,,\n"
                                        ",,,,,#,\n"
                                        ",,,,,,,\n");
}

static void faults_follow_the_paint(void **state)
{
    (void)state;
    Bench bench = open_field("faults.txt");
    type(&bench, "p");
    assert_contains(screen(&bench), "Cannot play: the map has no hoard");
    type(&bench, "H=nLL");
    assert_contains(screen(&bench), "Unplayable");
    type(&bench, "$");
    assert_contains(screen(&bench), "Length 7  No faults");
    type(&bench, "hhK8xJ");
    assert_contains(screen(&bench), "Unplayable");
    type(&bench, "\r\t\t");
    assert_contains(screen(&bench), "the dock at 0,1 cannot reach the hoard");
    assert_true(leave(&bench));
}

static void unsaved_work_comes_back(void **state)
{
    (void)state;
    Bench bench = open_field("draft.txt");
    type(&bench, "8 ll");
    assert_true(leave(&bench));
    assert_null(strstr(read_text("draft.txt"), "()"));

    bench = open_file("./draft.txt");
    assert_contains(screen(&bench), "unsaved draft");
    type(&bench, "qq3");
    assert_false(bench.request.quit);
    type(&bench, "1");
    assert_true(bench.request.quit && leave(&bench));
    assert_contains(read_text("draft.txt"), "()()()");

    bench = open_file("draft.txt");
    assert_null(strstr(screen(&bench), "unsaved draft"));
    type(&bench, "q");
    assert_true(bench.request.quit && leave(&bench));
}

static void a_damaged_draft_is_kept(void **state)
{
    (void)state;
    Bench bench = open_field("torn.txt");
    type(&bench, "8 ll");
    assert_true(leave(&bench));
    run_ok("sed -i 's/^, /#?/' skerry/drafts/torn*");
    bench = open_file("torn.txt");
    type(&bench, "7 ll");
    assert_true(leave(&bench));
    assert_contains(run_ok("cat skerry/drafts/torn*.kept-1"), "()()()");
}

static void a_draft_is_written_unasked_and_can_be_thrown_away(void **state)
{
    (void)state;
    Bench killed = open_field("killed.txt");
    type(&killed, "f");
    assert_int_equal(killed.app.advance(killed.app.state, killed.request.wake_at).wake_at,
                     LOOP_NEVER);
    Bench next = open_file("killed.txt");
    assert_contains(screen(&next), "unsaved draft");
    type(&killed, "q3\r");
    assert_true(killed.request.quit && leave(&killed));
    type(&next, "z");
    assert_true(leave(&next));
    next = open_file("killed.txt");
    assert_null(strstr(screen(&next), "unsaved draft"));
    assert_true(leave(&next));
}

static void saving_replaces_only_what_was_read(void **state)
{
    (void)state;
    Map map = grid_drawn(field);
    Text picture = {0};
    assert_true(map_png_bake(&map, &picture, NULL));
    scratch_write("level.png", picture.bytes, picture.length);
    scratch_write("level.txt", "older", 5);
    Bench bench = open_editor(map, "level.png", ORIGIN_FILE);
    type(&bench, "\rs");
    assert_contains(screen(&bench), "Saved as level-2.txt");
    assert_memory_equal(read_text("level.png"), picture.bytes, picture.length);
    assert_string_equal(read_text("level.txt"), "older");

    type(&bench, "NGull Rock\rs");
    assert_contains(read_text("level-2.txt"), "name: Gull Rock\n");
    scratch_write("level-2.txt", "newer", 5);
    type(&bench, "s");
    assert_string_equal(read_text("level-2.txt"), "newer");
    assert_true(leave(&bench));
    text_free(&picture);

    const char *noted = "A note.\nskerry map 1\n, , ,\n";
    scratch_write("noted.txt", noted, strlen(noted));
    bench = open_file("noted.txt");
    type(&bench, "\rs");
    assert_contains(read_text("noted.txt"), "A note.\nskerry map 1\nsize: 3x1\n, ##,\n");
    assert_true(leave(&bench));
}

static void a_failed_save_does_not_quit(void **state)
{
    (void)state;
    Bench bench = open_editor(grid_drawn(field), "no/such/folder.txt", ORIGIN_OPTIONS);
    type(&bench, "q\r");
    assert_false(bench.request.quit);
    assert_contains(screen(&bench), "Not saved: ");
    assert_true(leave(&bench));
}

static Map island(void)
{
    return grid_island(ISLAND_WIDTH_DEFAULT, ISLAND_HEIGHT_DEFAULT, &(Rng){1});
}

static void rolled_maps_are_what_their_headers_make(void **state)
{
    (void)state;
    Bench bench = open_editor(island(), "rolled.txt", ORIGIN_OPTIONS);
    type(&bench, "Rgllj" ESCAPE "s");
    assert_true(leave(&bench));
    Map saved, made;
    assert_true(map_text_parse(&saved, read_text("rolled.txt"), NULL));
    assert_string_equal(map_field(&saved, "reroll"), "1");
    assert_non_null(map_field(&saved, "octaves"));
    IslandOptions options = island_options_of(&saved);
    assert_true(island_generate(&options, &made, NULL));
    assert_memory_equal(saved.tiles, made.tiles, map_area(&made));
    map_free(&saved);
    map_free(&made);
}

static void rolling_and_clearing_keep_what_the_author_gave(void **state)
{
    (void)state;
    Map map = island();
    map_set_field(&map, "author", "Ann");
    Bench bench = open_editor(map, "given.txt", ORIGIN_OPTIONS);
    type(&bench, "rNMine\rrX3s");
    assert_true(leave(&bench));
    assert_contains(read_text("given.txt"), "name: Mine\nseed: ");
    assert_contains(read_text("given.txt"), "author: Ann\n");
}

static void lanes_are_rolled_over_painted_land(void **state)
{
    (void)state;
    Bench bench = open_editor(island(), "laid.txt", ORIGIN_OPTIONS);
    type(&bench, "X2KKHHH5xJJJJLLLLLL\rRs");
    assert_contains(screen(&bench), "No faults");
    assert_contains(read_text("laid.txt"), "^ ^ ^");
    assert_true(leave(&bench));
}

static void random_keys_leave_a_map_that_loads(void **state)
{
    (void)state;
    int32_t left = monkey_quota(3000);
    Rng rng = {1};
    for (int32_t round = 0; left > 0; round++) {
        unlink("random.txt");
        Map map = round % 2 ? grid_jumble(1 + round % 29, 1 + round % 17, &rng) : island();
        Bench bench = open_editor(map, "random.txt", ORIGIN_OPTIONS);
        for (int32_t keys = 0; keys < 500; keys++, left--)
            if (!monkey_act(&bench.app, &editor_keys, &rng, &bench.now))
                break;
        assert_true(leave(&bench));
        if (file_exists("random.txt")) {
            assert_true(map_text_parse(&map, read_text("random.txt"), NULL));
            map_free(&map);
        }
        run_ok("rm -rf skerry");
    }
}

static void a_key_that_has_no_use_says_so(void **state)
{
    (void)state;
    Bench bench = open_field("idle.txt");
    type(&bench, "o");
    assert_contains(screen(&bench), "o does nothing here");
    type(&bench, "gf");
    assert_contains(screen(&bench), "f does nothing here");
    type(&bench, "l");
    assert_null(strstr(screen(&bench), "does nothing"));
    assert_true(leave(&bench));
}

static int enter_scratch(void **state)
{
    (void)state;
    return chdir(scratch_folder()) || setenv("XDG_STATE_HOME", scratch_folder(), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tools_paint_what_they_show),
        cmocka_unit_test(a_stroke_is_one_step_of_undo),
        cmocka_unit_test(faults_follow_the_paint),
        cmocka_unit_test(unsaved_work_comes_back),
        cmocka_unit_test(a_damaged_draft_is_kept),
        cmocka_unit_test(a_draft_is_written_unasked_and_can_be_thrown_away),
        cmocka_unit_test(saving_replaces_only_what_was_read),
        cmocka_unit_test(a_failed_save_does_not_quit),
        cmocka_unit_test(rolled_maps_are_what_their_headers_make),
        cmocka_unit_test(rolling_and_clearing_keep_what_the_author_gave),
        cmocka_unit_test(lanes_are_rolled_over_painted_land),
        cmocka_unit_test(a_key_that_has_no_use_says_so),
        cmocka_unit_test(random_keys_leave_a_map_that_loads),
    };
    return cmocka_run_group_tests(tests, enter_scratch, NULL);
}
