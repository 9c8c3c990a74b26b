#include "support/recordings.h"

#include <stdio.h>

#include "recording/packed.h"
#include "support/games.h"
#include "support/run.h"
#include "support/test.h"

Recorded recorded_begin(Game game)
{
    Recorded recorded = {.game = game};
    recorder_begin(&recorded.recorder, &recorded.game);
    return recorded;
}

Recorded recorded_load(const char *path)
{
    Recorded recorded;
    Error error;
    if (!save_read(path, &recorded.game, &recorded.recorder, &recorded.notes, &error))
        fail_msg("%s", error.text);
    return recorded;
}

void recorded_free(Recorded *recorded)
{
    game_free(&recorded->game);
    recorder_free(&recorded->recorder);
}

static void play_as(Recorded *recorded, BotKind bot, int32_t waves)
{
    Game *game = &recorded->game;
    while (game->battle.phase == PHASE_WAVE)
        recorder_turn(&recorded->recorder, game, NULL);
    Pilot pilot = pilot_board(game, (Strategy){.kind = bot});
    while (waves > 0 && !game_is_over(game)) {
        GameOrder order;
        Move move = pilot_move(&pilot, game, &order);
        if (move == MOVE_ORDER)
            assert_true(recorder_order(&recorded->recorder, game, &order, NULL, NULL));
        if (move == MOVE_TURN)
            recorder_turn(&recorded->recorder, game, NULL);
        waves -= move == MOVE_TURN && game->battle.phase != PHASE_WAVE;
    }
    pilot_free(&pilot);
}

void recorded_play(Recorded *recorded, int32_t waves)
{
    play_as(recorded, BOT_GREEDY, waves);
}

Recorded recorded_victory(int32_t *seed)
{
    enum { SEEDS_TRIED = 10 };
    for (*seed = 1;; ++*seed) {
        Recorded recorded = recorded_begin(games_voyage(*seed, LEVEL_EASY));
        play_as(&recorded, BOT_PLANNER, INT32_MAX);
        if (game_is_won(&recorded.game))
            return recorded;
        recorded_free(&recorded);
        assert_true(*seed < SEEDS_TRIED);
    }
}

void recorded_order(Recorded *recorded, const char *order, int32_t turns)
{
    GameOrder parsed;
    Error error;
    if (!game_order_parse(&parsed, order, &error) ||
        !recorder_order(&recorded->recorder, &recorded->game, &parsed, NULL, &error))
        fail_msg("%s: %s", order, error.text);
    while (turns-- > 0)
        recorder_turn(&recorded->recorder, &recorded->game, NULL);
}

Path scratch_path(const char *name)
{
    Path path;
    snprintf(path.text, sizeof path.text, "%s/%s", scratch_folder(), name);
    return path;
}

void recorded_write_replay(const Recorded *recorded, const char *name)
{
    assert_true(
        recorder_write_replay(scratch_path(name).text, &recorded->recorder, &recorded->game, NULL));
}

void recorded_write_save(const Recorded *recorded, const char *name)
{
    assert_true(save_write(scratch_path(name).text, &recorded->game, &recorded->recorder,
                           &recorded->notes, NULL));
}

void recording_edit(const char *from, const char *to, const char *where, const char *filter)
{
    json_t *packed = json_string(run_ok("jq -j '.recording.parts[0]%s' %s", where, from));
    Document before;
    assert_true(packed_open(&before, packed, where, NULL));
    json_decref(packed);
    assert_int_equal(json_dump_file(before.root, scratch_path("unpacked").text, 0), 0);
    json_t *after = json_loads(run_ok("jq -c '%s' unpacked", filter), 0, NULL);
    if (!after || json_equal(after, before.root))
        fail_msg("%s changes nothing", filter);
    document_close(&before);
    packed = packed_encode(after);
    scratch_write("packed", json_string_value(packed), json_string_length(packed));
    json_decref(packed);
    run_ok("jq -c --rawfile new packed '.recording.parts[0]%s = $new' %s >edited && mv edited %s",
           where, from, to);
}
