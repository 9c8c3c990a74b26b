/* Playing recordings back, seeking in them, and catching those that do not hold. */
#include "support/test.h"

#include "base/mem.h"
#include "bot/sites.h"
#include "format/playback.h"
#include "support/run.h"
#include "support/sessions.h"
#include "voyage/game_records.h"

#define REPLAY STATE_FOLDER "replay.json"

enum { LAUNCHES = WAVE_COUNT + 2 };

/* Records a voyage into its second island, and notes the hash just before each launch. */
static void record_voyage(uint64_t hashes[LAUNCHES], uint64_t *end)
{
    Session session;
    Pilot pilot = sample_session(&session, GAME_VOYAGE, 1, BOT_GREEDY);
    for (int32_t launches = 0; launches < LAUNCHES;) {
        assert_false(game_is_over(&session.game));
        game_finish_work(&session.game);
        bool building = session.game.battle.phase == PHASE_BUILD;
        if (building)
            hashes[launches] = game_hash(&session.game);
        sample_play(&session, &pilot, 1);
        launches += building && session.game.battle.phase == PHASE_WAVE;
    }
    sample_play(&session, &pilot, 10);
    *end = game_hash(&session.game);
    assert_true(replay_write(state_path("replay.json").text, &session.replay, &session.game, NULL));
    pilot_free(&pilot);
    session_close(&session);
}

static void seeking_either_way_finds_each_launch(void **state)
{
    (void)state;
    uint64_t hashes[LAUNCHES], end;
    record_voyage(hashes, &end);
    Playback playback;
    assert_true(playback_open(&playback, state_path("replay.json").text, NULL));
    for (int32_t round = 0; round < 2; round++) {
        for (int32_t i = 0; i <= LAUNCHES + 1; i++) {
            assert_true(playback_next_wave(&playback, NULL));
            assert_int_equal(game_hash(&playback.game), i < LAUNCHES ? hashes[i] : end);
        }
        for (int32_t i = LAUNCHES - 1; i >= 0; i--) {
            assert_true(playback_last_wave(&playback, NULL));
            assert_int_equal(game_hash(&playback.game), hashes[i]);
        }
        assert_true(playback_last_wave(&playback, NULL));
        assert_int_equal(playback.game.battle.towers.count, 0);
    }
    playback_close(&playback);
}

static Played play_out(Playback *playback, Error *error)
{
    Played played;
    while ((played = playback_step(playback, NULL, error)) < PLAYED_END)
        continue;
    return played;
}

static void a_recording_that_was_changed_is_caught(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"s/\"gold\":/&1/", "at turn 0: the state has another hash"},
        {"s/\"order\":\"launch\"/\"order\":\"leave\"/", "'leave' is refused"},
        {"s/\"end\":{\"turn\":/&9/", "no wave is being fought"},
        {"s/\"rules\":\"/&old/", "recorded under other rules, by Skerry " SKERRY_VERSION},
        {"s/\"hash\":\"/&x/", "replay.orders[0].hash: expected 16 hexadecimal digits"},
        {"s/\"order\":\"/&x/", "replay.orders[0].order: "},
    };
    Session session;
    Pilot pilot = sample_session(&session, GAME_SKIRMISH, 1, BOT_GREEDY);
    game_finish_work(&session.game);
    replay_begin(&session.replay, &session.game);
    sample_play(&session, &pilot, 30);
    assert_true(replay_write(state_path("replay.json").text, &session.replay, &session.game, NULL));
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        run_ok("sed '%s' " REPLAY " >" REPLAY ".changed", cases[i][0]);
        Playback playback;
        Error error;
        if (playback_open(&playback, state_path("replay.json.changed").text, &error))
            assert_int_equal(play_out(&playback, &error), PLAYED_FAULT);
        assert_contains(error.text, cases[i][1]);
        playback_close(&playback);
    }
    pilot_free(&pilot);
    session_close(&session);
}

static void the_proof_of_par_plays_to_the_par(void **state)
{
    (void)state;
    Game game = sample_game(GAME_SKIRMISH, 4, LEVEL_NORMAL);
    game_finish_work(&game);
    Playback playback;
    playback_open_par(&playback, &game);
    assert_int_equal(play_out(&playback, NULL), PLAYED_END);
    assert_int_equal(playback.game.stage, STAGE_WON);
    assert_int_equal(game_chests(&playback.game), game.par.chests);
    assert_true(playback_last_wave(&playback, NULL));
    assert_int_equal(playback.game.battle.wave, WAVE_COUNT - 1);
    playback_close(&playback);
    game_free(&game);
}

static void a_full_recording_can_be_read_and_then_begins_again(void **state)
{
    (void)state;
    Game game = sample_game(GAME_SKIRMISH, 1, LEVEL_NORMAL);
    Site site;
    assert_int_equal(sites_best(&game.battle, TOWER_MUSKET, &site, 1), 1);
    GameOrder order = game_order_of(order_build(TOWER_MUSKET, site.at));
    GameOrder undo = game_order_of((Order){.verb = VERB_UNDO});
    Replay replay = {0}, read;
    replay_begin(&replay, &game);
    for (int32_t i = 0; i < REPLAY_ORDERS_MAX; i++)
        assert_true(replay_record_order(&replay, &game, i % 2 ? &undo : &order, NULL, NULL));
    assert_true(replay_write(state_path("replay.json").text, &replay, &game, NULL));
    assert_true(replay_read(state_path("replay.json").text, &read, NULL));
    assert_int_equal(read.entries.count, REPLAY_ORDERS_MAX);
    replay_free(&read);
    Error error;
    run_ok("sed 's/\"orders\":\\[/&{},/' " REPLAY " >" REPLAY ".over");
    assert_false(replay_read(state_path("replay.json.over").text, &read, &error));
    assert_contains(error.text, "has 50001 items, and the limit is 50000");
    replay_record_order(&replay, &game, &order, NULL, NULL);
    assert_int_equal(replay.entries.count, 0);
    replay_free(&replay);
    game_free(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STATE_TEST(seeking_either_way_finds_each_launch),
        STATE_TEST(a_recording_that_was_changed_is_caught),
        STATE_TEST(the_proof_of_par_plays_to_the_par),
        STATE_TEST(a_full_recording_can_be_read_and_then_begins_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
