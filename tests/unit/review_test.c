/* A list of orders plays only if it is shown to give the same game, and is otherwise reviewed. */
#include "support/test.h"

#include "format/game_log.h"
#include "format/snapshot.h"
#include "recording/playback.h"
#include "support/games.h"
#include "support/recordings.h"
#include "support/run.h"
#include "voyage/game_records.h"

#define REPLAY "replays/day-skirmish-0000abcd.json"
#define LOG "logs/day-skirmish-0000abcd.txt"

static void write_json(const char *name, json_t *value)
{
    assert_int_equal(json_dump_file(value, scratch_path(name).text, JSON_COMPACT), 0);
    json_decref(value);
}

/* Leaves a replay, a log and a save as format 1 laid them out, but of a game by today's rules. */
static uint64_t write_files(void)
{
    Game game = games_skirmish(3, LEVEL_EASY);
    json_t *start = snapshot_encode(&game), *orders = json_array();
    Pilot pilot = pilot_board(&game, (Strategy){.kind = BOT_GREEDY});
    while (!game_is_over(&game)) {
        GameOrder order;
        Move move = pilot_move(&pilot, &game, &order);
        if (move == MOVE_TURN)
            game_turn(&game, NULL);
        if (move == MOVE_ORDER && game_order(&game, &order, NULL, NULL))
            json_array_append_new(orders, json_pack("{si ss}", "turn", game_turns(&game), "order",
                                                    game_order_text(&order).text));
    }
    json_t *replay = json_pack("{so so s{si ss}}", "start", start, "orders", orders, "end", "turn",
                               game_turns(&game), "hash", "123456780000abcd");
    run_ok("mkdir -p replays logs");
    write_json(REPLAY, json_pack("{ss si sO}", "skerry", "replay", "format", 1, "replay", replay));
    write_json("save", json_pack("{ss si so so}", "skerry", "save", "format", 1, "replay", replay,
                                 "game", snapshot_encode(&game)));
    Text log = {0};
    game_log_write(&game, "some day", &log);
    scratch_write(LOG, log.bytes, log.length);
    uint64_t hash = game_hash(&game);
    text_free(&log);
    pilot_free(&pilot);
    game_free(&game);
    return hash;
}

static void assert_plays(const char *name, uint64_t hash)
{
    Playback playback;
    assert_true(playback_open(&playback, scratch_path(name).text, NULL));
    assert_true(playback_has_game(&playback) && playback.review.length == 0);
    assert_int_equal(game_turns(&playback.game), 0);
    while (playback_step(&playback, NULL, NULL) < PLAYED_END)
        continue;
    assert_int_equal(game_hash(&playback.game), hash);
    playback_close(&playback);
}

static void assert_is_reviewed(const char *name, const char *words)
{
    Playback playback;
    assert_true(playback_open(&playback, scratch_path(name).text, NULL));
    assert_false(playback_has_game(&playback));
    assert_contains(playback.review.bytes, "  launch (wave 3)\n");
    assert_contains(playback.review.bytes, words);
    playback_close(&playback);
}

static void a_replay_plays_only_if_its_log_agrees(void **state)
{
    (void)state;
    assert_plays(REPLAY, write_files());
    run_ok("sed -i '/^The last defence/{n;s/$/1\\x1b/;}' " LOG);
    assert_is_reviewed(REPLAY, "1\\x1b\n");
    run_ok("rm " LOG);
    assert_is_reviewed(REPLAY, "no score or log of this game was found");
}

static void a_save_plays_only_if_its_game_agrees(void **state)
{
    (void)state;
    assert_plays("save", write_files());
    run_ok("jq '.game.battle.towers[0].damage += 1' save >other &&"
           "jq 'del(.replay.orders[0])' save >short");
    assert_is_reviewed("other", "As it was saved: ");
    assert_is_reviewed("short", "As it was saved: ");
}

static void a_damaged_list_is_refused_by_cause_but_the_rest_of_its_game_plays(void **state)
{
    (void)state;
    write_files();
    run_ok("jq '.replay.orders[2].order = \"plunder\"' save >bad");
    Playback playback;
    Error error;
    assert_false(playback_open(&playback, scratch_path("bad").text, &error));
    assert_contains(error.text, "bad: orders[2].order: ");
    Recorded recorded = recorded_load(scratch_path("bad").text);
    recorded_write_replay(&recorded, "ended");
    recorded_free(&recorded);
    assert_true(playback_open(&playback, scratch_path("ended").text, NULL));
    assert_true(playback_has_game(&playback));
    assert_contains(playback.review.bytes, "The first part cannot be read");
    playback_close(&playback);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_plays_only_if_its_log_agrees),
        cmocka_unit_test(a_save_plays_only_if_its_game_agrees),
        cmocka_unit_test(a_damaged_list_is_refused_by_cause_but_the_rest_of_its_game_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
