/* A snapshot holds facts, so that it means the same when the rules have changed. */
#include "support/test.h"

#include "battle/query.h"
#include "battle/records.h"
#include "format/snapshot.h"
#include "support/grids.h"
#include "support/run.h"
#include "support/sailing.h"
#include "support/skirmish.h"
#include "voyage/game_records.h"

/* The member at a path such as "battle.crews.0". */
static json_t *member(json_t *value, const char *path)
{
    while (*path) {
        size_t length = strcspn(path, ".");
        value = json_is_array(value) ? json_array_get(value, strtoul(path, NULL, 10))
                                     : json_object_getn(value, path, length);
        path += length + (path[length] == '.');
    }
    assert_non_null(value);
    return value;
}

static void set(json_t *value, const char *path, const char *key, const char *text)
{
    json_t *parsed = json_loads(text, JSON_DECODE_ANY, NULL);
    assert_int_equal(json_object_set_new(member(value, path), key, parsed), 0);
}

/* Takes the snapshot through its text, and frees it. The game is replaced even on failure. */
static bool loads(Game *game, json_t *snapshot, Error *error)
{
    Text text = {0};
    Document document;
    json_append_line(snapshot, &text);
    assert_true(document_parse(&document, "snapshot", text.bytes, text.length, error));
    game_free(game);
    snapshot_decode(document_root(&document), game);
    text_free(&text);
    return document_close(&document);
}

static void load(Game *game, json_t *snapshot)
{
    Error error;
    if (!loads(game, snapshot, &error))
        fail_msg("%s", error.text);
}

static void reload(Game *game)
{
    load(game, snapshot_encode(game));
}

/* Sets every field, and looks for a member that is still zero, short of those that are derived. */
static void assert_covers(const char *name, const Fields *fields, size_t size, size_t derived,
                          size_t derived_end)
{
    int32_t *record = mem_zeroed(1, size);
    for (int32_t i = 0; i < fields->count; i++)
        field_set(&fields->items[i], record, 1);
    for (size_t at = 0; at < size; at += sizeof *record)
        if (record[at / sizeof *record] == 0 && (at < derived || at >= derived_end))
            fail_msg("%s: no field stores the member at byte %zu", name, at);
    free(record);
}

static void every_member_of_every_record_is_stored(void **state)
{
    (void)state;
    for (const RecordList *list = battle_lists; list < battle_lists + BATTLE_LISTS; list++) {
        bool tower = list->offset == offsetof(Battle, towers) ||
                     list->offset == offsetof(Battle, undos) ||
                     list->offset == offsetof(Battle, breached);
        assert_covers(list->name, &list->fields, list->record_size, offsetof(Tower, figures),
                      tower ? sizeof(Tower) : 0);
    }
    assert_covers("battle", &battle_fields, offsetof(Battle, relics), 0, sizeof(Setup));
    for (int32_t i = 0; i < battle_fields.count; i++) /* a clip follows no more than this */
        assert_true(battle_fields.items[i].offset < offsetof(Battle, stores) + sizeof(Stores));
    assert_covers("setup", &setup_fields, sizeof(Setup), 0, 0);
    assert_covers("island", &island_fields, offsetof(Island, danger) + sizeof(int32_t), 0, 0);
    assert_covers("visit", &visit_fields, offsetof(Visit, taken.surrendered), 0, 0);
    assert_covers("offer", &offer_fields, sizeof(Offer), 0, 0);
    assert_covers("game", &game_fields, offsetof(Game, par) + sizeof(Par), offsetof(Game, seed),
                  offsetof(Game, drafts_due));
}

static void assert_holds_three_ledgers(const Game *game)
{
    const Held *held = relics_find(&game->battle.relics, relic_named("ledger"));
    assert_non_null(held);
    assert_int_equal(held->copies, 3);
    assert_int_equal(held->counter, 41);
}

static void a_relics_copies_and_counter_are_saved_and_sail_on(void **state)
{
    (void)state;
    static const char *const orders[] = {"leave", "pass", "sail 1"};
    Game game = games_voyage(1, LEVEL_NORMAL);
    battle_grant(&game.battle, relic_named("ledger"));
    game.battle.relics.items[0].counter = 41;
    battle_grant(&game.battle, relic_named("ledger"));
    battle_grant(&game.battle, relic_named("ledger"));
    sailing_win(&game, 10, 0);
    for (int32_t i = 0; i < COUNT_OF(orders); i++) {
        sailing_order(&game, orders[i]);
        reload(&game);
        assert_holds_three_ledgers(&game);
    }
    game_free(&game);
}

static void relics_load_in_any_order_and_a_repeat_is_a_copy(void **state)
{
    (void)state;
    Game game = games_skirmish(1, LEVEL_NORMAL);
    json_t *snapshot = snapshot_encode(&game);
    set(snapshot, "battle", "relics",
        "[{\"id\": \"ledger\", \"copies\": 2, \"counter\": 41}, {\"id\": \"drum\", \"copies\": 1},"
        " {\"id\": \"ledger\", \"copies\": 1}]");
    load(&game, snapshot);
    assert_int_equal(game.battle.relics.count, 2);
    assert_true(game.battle.relics.items[0].relic < game.battle.relics.items[1].relic);
    assert_holds_three_ledgers(&game);
    game_free(&game);
}

/* Cuts a new voyage's chart short, or draws it out with copies of its last row. */
static json_t *voyage_of_length(int32_t length)
{
    Game game = games_voyage(1, LEVEL_NORMAL);
    json_t *snapshot = snapshot_encode(&game), *chart = member(snapshot, "chart");
    size_t wanted = 1 + 3 * (size_t)(length - 1), size;
    while ((size = json_array_size(chart)) > wanted)
        json_array_remove(chart, size - 1);
    while ((size = json_array_size(chart)) < wanted) {
        json_t *island = json_deep_copy(json_array_get(chart, size - 3));
        json_object_set_new(island, "depth", json_integer((json_int_t)(size + 2) / 3));
        json_array_append_new(chart, island);
    }
    game_free(&game);
    return snapshot;
}

static void a_chart_of_any_length_ends_at_its_last_island(void **state)
{
    (void)state;
    static const int32_t lengths[] = {1, 5, 7, 21};
    Game game = {0};
    for (const int32_t *length = lengths; length < lengths + COUNT_OF(lengths); length++) {
        load(&game, voyage_of_length(*length));
        assert_int_equal(chart_length(&game.chart), *length);
        for (sailing_win(&game, 10, 0); !game_is_over(&game); sailing_win(&game, 10, 0)) {
            if (game.visit_count < 8)
                reload(&game);
            sailing_go_on(&game);
        }
        reload(&game);
        assert_int_equal(game.stage, STAGE_WON);
        assert_int_equal(game_islands_cleared(&game), *length);
        const Island *last = game_island(&game);
        assert_int_equal(game.battle.setup.scale,
                         last->danger * prize_info[last->prize].danger / 100);
    }
    game_free(&game);
}

static void a_battle_of_three_waves_ends_after_the_third(void **state)
{
    (void)state;
    Game game = games_skirmish(1, LEVEL_NORMAL);
    int32_t count;
    game.battle.waves.count = 3;
    game.battle.crews.count =
        (int32_t)(battle_crews(&game.battle, 3, &count) - game.battle.crews.items);
    reload(&game);
    sailing_win(&game, 10, 0);
    assert_int_equal(game.stage, STAGE_WON);
    assert_int_equal(game.visits[0].waves, 3);
    game_free(&game);
}

/* Its waves are left as they were drawn. */
static Game skirmish_on(Map map)
{
    Game game;
    assert_true(game_start_skirmish(&game, &map, LEVEL_NORMAL, NONE, NULL));
    map_free(&map);
    game.stage = STAGE_BATTLE;
    return game;
}

/* Appends every tile that the crew will step on, to the hoard and back. */
static void trace(const Battle *battle, const Crew *crew, Text *out)
{
    Point at = crew->from;
    for (int32_t homeward = 0; homeward < 2; homeward++)
        for (Direction step; (step = crew_direction(battle, crew, homeward, at)) != NOWHERE;) {
            at = point_step(at, step);
            text_addf(out, " %d,%d ", at.x, at.y);
        }
}

static Text trace_all(const Battle *battle)
{
    Text text = {0};
    for (int32_t i = 0; i < battle->crews.count; i++)
        trace(battle, &battle->crews.items[i], &text);
    return text;
}

static void reverse_routes(json_t *battle)
{
    json_t *reversed = json_array(), *item;
    size_t i;
    json_array_foreach(member(battle, "routes"), i, item)
        json_array_insert(reversed, 0, item);
    json_int_t last = (json_int_t)json_array_size(reversed) - 1;
    json_array_foreach(member(battle, "crews"), i, item)
        json_object_set_new(
            item, "route", json_integer(last - json_integer_value(json_object_get(item, "route"))));
    json_object_set_new(battle, "routes", reversed);
}

static void crews_keep_their_tiles_when_the_routes_are_listed_in_another_order(void **state)
{
    (void)state;
    Game game = skirmish_on(map_of_everything());
    Text before = trace_all(&game.battle);
    assert_true(game.battle.routes->route_count > game.battle.routes->dock_count);
    assert_contains(before.bytes, " 25,5 "); /* the ford */
    json_t *snapshot = snapshot_encode(&game);
    reverse_routes(member(snapshot, "battle"));
    load(&game, snapshot);
    Text after = trace_all(&game.battle);
    assert_string_equal(after.bytes, before.bytes);
    text_free(&before);
    text_free(&after);
    game_free(&game);
}

static Game skirmish_with_loops(void)
{
    return skirmish_on(grid_drawn(",,,,,,,,,,,,,,,,,,,,,,,,,,,,,,\n"
                                  "=############################$\n"
                                  ",,,,,#,,,#,,,,,#,#,,,#,,,#,,,,\n"
                                  ",,,,,#####,,,,,###,,,#####,,,,\n"));
}

/* The stored route goes round the first loop and the last. */
static void crews_keep_to_a_stored_route_that_the_finder_would_not_give(void **state)
{
    (void)state;
    Game game = skirmish_with_loops();
    json_t *snapshot = snapshot_encode(&game), *crew;
    size_t i;
    const char *stored = "[{\"tiles\": \"0,1 e5 s2 e4 n2 e12 s2 e4 n2 e4\"}]";
    for (int32_t route = 0; route < game.battle.routes->route_count; route++)
        assert_int_not_equal(game.battle.routes->routes[route].length, 38);
    set(snapshot, "battle", "routes", stored);
    json_array_foreach(member(snapshot, "battle.crews"), i, crew)
        json_object_del(crew, "route");
    load(&game, snapshot);
    reload(&game);
    sailing_order(&game, "launch");
    Text walked = {0};
    for (game_turn(&game, NULL); game.battle.pirates.items[0].chests == 0; game_turn(&game, NULL))
        text_addf(&walked, " %d,%d ", game.battle.pirates.items[0].anchor.x,
                  game.battle.pirates.items[0].anchor.y);
    assert_contains(walked.bytes, " 7,3 ");
    assert_contains(walked.bytes, " 16,1 ");
    assert_contains(walked.bytes, " 23,3 ");
    text_free(&walked);
    game_free(&game);
}

static void damaged_facts_are_refused_by_their_cause(void **state)
{
    (void)state;
    static const char *const cases[][4] = {
        {"battle", "routes", "[]", "routes: there are none"},
        {"battle", "routes", "7", "battle.routes: expected"},
        {"battle.routes.0", "tiles", "null", "routes[0]: it does not start at a dock"},
        {"battle.routes.0", "tiles", "\"1,1 e28\"", "routes[0]: it does not start at a dock"},
        {"battle.routes.0", "tiles", "\"0,1 e28\"", "routes[0]: it does not end at the hoard"},
        {"battle.routes.0", "tiles", "\"0,1 e30\"", "routes[0].tiles: expected a line of tiles"},
        {"battle.routes.0", "tiles", "\"0,1 e29 up\"", "routes[0].tiles: expected a line of tiles"},
        {"battle.routes.0", "tiles", "\"0,1 e0 e29\"", "routes[0].tiles: expected a line of tiles"},
        {"battle.routes.0", "guide", "\"0,9\"", "routes[0].guide: expected a line of tiles"},
        {"battle.routes.0", "fords", "\"yes\"", "routes[0].fords: expected"},
        {"battle.crews.0", "route", "9", "number 1 takes a route that is not listed"},
        {"battle.crews.1", "wave", "5", "number 3 is out of the order of the waves"},
        {"battle", "wave", "8", "there is no wave 9"},
        {"battle.relics.0", "id", "\"albatross\"", "relics[0].id: 'albatross' is not"},
        {"battle.relics.0", "copies", "0", "relics[0].copies: 0 is not from 1 to 1000"},
        {"battle.relics.0", "copies", "1001", "relics[0].copies: 1001 is not from 1 to 1000"},
        {"battle.relics.0", "copies", "null", "relics: copies is 0"},
        {"battle.relics.0", "counter", "-1", "relics[0].counter: -1 is not from 0"},
        {"battle.towers.0", "grade", "\"third\"", "towers[0].grade: 'third' is not"},
        {"battle.towers.0", "grade", "2", "towers[0].grade: expected"},
        {"battle.towers.0", "grade", "\"hotshot\"", "towers: there is no such grade"},
        {"battle.towers.1", "grade", "\"second\"", "towers: there is no such grade"},
        {"battle.undos.0", "grade", "\"hotshot\"", "undos: there is no such grade"},
        {"battle.undos.0", "verb", "\"launch\"", "an order that cannot be undone"},
        {"battle.towers.0", "x", "30", "towers: number 1 is off the map"},
        {"battle.towers.0", "y", "1", "towers: two stand at 12,1"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Game game = skirmish_with_loops();
        battle_grant(&game.battle, relic_named("drum"));
        sailing_order(&game, "build musket 12 2");
        sailing_order(&game, "build barricade 12 1");
        json_t *snapshot = snapshot_encode(&game);
        set(snapshot, cases[i][0], cases[i][1], cases[i][2]);
        Error error = {""};
        loads(&game, snapshot, &error);
        assert_contains(error.text, cases[i][3]);
        game_free(&game);
    }
}

/* Release 1.0.0 stored a speciality as grade 2 or 3. These are the ones that it had. */
static void every_grade_of_format_1_keeps_its_meaning(void **state)
{
    (void)state;
    static const char *const towers[][3] = {
        {"musket", "sharpshooter", "volley"},  {"cannon", "chainshot", "hotshot"},
        {"bombard", "earthshaker", "barrage"}, {"swivel", "carousel", "langrage"},
        {"harpoon", "whaler", "boathook"},     {"tar", "feathers", "pitch"},
        {"fire", "wildfire", "powder"},        {"guardhouse", "pikemen", "pressgang"},
        {"lookout", "spotter", "signals"},     {"bell", "alarm", "knell"},
        {"still", "cellar", "grogshop"},       {"pontoon", "ketch", "cutter"},
    };
    json_t *save = json_load_file("tests/saves/format-1/games/undo.json", 0, NULL);
    Game game = {0};
    for (int32_t i = 0; i < 2 * COUNT_OF(towers); i++) {
        json_t *snapshot = json_deep_copy(member(save, "game"));
        json_t *old = json_pack("{ss si}", "kind", towers[i / 2][0], "grade", 2 + i % 2);
        json_object_update(member(snapshot, "battle.towers.0"), old);
        json_object_update_new(member(snapshot, "battle.undos.0"), old);
        load(&game, snapshot);
        const Tower *loaded[] = {&game.battle.towers.items[0], &game.battle.undos.items[0].tower};
        for (int32_t j = 0; j < COUNT_OF(loaded); j++)
            assert_string_equal(tower_info[loaded[j]->kind].grades[loaded[j]->grade].id,
                                towers[i / 2][1 + i % 2]);
    }
    game_free(&game);
    json_decref(save);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_member_of_every_record_is_stored),
        cmocka_unit_test(a_relics_copies_and_counter_are_saved_and_sail_on),
        cmocka_unit_test(relics_load_in_any_order_and_a_repeat_is_a_copy),
        cmocka_unit_test(a_chart_of_any_length_ends_at_its_last_island),
        cmocka_unit_test(a_battle_of_three_waves_ends_after_the_third),
        cmocka_unit_test(crews_keep_their_tiles_when_the_routes_are_listed_in_another_order),
        cmocka_unit_test(crews_keep_to_a_stored_route_that_the_finder_would_not_give),
        cmocka_unit_test(damaged_facts_are_refused_by_their_cause),
        cmocka_unit_test(every_grade_of_format_1_keeps_its_meaning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
