/* The table of scores, and the levels that wins open. */
#include "support/test.h"

#include <stdio.h>
#include <string.h>

#include "format/scores.h"
#include "support/matches.h"
#include "support/run.h"

static void the_best_are_kept_in_order_and_each_only_once(void **state)
{
    (void)state;
    enum { GAMES = SCORES_KEPT + 10 };
    int32_t points[GAMES], rank, unlocked;
    Rng rng = rng_stream(1, "points");
    for (int32_t i = 0; i < GAMES; i++) {
        Score score = {.points = points[i] = rng_below(&rng, 40)};
        snprintf(score.stem, sizeof score.stem, "game-%d", i);
        int32_t place = 1;
        for (int32_t earlier = 0; earlier < i; earlier++)
            place += points[earlier] >= points[i];
        for (int32_t tries = place <= SCORES_KEPT ? 2 : 1; tries > 0; tries--) {
            assert_true(scores_add(GAME_VOYAGE, &score, &rank, &unlocked, NULL));
            assert_int_equal(rank, place <= SCORES_KEPT ? place : 0);
        }
    }
    Scores scores;
    assert_true(scores_read(&scores, NULL));
    assert_int_equal(scores.games, GAMES);
    assert_int_equal(scores.best[GAME_VOYAGE].count, SCORES_KEPT);
    assert_int_equal(scores.best[GAME_SKIRMISH].count, 0);
}

static int32_t unlocked_by(GameKind kind, int32_t level, bool won)
{
    int32_t rank, unlocked;
    assert_true(scores_add(kind, &(Score){.level = level, .won = won}, &rank, &unlocked, NULL));
    return unlocked;
}

static void only_a_voyage_won_at_the_highest_level_opens_the_next(void **state)
{
    (void)state;
    assert_int_equal(unlocked_by(GAME_VOYAGE, LEVEL_EASY, true), NONE);
    assert_int_equal(unlocked_by(GAME_SKIRMISH, LEVEL_NORMAL, true), NONE);
    for (int32_t level = LEVEL_NORMAL; level < level_count(); level++) {
        assert_int_equal(unlocked_by(GAME_VOYAGE, level, false), NONE);
        assert_int_equal(unlocked_by(GAME_VOYAGE, level, true),
                         level + 1 < level_count() ? level + 1 : NONE);
        assert_int_equal(unlocked_by(GAME_VOYAGE, level, true), NONE);
    }
}

static void the_table_fits_the_screen_with_the_longest_seed(void **state)
{
    (void)state;
    Scores scores = {.best[GAME_VOYAGE].count = 1};
    Score *score = &scores.best[GAME_VOYAGE].items[0];
    *score = (Score){.points = 999999, .level = level_count() - 1, .date = "2027-01-31"};
    memset(score->seed.text, 'x', SEED_MAX);
    Text table = {0};
    scores_tabulate(&scores, GAME_VOYAGE, 1, &table);
    assert_in_range(strlen(strchr(table.bytes, '\n') + 1), 60, 80);
    text_free(&table);
}

static void a_voyage_that_sails_on_replaces_its_victory_on_any_day(void **state)
{
    (void)state;
    static const Score games[] = {
        {.points = 30, .stem = "2027-01-01-voyage-0000aaaa"},
        {.points = 20, .stem = "2027-01-01-voyage-0000bbbb", .won = true},
        {.points = 10, .stem = "2027-01-01-voyage-0000cccc"},
        {.points = 40, .stem = "2027-01-02-voyage-0000bbbb", .won = true, .sailed_on = true},
    };
    int32_t rank, unlocked;
    for (int32_t i = 0; i < COUNT_OF(games); i++)
        assert_true(scores_add(GAME_VOYAGE, &games[i], &rank, &unlocked, NULL));
    assert_int_equal(rank, 1);
    assert_string_equal(run_ok("jq -c '[.games, .voyages[].points]' " STATE_FOLDER "scores.json"),
                        "[3,40,30,10]\n");
}

static void a_score_keeps_its_build_and_passes_over_what_it_does_not_know(void **state)
{
    (void)state;
    Game game = sample_game(GAME_VOYAGE, 1, LEVEL_NORMAL);
    for (int32_t i = 0; i <= SCORE_RELICS_MAX; i++)
        battle_grant(&game.battle, i % SCORE_RELICS_MAX);
    Score score = {.build = score_build_of(&game)};
    int32_t rank, unlocked;
    assert_true(scores_add(GAME_VOYAGE, &score, &rank, &unlocked, NULL));
    run_ok("cd " STATE_FOLDER " && jq '.voyages[0] |= (.relics = {albatross: 1} + .relics |"
           " .kit += [\"ballista\"])' scores.json >later && mv later scores.json");
    Scores scores;
    assert_true(scores_read(&scores, NULL));
    const ScoreBuild *build = &scores.best[GAME_VOYAGE].items[0].build;
    assert_int_equal(build->ship, game.setup.ship);
    assert_int_equal(build->kit_count, SHIP_KIT);
    assert_memory_equal(build->kit, game.setup.kit, SHIP_KIT * sizeof *build->kit);
    assert_memory_equal(build->relics, score.build.relics, sizeof build->relics);
    const char *table = run_ok("skerry --scores | tee table");
    assert_contains(table, ship_info[game.setup.ship].rule.name);
    assert_contains(table, " x2,");
    assert_contains(table, relic_at(SCORE_RELICS_MAX - 1)->name);
    run_ok("! grep -E '.{80}' table");
    game_free(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STATE_TEST(the_best_are_kept_in_order_and_each_only_once),
        STATE_TEST(only_a_voyage_won_at_the_highest_level_opens_the_next),
        STATE_TEST(a_voyage_that_sails_on_replaces_its_victory_on_any_day),
        STATE_TEST(a_score_keeps_its_build_and_passes_over_what_it_does_not_know),
        STATE_TEST(the_table_fits_the_screen_with_the_longest_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
