/* A match with no viewer: its clock, its feeds, its forecast, and when it is saved. */
#include "support/test.h"

#include "match/tempo.h"
#include "support/matches.h"
#include "support/run.h"
#include "voyage/game_records.h"

static void launch(Match *match)
{
    GameOrder order = game_order_of((Order){.verb = VERB_LAUNCH});
    assert_true(match_order(match, &order, NULL));
}

static void start_unkept(Match *match)
{
    Game game = sample_game(GAME_SKIRMISH, 1, LEVEL_NORMAL);
    match_start_unkept(match, &game);
}

/* Advances the match whenever it asks, from `start` until just before `end`. */
static void advance_between(Match *match, int64_t start, int64_t end, bool held)
{
    for (int64_t now = start; now < end;)
        now = match_advance(match, now, held).wake_at;
}

/* With no tower and no alarm, a wave hurries to the hoard, runs as usual there, and then slows. */
static void each_speed_keeps_the_waves_tempo_at_ten_frames_a_second(void **state)
{
    (void)state;
    static const int32_t halves[] = {
        [SPEED_SLOW] = 1, [SPEED_NORMAL] = 2, [SPEED_DOUBLE] = 4, [SPEED_QUAD] = 8};
    static const int32_t lengths[] = {
        [TEMPO_SLOW] = 200, [TEMPO_USUAL] = 100, [TEMPO_BRISK] = 50, [TEMPO_HURRIED] = 25};
    for (int32_t speed = 0; speed < COUNT_OF(halves); speed++) {
        Match match;
        Battle twin = {0};
        start_unkept(&match);
        clock_change_speed(&match.clock, speed - SPEED_NORMAL);
        launch(&match);
        battle_copy(&twin, &match.game.battle);
        int32_t expected = 0, tempos = 0;
        for (; twin.phase == PHASE_WAVE; battle_step(&twin, NULL)) {
            expected += lengths[battle_tempo(&twin)];
            tempos |= 1 << battle_tempo(&twin);
        }
        int64_t now = 1000;
        for (; match.game.battle.phase == PHASE_WAVE; now = match.clock.frame_due) {
            match_advance(&match, now, false);
            assert_true(match.clock.frame_due >= now + 100);
        }
        expected = expected * 2 / halves[speed];
        assert_int_equal(tempos, 15);
        assert_in_range(now - 1000, expected * 98 / 100, expected + 200);
        battle_free(&twin);
        match_close(&match);
    }
}

/* Plays an undefended wave, going on after each pause, and returns how many there were. */
static int32_t count_alarms(bool wanted, int32_t powder, int32_t gold, Speed speed)
{
    Match match;
    Feed feed = {0};
    start_unkept(&match);
    match_subscribe(&match, &feed);
    launch(&match);
    Battle *battle = &match.game.battle;
    battle->stores.powder = powder;
    battle->gold = gold;
    match.alarm.wanted = wanted;
    match.clock.speed = speed;
    int32_t alarms = 0;
    for (;; alarms++) {
        advance_between(&match, match.clock.frame_due, CLOCK_NEVER, false);
        if (battle->phase != PHASE_WAVE)
            break;
        const News *last = &feed.news.items[feed.news.count - 1];
        assert_true(last->kind == NEWS_EVENT && last->event.kind == EVENT_THEFT);
        clock_toggle_pause(&match.clock);
    }
    match_close(&match);
    free(feed.news.items);
    return alarms;
}

static void a_theft_pauses_once_and_only_if_something_can_be_done(void **state)
{
    (void)state;
    assert_int_equal(count_alarms(true, 1, 0, SPEED_NORMAL), 1);
    assert_int_equal(count_alarms(true, 0, 1000, SPEED_QUAD), 1);
    assert_int_equal(count_alarms(true, 0, 0, SPEED_NORMAL), 0);
    assert_int_equal(count_alarms(false, 1, 1000, SPEED_NORMAL), 0);
    assert_int_equal(count_alarms(true, 1, 1000, SPEED_INSTANT), 0);
}

static void the_margin_follows_the_verdict_and_then_all_is_idle(void **state)
{
    (void)state;
    Match match;
    start_unkept(&match);
    while (!match_forecast(&match))
        match_advance(&match, 1, false);
    assert_false(forecast_has_margin(match_forecast(&match), &match.game.battle));
    advance_between(&match, 1, CLOCK_NEVER, false);
    assert_true(forecast_has_margin(match_forecast(&match), &match.game.battle));
    assert_true(match_forecast(&match)->margin.percent < 0);
    Progress idle = match_advance(&match, 2, false);
    assert_true(!idle.changed && idle.wake_at == CLOCK_NEVER);
    match_close(&match);
}

static void a_late_frame_is_made_up_for_but_a_long_stall_is_not(void **state)
{
    (void)state;
    Clock clock = {.frame_due = 1000};
    clock_tick(&clock, 1030, 100);
    assert_int_equal(clock.frame_due, 1100);
    clock_tick(&clock, 5000, 100);
    assert_int_equal(clock.frame_due, 5100);
}

static void a_launch_lifts_only_an_automatic_pause_and_a_held_match_stands(void **state)
{
    (void)state;
    static const struct {
        Pause pause;
        bool held;
        bool runs;
    } cases[] = {
        {PAUSE_AUTOMATIC, false, true}, {PAUSE_ASKED, false, false}, {PAUSE_NONE, true, false}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Match match;
        start_unkept(&match);
        match.clock.pause = cases[i].pause;
        launch(&match);
        advance_between(&match, 1000, 2000, cases[i].held);
        assert_int_equal(match.game.battle.turn > 0, cases[i].runs);
        match_close(&match);
    }
}

/* Empties the feed. */
static int32_t take_deaths(Feed *feed)
{
    int32_t deaths = 0;
    for (int32_t i = 0; i < feed->news.count; i++)
        deaths +=
            feed->news.items[i].kind == NEWS_EVENT && feed->news.items[i].event.kind == EVENT_DEATH;
    feed->news.count = 0;
    return deaths;
}

static void each_viewer_hears_of_every_kill_however_seldom_it_looks(void **state)
{
    (void)state;
    Match match;
    Feed often = {0}, once = {0};
    Game game = sample_game(GAME_SKIRMISH, 1, LEVEL_NORMAL);
    match_start_bot(&match, &game, (Strategy){.kind = BOT_GREEDY});
    match_subscribe(&match, &often);
    match_subscribe(&match, &once);
    int32_t deaths = 0;
    while (match_step(&match) != PLAYED_END)
        deaths += take_deaths(&often);
    assert_true(deaths > 0);
    assert_int_equal(deaths, match.game.visits[0].kills);
    assert_int_equal(take_deaths(&once), deaths);
    match_close(&match);
    free(often.news.items);
    free(once.news.items);
}

static void a_bots_match_is_the_game_that_it_plays_alone_and_leaves_no_file(void **state)
{
    (void)state;
    Strategy greedy = {.kind = BOT_GREEDY};
    Game alone = sample_game(GAME_VOYAGE, 2, LEVEL_NORMAL);
    Game game = sample_game(GAME_VOYAGE, 2, LEVEL_NORMAL);
    pilot_play(&alone, greedy);
    Match match;
    match_start_bot(&match, &game, greedy);
    advance_between(&match, 1, CLOCK_NEVER, false);
    assert_int_equal(game_hash(&match.game), game_hash(&alone));
    assert_true(match_save(&match, NULL));
    assert_string_equal(run_ok("ls -A " STATE_FOLDER), "");
    match_close(&match);
    game_free(&alone);
}

static void the_forecast_follows_the_waves(void **state)
{
    (void)state;
    Match match;
    start_unkept(&match);
    advance_between(&match, 1, CLOCK_NEVER, false);
    Wave promised = match_forecast(&match)->tally;
    launch(&match);
    assert_null(match_forecast(&match));
    advance_between(&match, 1, CLOCK_NEVER, true);
    while (match_step(&match) == PLAYED_TURN)
        continue;
    assert_true(promised.reached > 0);
    assert_int_equal(match.game.battle.waves.items[0].reached, promised.reached);
    assert_null(match_forecast(&match));
    match_close(&match);
}

static void a_save_falls_due_at_each_wave_and_choice(void **state)
{
    (void)state;
    Match match;
    Pilot pilot = sample_match(&match, GAME_VOYAGE, 1, BOT_GREEDY);
    int32_t saves = 0;
    while (match.game.visit_count == 1) {
        const Game *game = &match.game;
        int32_t phase = game->battle.phase, stage = game->stage, choices = game->choices;
        assert_false(game_is_over(game));
        match.save_due = false;
        sample_play(&match, &pilot, 1);
        bool moved_on = game->battle.phase != phase || game->choices != choices ||
                        (game->stage != stage && stage != STAGE_SIZING);
        assert_true(match.save_due || !moved_on);
        assert_false(match.save_due && phase == PHASE_WAVE && !moved_on);
        saves += match.save_due;
    }
    assert_true(saves > 2 * WAVES_FEWEST);
    pilot_free(&pilot);
    match_close(&match);
}

static void a_save_that_is_due_lets_a_frame_go_out_first(void **state)
{
    (void)state;
    Match match;
    Game game = sample_game(GAME_SKIRMISH, 1, LEVEL_NORMAL);
    match_start(&match, &game);
    advance_between(&match, 1000, 1001, false);
    assert_int_equal(save_slot_peek(GAME_SKIRMISH).state, SAVED_NOTHING);
    advance_between(&match, 1001, 1100, false);
    assert_int_equal(save_slot_peek(GAME_SKIRMISH).state, SAVED_GAME);
    match_close(&match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_speed_keeps_the_waves_tempo_at_ten_frames_a_second),
        cmocka_unit_test(a_theft_pauses_once_and_only_if_something_can_be_done),
        cmocka_unit_test(the_margin_follows_the_verdict_and_then_all_is_idle),
        cmocka_unit_test(a_late_frame_is_made_up_for_but_a_long_stall_is_not),
        cmocka_unit_test(a_launch_lifts_only_an_automatic_pause_and_a_held_match_stands),
        cmocka_unit_test(each_viewer_hears_of_every_kill_however_seldom_it_looks),
        STATE_TEST(a_bots_match_is_the_game_that_it_plays_alone_and_leaves_no_file),
        cmocka_unit_test(the_forecast_follows_the_waves),
        STATE_TEST(a_save_falls_due_at_each_wave_and_choice),
        STATE_TEST(a_save_that_is_due_lets_a_frame_go_out_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
