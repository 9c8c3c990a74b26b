/* What a voyage pays and what it risks: the score, the prizes, and the danger of each island. */
#include "support/test.h"

#include "battle/query.h"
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
    Game game = games_voyage(1, LEVEL_NORMAL);
    game.battle.turn = 700;
    sailing_win(&game, 10, 0);
    sailing_go_on(&game);
    game.chart.islands[game_position(&game)].prize = PRIZE_GLORY;
    game.stage = STAGE_BATTLE;
    game.battle.wave = 3;
    assert_int_equal(game_score(&game), 280 + 30);
    sailing_order(&game, "launch");
    game.battle.chests = game.battle.hoard = 0;
    game_turn(&game, NULL);
    assert_int_equal(game.stage, STAGE_LOST);
    assert_int_equal(game_score(&game), 280 + 30);
    assert_int_equal(game_islands_cleared(&game), 1);
    assert_int_equal(game_turns(&game), 700 + 2);
    game_free(&game);
}

static Game left_with_prize(Prize prize, int32_t chests)
{
    Game game = games_voyage(1, LEVEL_NORMAL);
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
        sailing_order(&game, "pick 1");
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
    assert_int_equal(battle_sale_value(&game.battle, &(Tower){.paid = 40}), 40);
    game_free(&game);
}

static bool is_offered(const Game *game, int32_t relic)
{
    for (int32_t i = 0; i < game->offer_count; i++)
        if (game->offers[i].relic == relic)
            return true;
    return false;
}

/* The same draft is drawn again, with one of its relics made the prize of one island. */
static void a_draft_leaves_out_a_relic_that_is_held_or_lies_ahead(void **state)
{
    (void)state;
    Game plain = left_with_prize(PRIZE_NONE, 10);
    int32_t relic = plain.offers[2].relic;
    for (int32_t island = 0; island < 3; island++) {
        Game game = games_voyage(1, LEVEL_NORMAL);
        game.chart.islands[island * 6].prize = PRIZE_RELIC;
        game.chart.islands[island * 6].relic = relic;
        sailing_win(&game, 10, 0);
        sailing_order(&game, "leave");
        assert_false(is_offered(&game, relic));
        game_free(&game);
    }
    game_free(&plain);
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

static void each_depth_and_each_prize_has_its_danger(void **state)
{
    (void)state;
    static const int32_t dangers[2][6] = {[LEVEL_EASY] = {80, 90, 105, 120, 135, 150},
                                          [LEVEL_NORMAL] = {80, 115, 152, 184, 220, 258}};
    static const int32_t tenths[PRIZE_COUNT] = {[PRIZE_NONE] = 10,
                                                [PRIZE_CALM] = 9,
                                                [PRIZE_CHESTS] = 10,
                                                [PRIZE_RELIC] = 11,
                                                [PRIZE_GLORY] = 12};
    for (int32_t level = LEVEL_EASY; level <= LEVEL_NORMAL + 1; level++) {
        Game game = games_voyage(1, level);
        assert_int_equal(chart_length(&game.chart), 6);
        for (int32_t depth = 0; depth < 6; depth++)
            for (Prize prize = 0; prize < PRIZE_COUNT; prize++)
                assert_int_equal(danger_of(&game, depth, prize),
                                 dangers[int_min(level, LEVEL_NORMAL)][depth] * tenths[prize] / 10);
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
        cmocka_unit_test(a_draft_leaves_out_a_relic_that_is_held_or_lies_ahead),
        cmocka_unit_test(each_depth_and_each_prize_has_its_danger),
        cmocka_unit_test(each_row_offers_its_prizes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
