/* The chart, drafts, the orders between islands, and whole voyages. */
#include "support/test.h"

#include <string.h>

#include "base/mem.h"
#include "battle/query.h"
#include "gen/island.h"
#include "support/games.h"
#include "voyage/game_records.h"

static const Strategy greedy = {.kind = BOT_GREEDY};

static bool give(Game *game, const char *text, Error *error)
{
    GameOrder order;
    return game_order_parse(&order, text, error) && game_order(game, &order, NULL, error);
}

static void refuse(Game *game, const char *text, const char *reason)
{
    Error error;
    uint64_t before = game_hash(game);
    assert_false(give(game, text, &error));
    assert_non_null(strstr(error.text, reason));
    assert_int_equal(game_hash(game), before);
}

static void fight(Game *game)
{
    Pilot pilot = pilot_board(game, greedy);
    while (!battle_is_over(&game->battle))
        assert_true(pilot_step(&pilot, game));
    pilot_free(&pilot);
}

static void check_island(const Chart *chart, int32_t index)
{
    const Island *island = &chart->islands[index];
    int32_t courses[CHART_BREADTH], count = chart_courses(chart, index, courses);
    if (island->depth < VOYAGE_LENGTH - 1)
        assert_in_range(count, 2, 3);
    else
        assert_int_equal(count, 0);
    assert_int_equal(island->captain != NONE, island->depth % 2 == 1);
    assert_int_equal(island->relic != NONE, island->prize == PRIZE_RELIC);
}

static void every_chart_branches_and_has_every_biome_and_style(void **state)
{
    (void)state;
    for (int32_t number = 0; number < 10; number++) {
        Game game = games_voyage(number, LEVEL_NORMAL);
        uint32_t biomes = 0, styles = 0, captains = 0;
        for (int32_t i = 0; i < game.chart.count; i++) {
            const Island *island = &game.chart.islands[i];
            IslandOptions options = island_options_of(&island->map);
            check_island(&game.chart, i);
            biomes |= 1U << options.biome;
            styles |= 1U << options.lanes;
            captains |= island->captain == NONE ? 0 : 1U << (island->captain - CAPTAIN_FIRST);
        }
        assert_string_equal(map_field(&game_island(&game)->map, "lanes"), "spelunky");
        assert_int_equal(biomes, (1 << BIOME_COUNT) - 1);
        assert_int_equal(styles, (1 << LANES_COUNT) - 1);
        assert_int_equal(captains, (1 << CAPTAIN_COUNT) - 1);
        game_free(&game);
    }
}

static void orders_read_back_as_they_were_written(void **state)
{
    (void)state;
    static const char *const texts[][2] = {
        {"leave", "leave"},
        {" PICK,\t3 ", "pick 3"},
        {"Sail 1", "sail 1"},
        {"build musket 3,4", "build musket 3 4"},
    };
    static const char *const wrong[] = {"pick",   "pick 0",  "pick 12",
                                        "sail x", "leave 1", "picks 1"};
    GameOrder order;
    for (int32_t i = 0; i < COUNT_OF(texts); i++) {
        assert_true(game_order_parse(&order, texts[i][0], NULL));
        assert_string_equal(game_order_text(&order).text, texts[i][1]);
    }
    for (int32_t i = 0; i < COUNT_OF(wrong); i++)
        assert_false(game_order_parse(&order, wrong[i], NULL));
}

static void each_stage_takes_its_own_order_and_the_ship_sails_on(void **state)
{
    (void)state;
    Game game = games_voyage(1, LEVEL_EASY);
    game_finish_work(&game);
    refuse(&game, "leave", "not yet won");
    fight(&game);
    refuse(&game, "launch", "leave it");
    assert_true(give(&game, "leave", NULL));
    refuse(&game, "sail 1", "pick one");
    refuse(&game, "pick 4", "1 to 3");
    int32_t tower = game.offers[0].tower, chests = game.battle.chests;
    assert_true(give(&game, "pick 1", NULL));
    refuse(&game, "sail 4", "1 to 3");
    assert_true(give(&game, "sail 3", NULL));
    assert_int_equal(game.stage, STAGE_SIZING);
    assert_int_equal(game_island(&game)->column, 2);
    assert_int_equal(game.battle.towers.count, 0);
    assert_int_equal(game.battle.chests, chests);
    assert_true(setup_carries(&game.battle.setup, tower));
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
    for (int32_t number = 0; number < 4; number++) {
        Game plain = games_voyage(number, LEVEL_EASY), rich = {0};
        fight(&plain);
        assert_true(give(&plain, "leave", NULL) && give(&plain, "pick 1", NULL));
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
    refuse(&game, "launch", "over");
    return game;
}

static int32_t low_tides_ahead(const Game *game)
{
    Battle preview = game_island_battle(game, 1);
    int32_t count = 0;
    for (int32_t wave = 0; wave < preview.waves.count; wave++)
        count += preview.waves.items[wave].tide == TIDE_LOW;
    battle_free(&preview);
    return count;
}

static void the_chart_counts_the_relic_that_is_being_fought_for(void **state)
{
    (void)state;
    Game game = games_voyage(1, LEVEL_NORMAL);
    assert_true(low_tides_ahead(&game) > 0);
    game.chart.islands[0].prize = PRIZE_RELIC;
    game.chart.islands[0].relic = relic_named("moonstone");
    assert_int_equal(low_tides_ahead(&game), 0);
    game_free(&game);
}

static void the_planner_sails_home_and_the_random_bot_does_not(void **state)
{
    (void)state;
    Game won = play_checked(3, LEVEL_NORMAL, (Strategy){.kind = BOT_PLANNER});
    Game lost = play_checked(3, LEVEL_NORMAL, (Strategy){.kind = BOT_RANDOM});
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
    fight(&game);
    assert_true(give(&game, "leave", NULL));
    refuse_with(&game, offsetof(Game, visit_count), 0, "a visit");
    refuse_with(&game, offsetof(Game, chart.count), 1, "does not fit");
    refuse_with(&game, offsetof(Game, visits[0].island), 5, "out of its turn");
    refuse_with(&game, offsetof(Game, chart.islands[1].captain), PIRATE_RAT, "captain");
    refuse_with(&game, offsetof(Game, offers[0].tower), game.setup.kit[0], "cannot take");
    refuse_with(&game, offsetof(Game, offers[0].tower), NONE, "one tower or one relic");
    refuse_with(&game, offsetof(Game, stage), STAGE_CHART, "offers in a draft");
    game_free(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_chart_branches_and_has_every_biome_and_style),
        cmocka_unit_test(orders_read_back_as_they_were_written),
        cmocka_unit_test(each_stage_takes_its_own_order_and_the_ship_sails_on),
        cmocka_unit_test(slices_copies_and_early_orders_do_not_change_the_sizing),
        cmocka_unit_test(the_ships_own_strength_changes_no_wave),
        cmocka_unit_test(the_chart_counts_the_relic_that_is_being_fought_for),
        cmocka_unit_test(the_planner_sails_home_and_the_random_bot_does_not),
        cmocka_unit_test(facts_that_could_not_be_played_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
