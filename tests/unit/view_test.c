/* The renderer: projections, the camera, colours and text. */
#include <string.h>

#include "base/mem.h"
#include "map/heights.h"
#include "rules/tuning.h"
#include "support/grids.h"
#include "support/run.h"
#include "support/test.h"
#include "view/almanac.h"
#include "view/board.h"
#include "voyage/offer.h"

static void nothing_is_drawn_in_its_own_background(void **state)
{
    (void)state;
    for (int32_t i = 0; i < 2 * THEME_COUNT; i++) {
        Look look = {(Theme)(i / 2), i % 2 ? COLORS_8 : COLORS_256};
        for (Ink ink = 0; ink < INK_COUNT; ink++)
            assert_int_not_equal(look_ink(look, ink).fg, look_ink(look, ink).bg);
        for (int32_t j = 0; j < (int32_t)BIOME_COUNT * TILE_COUNT; j++) {
            for (Light light = 0; light < LIGHT_COUNT; light++) {
                Style tile =
                    look_tile(look, (Biome)(j / TILE_COUNT), (Tile)(j % TILE_COUNT), light);
                assert_int_not_equal(tile.fg, tile.bg);
                assert_int_not_equal(look_over(look, tile).fg, tile.bg);
            }
        }
    }
}

static void assert_window_of(const Canvas *whole, const Board *board)
{
    FOR_EACH_POINT(at, board->frame) {
        Point corner = {board->frame.x, board->frame.y};
        const Cell *cell = canvas_cell(whole, point_add(point_sub(at, corner), board->scroll));
        const Cell *shown = canvas_cell(board->canvas, at);
        if (cell)
            assert_true(shown->glyph == cell->glyph && style_equal(shown->style, cell->style));
    }
}

static void a_scrolled_board_is_a_window_on_the_whole(void **state)
{
    (void)state;
    Rng rng = {1};
    for (int32_t round = 0; round < 100; round++) {
        Map map = grid_jumble(21 + round % 40, 1 + round % 37, &rng);
        uint8_t *heights = heights_derive(&map);
        Canvas small = canvas_new(41, 12, COLORS_256);
        Board board = board_new(&small, THEME_DAY, &map, heights);
        board.isometric = round % 2;
        Canvas whole = canvas_new(board_extent(&board).x, board_extent(&board).y, COLORS_256);
        Board all = board_new(&whole, THEME_DAY, &map, heights);
        all.isometric = board.isometric;
        board_draw_terrain(&all, NULL, NULL);

        Point focus = map_point(&map, rng_below(&rng, (int32_t)map_area(&map))), picked;
        board_frame(&board, (Rect){1, 1, 40, 9}, focus, &(Point){0, 0});
        board_draw_terrain(&board, NULL, NULL);
        assert_window_of(&whole, &board);
        Rect column = board_column(&board, focus);
        assert_true(board_pick(&board, (Point){column.x, column.y}, &picked));
        assert_true(board.isometric || point_equal(picked, focus));
        canvas_free(&whole);
        canvas_free(&small);
        free(heights);
        map_free(&map);
    }
}

static void isometric_columns_leave_no_gaps(void **state)
{
    (void)state;
    Rng rng = {2};
    Map map = map_new(20, 15);
    for (int32_t i = 0; i < (int32_t)map_area(&map); i++)
        map_set_tile(&map, map_point(&map, i), tile_of_height(rng_between(&rng, 1, HEIGHT_MAX)));
    uint8_t *heights = heights_derive(&map);
    Canvas canvas = canvas_new(80, 50, COLORS_256);
    Board board = board_new(&canvas, THEME_DAY, &map, heights);
    board.isometric = true;
    board_draw_terrain(&board, NULL, NULL);
    Color sea = look_tile(board.look, board.biome, TILE_SEA, LIGHT_PLAIN).bg;
    for (int32_t x = 0; x < board_extent(&board).x; x++) {
        int32_t runs = 0;
        for (int32_t y = 0; y + 1 < canvas.height; y++)
            runs += canvas_cell(&canvas, (Point){x, y})->style.bg != sea &&
                    canvas_cell(&canvas, (Point){x, y + 1})->style.bg == sea;
        assert_int_equal(runs, 1);
    }
    canvas_free(&canvas);
    free(heights);
    map_free(&map);
}

static void assert_canvas(Canvas *canvas, const char *expected)
{
    Text text = {0};
    canvas_print(canvas, &text);
    assert_string_equal(text.bytes, expected);
    text_free(&text);
    canvas_free(canvas);
}

static void pages_wrap_at_their_tab(void **state)
{
    (void)state;
    const char *page = AS_KEY "ab \tone two three\nend";
    Canvas canvas = canvas_new(10, 3, COLORS_NONE);
    assert_int_equal(page_height(page, canvas.width), 3);
    page_draw(&canvas, (Look){0}, canvas_rect(&canvas), page, 0);
    assert_canvas(&canvas, "ab one two\n   three\nend\n");
}

static void bars_drop_what_does_not_fit(void **state)
{
    (void)state;
    Canvas canvas = canvas_new(16, 1, COLORS_NONE);
    page_draw_bar(&canvas, (Look){0}, canvas_rect(&canvas), "keep\nthis\nnot this",
                  "nor this one\nright");
    assert_canvas(&canvas, "keep this right\n");
}

static void assert_looked_up(Chapter chapter, const char *id, const char *description)
{
    Text whole = {0}, entry = {0};
    almanac_chapter(chapter, &whole);
    assert_true(almanac_look_up(id, &entry));
    assert_contains(whole.bytes, description);
    assert_contains(entry.bytes, description);
    assert_null(strstr(whole.bytes, "(null)"));
    text_free(&whole);
    text_free(&entry);
}

static void the_almanac_has_every_row_in_its_chapter_and_under_its_id(void **state)
{
    (void)state;
    for (int32_t i = 0; i < TOWER_BARRICADE; i++)
        assert_looked_up(CHAPTER_TOWERS, tower_id(i),
                         tower_info[i].grades[GRADE_SPECIAL_B].description);
    for (int32_t i = 0; i < PIRATE_COUNT; i++) {
        Chapter chapter = pirate_kind_is_boss(i) ? CHAPTER_BOSSES : CHAPTER_PIRATES;
        assert_looked_up(chapter, pirate_id(i), pirate_info[i].description);
        for (int32_t ploy = 0; ploy < pirate_kind_ploys(i); ploy++)
            assert_looked_up(chapter, pirate_id(i),
                             ploy_info[pirate_info[i].ploys[ploy]].description);
    }
    for (int32_t i = 0; i < relic_count(); i++)
        assert_looked_up(relic_is_refit(i) ? CHAPTER_REFITS : CHAPTER_RELICS, relic_id(i),
                         relic_at(i)->description);
    for (int32_t i = ELITE_NONE + 1; i < ELITE_COUNT; i++)
        assert_looked_up(CHAPTER_PIRATES, elite_id(i), elite_info[i].description);
    for (int32_t i = 0; i < ship_count(); i++)
        assert_looked_up(CHAPTER_SHIPS, ship_id(i), ship_info[i].rule.description);
    for (int32_t i = 0; i < POWDER_COUNT; i++)
        assert_looked_up(CHAPTER_POWDER, powder_id(i), powder_info[i].description);
    for (int32_t i = 0; i < fleet_count(); i++)
        assert_looked_up(CHAPTER_FLEETS, fleet_id(i), fleet_info[i].description);
    for (int32_t i = 0; i < law_count(); i++)
        assert_looked_up(CHAPTER_LAWS, law_id(i), law_info[i].rule.description);
    assert_looked_up(CHAPTER_RULES, "DARES", "invite one more crew");
    Text nothing = {0};
    assert_false(almanac_look_up("kraken-pie", &nothing));
    assert_int_equal(nothing.length, 0);
}

static void the_rules_in_words_agree_with_their_numbers(void **state)
{
    (void)state;
    Text rules = {0};
    almanac_chapter(CHAPTER_RULES, &rules);
    assert_contains(rules.bytes,
                    "within two tiles of the hoard, only three towers stand within five");
    assert_true(HOARD_CLEARANCE == 2 && VAULT_TOWERS == 3 && VAULT_TILES == 5);
    assert_contains(rules.bytes, "selling returns half");
    assert_int_equal(SALE_PERCENT, 50);
    assert_contains(rules.bytes, "half as much again for each other kind of tower that has hurt "
                                 "him, up to three kinds. For a boss it is twice that.");
    assert_true(HARRY_PERCENT == 50 && HARRY_KINDS_MAX == 3);
    assert_int_equal(HARRY_BOSS_PERCENT, 2 * HARRY_PERCENT);
    assert_contains(rules.bytes, "A beat is four turns.");
    assert_int_equal(BEAT, 4);
    assert_contains(rules.bytes, "you take one of three");
    assert_int_equal(DRAFT_OFFERS, 3);
    for (int32_t kind = CAPTAIN_FIRST; kind < PIRATE_COUNT; kind++) {
        int32_t quickest = kind < GUARDIAN_FIRST ? PIRATE_AVARICE : PIRATE_JAGUAR;
        assert_true(pirate_info[kind].speed <= pirate_info[quickest].speed);
    }
    text_free(&rules);
}

static void assert_figures(TowerFigures figures, const char *expected)
{
    Text words = {0};
    almanac_figures(&figures, &words);
    assert_string_equal(words.bytes, expected);
    text_free(&words);
}

static void the_almanac_gives_these_figures(void **state)
{
    (void)state;
    assert_figures((TowerFigures){ATTACK_SHOT, 35, 15, 6, 3, .traits = TRAIT_HITS_FLIERS},
                   "damage 15, x3, reach 3.5, reload 6, hits fliers");
    assert_figures((TowerFigures){.power = 17, .traits = TRAIT_EARNS}, "earns 17 a wave");
    assert_figures((TowerFigures){.power = 200}, "strength 200");
    const PirateInfo *bosun = &pirate_info[PIRATE_BOSUN];
    Text entry = {0}, expected = {0};
    almanac_pirate(PIRATE_BOSUN, &entry);
    text_addf(&expected, "health %d, armour %d, %d.%d tiles in 10 turns, bounty %d\n",
              bosun->health, bosun->armour, 10 * bosun->speed / FINE,
              100 * bosun->speed / FINE % 10, bosun->bounty);
    assert_contains(entry.bytes, expected.bytes);
    text_free(&entry);
    text_free(&expected);
}

static void a_tower_that_does_no_damage_is_not_said_to_hit_fliers(void **state)
{
    (void)state;
    Text entry = {0};
    almanac_tower(TOWER_LOOKOUT, &entry);
    assert_null(strstr(entry.bytes, "hits fliers"));
    almanac_tower(TOWER_MUSKET, &entry);
    assert_contains(entry.bytes, "hits fliers");
    text_free(&entry);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_is_drawn_in_its_own_background),
        cmocka_unit_test(a_scrolled_board_is_a_window_on_the_whole),
        cmocka_unit_test(isometric_columns_leave_no_gaps),
        cmocka_unit_test(pages_wrap_at_their_tab),
        cmocka_unit_test(bars_drop_what_does_not_fit),
        cmocka_unit_test(the_almanac_has_every_row_in_its_chapter_and_under_its_id),
        cmocka_unit_test(the_rules_in_words_agree_with_their_numbers),
        cmocka_unit_test(the_almanac_gives_these_figures),
        cmocka_unit_test(a_tower_that_does_no_damage_is_not_said_to_hit_fliers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
