/* The chart, the orders between islands, and whole voyages. */
#include "support/test.h"

#include <string.h>

#include "base/mem.h"
#include "battle/query.h"
#include "gen/island.h"
#include "rules/manifest.h"
#include "rules/tuning.h"
#include "support/sailing.h"
#include "voyage/game_records.h"

static bool give(Game *game, const char *text, Error *error)
{
    GameOrder order;
    return game_order_parse(&order, text, error) && game_order(game, &order, NULL, error);
}

/* Its fleet and its law suit its map. */
static void check_island(const Game *game, int32_t index)
{
    const Island *island = &game->chart.islands[index];
    int32_t courses[CHART_BREADTH], count = chart_courses(&game->chart, index, courses);
    bool last = island->depth == VOYAGE_LENGTH - 1;
    assert_in_range(count, last ? 0 : 2, last ? 0 : 3);
    assert_int_equal(island->captain != NONE, island->depth % 2 == 1);
    assert_int_equal(island->captain >= FLAGSHIP_FIRST, last);
    assert_int_equal(island->relic != NONE, island->prize == PRIZE_RELIC);
    Battle battle = game_island_battle(game, index);
    assert_in_range(battle.waves.count, 4, 8);
    assert_true(battle.setup.fleet == island->fleet && battle.setup.law == island->law);
    assert_true(manifest_fleets(&battle, island->depth) >> island->fleet & 1);
    assert_true(island->law == NONE || (index > 0 && laws_suited(&battle) >> island->law & 1));
    battle_free(&battle);
}

static void check_rivals(const Island *one, const Island *other)
{
    int32_t shared = 0;
    for (int32_t kind = 0; kind < PIRATE_COUNT; kind++)
        shared += fleet_has(one->fleet, kind) && fleet_has(other->fleet, kind);
    assert_true(2 * shared <= fleet_info[one->fleet].count);
    assert_true(2 * shared <= fleet_info[other->fleet].count);
    assert_true(one->law == NONE || one->law != other->law);
    assert_int_not_equal(one->waves, other->waves);
}

static void every_chart_branches_and_the_islands_of_a_row_differ(void **state)
{
    (void)state;
    int32_t islands = 0, lawful = 0;
    for (int32_t number = 0; number < 10; number++) {
        Game game = games_voyage(number, LEVEL_NORMAL);
        uint32_t biomes = 0, styles = 0, bosses = 0;
        for (int32_t i = 0; i < game.chart.count; i++, islands++) {
            const Island *island = &game.chart.islands[i];
            IslandOptions options = island_options_of(&island->map);
            check_island(&game, i);
            for (const Island *other = game.chart.islands; other < island; other++)
                if (other->depth == island->depth)
                    check_rivals(island, other);
            biomes |= 1U << options.biome;
            styles |= 1U << options.lanes;
            bosses |= island->captain == NONE ? 0 : 1U << island->captain;
            lawful += island->law != NONE;
        }
        assert_string_equal(map_field(&game_island(&game)->map, "lanes"), "spelunky");
        assert_int_equal(biomes, (1 << BIOME_COUNT) - 1);
        assert_int_equal(styles, (1 << LANES_COUNT) - 1);
        assert_int_equal(__builtin_popcount(bosses), 3);
        game_free(&game);
    }
    assert_true(2 * lawful > islands);
}

static void orders_read_back_as_they_were_written(void **state)
{
    (void)state;
    static const char *const texts[][2] = {
        {"leave", "leave"},
        {" PICK,\t3 ", "pick 3"},
        {"Sail 1", "sail 1"},
        {"buy 11", "buy 11"},
        {"Onward", "onward"},
        {"fire Powder keg 3,4", "fire keg 3 4"},
        {"build musket 3,4", "build musket 3 4"},
    };
    static const char *const wrong[] = {"pick",   "pick 0",  "pick 123",
                                        "sail x", "leave 1", "picks 1"};
    GameOrder order;
    for (int32_t i = 0; i < COUNT_OF(texts); i++) {
        assert_true(game_order_parse(&order, texts[i][0], NULL));
        assert_string_equal(game_order_text(&order).text, texts[i][1]);
    }
    for (int32_t i = 0; i < COUNT_OF(wrong); i++)
        assert_false(game_order_parse(&order, wrong[i], NULL));
}

static void each_stage_takes_its_own_orders_and_the_stores_sail_with_the_ship(void **state)
{
    (void)state;
    Game game = sailing_start(1, SHIP_SLOOP);
    sailing_refuses(&game, "leave", "not yet won");
    sailing_refuses(&game, "pick 1", "no offer is open");
    sailing_refuses(&game, "onward", "has been won");
    sailing_win(&game, 8, 0);
    sailing_refuses(&game, "launch", "leave it");
    sailing_order(&game, "leave");
    sailing_refuses(&game, "sail 1", "pick one");
    sailing_refuses(&game, "pick 4", "1 to 3");
    sailing_order(&game, "pass");
    sailing_refuses(&game, "pick 1", "in port");
    sailing_order(&game, "leave");
    sailing_refuses(&game, "buy 1", "the event");
    sailing_order(&game, "pass");
    sailing_refuses(&game, "leave", "sail to the next");
    sailing_refuses(&game, "sail 4", "1 to 3");
    game.battle.stores = (Stores){7, 1, 2};
    sailing_order(&game, "sail 3");
    assert_int_equal(game.stage, STAGE_SIZING);
    assert_int_equal(game_island(&game)->column, 2);
    assert_int_equal(game.battle.chests, 8);
    assert_memory_equal(&game.battle.stores,
                        (&(Stores){7, 1 + POWDER_PER_ISLAND, 2 + SPADES_PER_ISLAND}),
                        sizeof(Stores));
    game_free(&game);
}

/* The orders of release 1.0.0 are enough. */
static void sail_home(Game *game)
{
    for (sailing_win(game, 5, 0); !game_is_over(game); sailing_win(game, 5, 0)) {
        sailing_go_on(game);
        assert_true(game_check(game, NULL));
    }
    assert_int_equal(game->stage, STAGE_WON);
    assert_true(game_island(game)->captain >= FLAGSHIP_FIRST);
}

static void a_victor_sails_on_into_worse_until_the_chart_ends(void **state)
{
    (void)state;
    Game game = sailing_start(2, SHIP_SLOOP);
    sail_home(&game);
    assert_int_equal(game_islands_cleared(&game), VOYAGE_LENGTH);
    while (game_can_sail_on(&game)) {
        int32_t score = game_score(&game), scale = game.battle.setup.scale,
                first = game.chart.count;
        sailing_order(&game, "onward");
        assert_true(game_is_won(&game) && game.stage == STAGE_DRAFT);
        for (int32_t i = first; i < game.chart.count; i++)
            assert_null(relics_find(&game.battle.relics, game.chart.islands[i].relic));
        sailing_order(&game, "pass");
        sailing_order(&game, "sail 1");
        sail_home(&game);
        assert_true(game_score(&game) > score && game.battle.setup.scale > scale);
    }
    assert_int_equal(game_island(&game)->depth, DEPTH_MAX);
    sailing_refuses(&game, "onward", "over");
    game_free(&game);
}

static void a_victory_stands_when_she_is_sunk_beyond_it(void **state)
{
    (void)state;
    Game game = sailing_start(3, SHIP_SLOOP);
    sail_home(&game);
    sailing_order(&game, "onward");
    sailing_order(&game, "pass");
    sailing_order(&game, "sail 1");
    game.battle.chests = game.battle.hoard = 0;
    sailing_hold_wave(&game);
    assert_true(game.stage == STAGE_LOST && game_is_won(&game));
    sailing_refuses(&game, "onward", "over");
    game_free(&game);
}

static void slices_copies_and_early_orders_do_not_change_the_sizing(void **state)
{
    (void)state;
    Game whole = games_skirmish(7, LEVEL_NORMAL);
    int32_t slices = 0;
    while (game_work(&whole))
        slices++;
    assert_true(give(&whole, "launch", NULL));
    for (int32_t cut = 0; cut < slices; cut += slices / 3) {
        Game game = games_skirmish(7, LEVEL_NORMAL), copy = {0};
        for (int32_t i = 0; i < cut; i++)
            assert_true(game_work(&game));
        game_copy(&copy, &game);
        assert_true(give(&game, "launch", NULL) && give(&copy, "launch", NULL));
        assert_int_equal(game_hash(&game), game_hash(&whole));
        assert_int_equal(game_hash(&copy), game_hash(&whole));
        game_free(&game);
        game_free(&copy);
    }
    game_free(&whole);
}

/* The sizing is done without the ship's relics, so it holds only if they leave the crews alone. */
static void the_ships_own_strength_changes_no_wave(void **state)
{
    (void)state;
    for (int32_t number = 0; number < 2; number++) {
        Game plain = games_voyage(number, LEVEL_EASY), rich = {0};
        sailing_to_port(&plain, 5, 0);
        game_copy(&rich, &plain);
        for (int32_t relic = 0; relic < relic_count(); relic++)
            battle_grant(&rich.battle, relic);
        assert_true(give(&plain, "sail 2", NULL) && give(&rich, "sail 2", NULL));
        game_finish_work(&plain);
        game_finish_work(&rich);
        assert_int_equal(rich.battle.crews.count, plain.battle.crews.count);
        for (int32_t i = 0; i < plain.battle.crews.count; i++) {
            const Crew *ours = &rich.battle.crews.items[i], *theirs = &plain.battle.crews.items[i];
            assert_int_equal(ours->kind, theirs->kind);
            assert_int_equal(ours->count, theirs->count);
            assert_int_equal(crew_health(&rich.battle, ours), crew_health(&plain.battle, theirs));
        }
        game_free(&plain);
        game_free(&rich);
    }
}

static Game play_checked(int32_t number, int32_t level, Strategy strategy)
{
    Game game = games_voyage(number, level);
    Pilot pilot = pilot_board(&game, strategy);
    for (int32_t score = 0; !game_is_over(&game); score = game_score(&game)) {
        assert_true(pilot_step(&pilot, &game));
        assert_true(game_score(&game) >= score);
    }
    pilot_free(&pilot);
    sailing_refuses(&game, "launch", "over");
    return game;
}

static void the_planner_sails_home_and_the_random_bot_does_not(void **state)
{
    (void)state;
    Game won = {0}, lost = play_checked(3, LEVEL_NORMAL, (Strategy){.kind = BOT_RANDOM});
    for (int32_t number = 0; number < 3 && won.stage != STAGE_WON; number++) {
        game_free(&won);
        won = play_checked(number, LEVEL_EASY, (Strategy){.kind = BOT_PLANNER});
    }
    assert_int_equal(won.stage, STAGE_WON);
    assert_int_equal(game_islands_cleared(&won), VOYAGE_LENGTH);
    assert_int_equal(lost.stage, STAGE_LOST);
    assert_int_equal(game_chests(&lost), 0);
    assert_true(game_score(&won) > game_score(&lost));
    Text text = {0};
    game_describe(&lost, &text);
    assert_non_null(strstr(text.bytes, map_name(&lost.battle.map)));
    assert_non_null(strstr(text.bytes, "the last chest"));
    text_free(&text);
    game_free(&won);
    game_free(&lost);
}

static void refuse_with(const Game *game, size_t offset, int32_t value, const char *reason)
{
    Game damaged = {0};
    Error error;
    game_copy(&damaged, game);
    memcpy((char *)&damaged + offset, &value, sizeof value);
    assert_false(game_check(&damaged, &error) &&
                 game_restore(&damaged, routes_find(&game_island(game)->map), &error));
    assert_non_null(strstr(error.text, reason));
    game_free(&damaged);
}

static void facts_that_could_not_be_played_are_refused(void **state)
{
    (void)state;
    Game game = games_voyage(1, LEVEL_EASY);
    sailing_win(&game, 5, 0);
    sailing_order(&game, "leave");
    refuse_with(&game, offsetof(Game, visit_count), 0, "a visit");
    refuse_with(&game, offsetof(Game, chart.count), 1, "does not fit");
    refuse_with(&game, offsetof(Game, visits[0].island), 5, "out of its turn");
    refuse_with(&game, offsetof(Game, chart.islands[1].captain), PIRATE_RAT, "captain");
    refuse_with(&game, offsetof(Game, offers[0].tower), TOWER_BARRICADE, "tower");
    refuse_with(&game, offsetof(Game, encounter), 0, "an event");
    refuse_with(&game, offsetof(Game, stage), STAGE_CHART, "offers do not fit");
    game_free(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_chart_branches_and_the_islands_of_a_row_differ),
        cmocka_unit_test(orders_read_back_as_they_were_written),
        cmocka_unit_test(each_stage_takes_its_own_orders_and_the_stores_sail_with_the_ship),
        cmocka_unit_test(a_victor_sails_on_into_worse_until_the_chart_ends),
        cmocka_unit_test(a_victory_stands_when_she_is_sunk_beyond_it),
        cmocka_unit_test(slices_copies_and_early_orders_do_not_change_the_sizing),
        cmocka_unit_test(the_ships_own_strength_changes_no_wave),
        cmocka_unit_test(the_planner_sails_home_and_the_random_bot_does_not),
        cmocka_unit_test(facts_that_could_not_be_played_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
