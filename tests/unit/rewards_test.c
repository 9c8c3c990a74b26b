/* What a voyage pays and what it risks: the score, the prizes, and the danger of each island. */
#include "support/test.h"

#include "battle/query.h"
#include "rules/tuning.h"
#include "support/sailing.h"

static void the_score_has_the_terms_of_the_manual(void **state)
{
    (void)state;
    static const struct {
        const char *level;
        Prize prize;
        int32_t chests, gold, par_chests, score;
    } cases[] = {
        {"normal", PRIZE_NONE, 10, 4, 10, 8 * 10 + 10 * 20},
        {"normal", PRIZE_NONE, 3, 0, 10, 8 * 10 + 3 * 20},
        {"normal", PRIZE_NONE, 10, 995, 10, 280 + 199},
        {"normal", PRIZE_NONE, 10, 5000, 10, 280 + 200},
        {"normal", PRIZE_NONE, 9, 0, 6, 260 + 3 * 50},
        {"normal", PRIZE_GLORY, 9, 50, 8, 2 * (260 + 10 + 50)},
        {"normal", PRIZE_CALM, 10, 0, 10, 280},
        {"easy", PRIZE_NONE, 10, 0, 10, 280 / 2},
        {"strong-backs", PRIZE_NONE, 10, 0, 10, 280 + 280 / 5},
        {"armada", PRIZE_GLORY, 10, 0, 10, 2 * 3 * 280},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Game game = games_skirmish(1, level_named(cases[i].level));
        game.chart.islands[0].prize = (int32_t)cases[i].prize;
        sailing_win(&game, cases[i].chests, cases[i].gold);
        game.par.chests = cases[i].par_chests;
        assert_int_equal(game_present_visit(&game).score, cases[i].score);
        game_free(&game);
    }
}

static void an_island_that_is_not_cleared_scores_only_the_waves_survived(void **state)
{
    (void)state;
    Game game = sailing_start(1, SHIP_SLOOP);
    game.battle.turn = 700;
    sailing_win(&game, 10, 0);
    sailing_go_on(&game);
    game.chart.islands[game_position(&game)].prize = PRIZE_GLORY;
    game.stage = STAGE_BATTLE;
    game.battle.wave = 3;
    int32_t first = game.visits[0].waves * 10 + 10 * 20;
    assert_int_equal(game_score(&game), first + 30);
    sailing_order(&game, "launch");
    game.battle.chests = game.battle.hoard = 0;
    game_turn(&game, NULL);
    assert_int_equal(game.stage, STAGE_LOST);
    assert_int_equal(game_score(&game), first + 30);
    assert_int_equal(game_islands_cleared(&game), 1);
    assert_int_equal(game_turns(&game), 700 + 2);
    game_free(&game);
}

static Game left_with_prize(Prize prize, int32_t chests)
{
    Game game = sailing_start(1, SHIP_SLOOP);
    game.chart.islands[0].prize = (int32_t)prize;
    game.chart.islands[0].relic = prize == PRIZE_RELIC ? relic_named("drum") : NONE;
    sailing_win(&game, chests, 0);
    sailing_order(&game, "leave");
    return game;
}

static void salvage_wins_back_two_chests_and_a_relic_comes_aboard(void **state)
{
    (void)state;
    static const struct {
        Prize prize;
        int32_t kept, chests, relics;
    } cases[] = {
        {PRIZE_CHESTS, 5, 7, 0}, {PRIZE_CHESTS, 9, 10, 0}, {PRIZE_RELIC, 5, 5, 1},
        {PRIZE_CALM, 5, 5, 0},   {PRIZE_GLORY, 5, 5, 0},   {PRIZE_NONE, 5, 5, 0},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Game game = left_with_prize(cases[i].prize, cases[i].kept);
        assert_int_equal(game_chests(&game), cases[i].chests);
        sailing_order(&game, "pass");
        sailing_order(&game, "sail 1");
        assert_int_equal(game.battle.hoard, cases[i].chests);
        assert_int_equal(game.battle.relics.count, cases[i].relics);
        assert_int_equal(relics_find(&game.battle.relics, relic_named("drum")) != NULL,
                         cases[i].relics);
        game_free(&game);
    }
}

static void a_relic_that_is_drafted_is_in_force_on_the_next_island(void **state)
{
    (void)state;
    Game game = left_with_prize(PRIZE_NONE, 10);
    game.offers[2] = offer_of_relic(relic_named("fair-scales"));
    sailing_order(&game, "pick 3");
    sailing_order(&game, "sail 1");
    assert_int_equal(game.visits[0].taken.relic, relic_named("fair-scales"));
    assert_true(battle_sale_value(&game.battle, &(Tower){.paid = 100}) > SALE_PERCENT);
    game_free(&game);
}

static void each_wave_that_a_dared_crew_came_in_scores(void **state)
{
    (void)state;
    Game game = games_skirmish(1, LEVEL_NORMAL);
    game.stage = STAGE_BATTLE;
    game.battle.wave = 5;
    sailing_order(&game, "dare");
    sailing_win(&game, 10, 0);
    assert_int_equal(game_score(&game), 280 + 3 * DARE_POINTS);
    game_free(&game);
}

/* Pirates' health there, in percent of what par faced. */
static int32_t danger_of(Game *game, int32_t depth, Prize prize)
{
    int32_t island = depth * CHART_BREADTH;
    game->chart.islands[island].prize = (int32_t)prize;
    game->chart.islands[island].relic = 0;
    Battle battle = game_island_battle(game, island);
    int32_t danger = battle.setup.scale;
    assert_int_equal(battle.setup.depth, depth);
    assert_int_equal(battle.setup.captain, game->chart.islands[island].captain);
    battle_free(&battle);
    return danger;
}

static void danger_grows_with_depth_and_level_and_by_the_tenths_that_a_prize_says(void **state)
{
    (void)state;
    static const int32_t tenths[PRIZE_COUNT] = {[PRIZE_NONE] = 10,
                                                [PRIZE_CALM] = 9,
                                                [PRIZE_CHESTS] = 10,
                                                [PRIZE_RELIC] = 11,
                                                [PRIZE_GLORY] = 12};
    const int32_t levels[] = {LEVEL_EASY, LEVEL_NORMAL, level_count() - 1};
    int32_t last_of_level = 0;
    for (int32_t i = 0; i < COUNT_OF(levels); i++) {
        Game game = games_voyage(1, levels[i]);
        int32_t last = 0;
        for (int32_t depth = 0; depth < VOYAGE_LENGTH; depth++) {
            int32_t danger = danger_of(&game, depth, PRIZE_NONE);
            assert_true(danger > last);
            for (Prize prize = 0; prize < PRIZE_COUNT; prize++)
                assert_int_equal(danger_of(&game, depth, prize), danger * tenths[prize] / 10);
            last = danger;
        }
        assert_true(last > last_of_level);
        last_of_level = last;
        game_free(&game);
    }
    Game skirmish = games_skirmish(1, LEVEL_NORMAL);
    assert_int_equal(skirmish.battle.setup.scale, 100);
    game_free(&skirmish);
}

static void each_row_offers_its_prizes(void **state)
{
    (void)state;
    Game game = games_voyage(2, LEVEL_NORMAL);
    uint32_t prizes[6] = {0};
    for (int32_t i = 0; i < game.chart.count; i++)
        prizes[game.chart.islands[i].depth] |= 1U << game.chart.islands[i].prize;
    assert_int_equal(prizes[0], 1 << PRIZE_NONE);
    for (int32_t depth = 1; depth < 5; depth++)
        assert_int_equal(prizes[depth], 1 << PRIZE_CALM | 1 << PRIZE_CHESTS | 1 << PRIZE_RELIC);
    assert_int_equal(prizes[5], 1 << PRIZE_NONE | 1 << PRIZE_GLORY);
    game_free(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_score_has_the_terms_of_the_manual),
        cmocka_unit_test(an_island_that_is_not_cleared_scores_only_the_waves_survived),
        cmocka_unit_test(salvage_wins_back_two_chests_and_a_relic_comes_aboard),
        cmocka_unit_test(a_relic_that_is_drafted_is_in_force_on_the_next_island),
        cmocka_unit_test(each_wave_that_a_dared_crew_came_in_scores),
        cmocka_unit_test(danger_grows_with_depth_and_level_and_by_the_tenths_that_a_prize_says),
        cmocka_unit_test(each_row_offers_its_prizes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
