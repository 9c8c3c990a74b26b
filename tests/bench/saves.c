/* What recordings weigh, and what saving, resuming and watching one cost in CPU time. */
#include "support/test.h"

#include <stdio.h>
#include <sys/stat.h>

#include "recording/playback.h"
#include "recording/verdict.h"
#include "support/games.h"
#include "support/matches.h"
#include "support/recordings.h"
#include "support/stopwatch.h"

enum { ROUNDS = 7, SEEDS = 4, INFAMY_MOST = 10, TURNS = 200 };

/* Returns the game as it stood when its last wave had just been launched. */
static Game record_planner(Recorded *recorded)
{
    Game launched = {0}, *game = &recorded->game;
    Pilot pilot = pilot_board(game, (Strategy){.kind = BOT_PLANNER});
    while (!game_is_over(game)) {
        GameOrder order;
        Move move = pilot_move(&pilot, game, &order);
        if (move == MOVE_TURN)
            recorder_turn(&recorded->recorder, game, NULL);
        if (move == MOVE_ORDER)
            assert_true(recorder_order(&recorded->recorder, game, &order, NULL, NULL));
        if (move == MOVE_ORDER && game->battle.phase == PHASE_WAVE &&
            battle_wave(&game->battle)->turns == 0)
            game_copy(&launched, game);
    }
    pilot_free(&pilot);
    return launched;
}

static void weigh(int32_t seed, int32_t level)
{
    Recorded recorded = recorded_begin(games_voyage(seed, level));
    Game launched = record_planner(&recorded);
    recorded_write_replay(&recorded, "weighed");
    struct stat file;
    assert_int_equal(stat(scratch_path("weighed").text, &file), 0);
    printf("  seed %d, %-9s  %d islands  %5d turns  %3d KB\n", seed, level_rank(level),
           recorded.game.visit_count, game_turns(&recorded.game), (int)(file.st_size / KILOBYTE));
    game_free(&launched);
    recorded_free(&recorded);
}

static void save(void *recorded)
{
    recorded_write_save(recorded, STATE_FOLDER "voyage.json");
}

static void peek(void *unused)
{
    (void)unused;
    assert_int_equal(save_slot_peek(GAME_VOYAGE).state, SAVED_GAME);
}

static void resume(void *unused)
{
    (void)unused;
    Recorded recorded = recorded_load(state_path("voyage.json").text);
    recorded_free(&recorded);
}

static void seek(void *playback)
{
    assert_true(playback_last_wave(playback, NULL) && playback_next_wave(playback, NULL));
}

static void watch(void *unused)
{
    (void)unused;
    Playback playback;
    assert_true(playback_open(&playback, state_path("voyage.json").text, NULL));
    while (playback_step(&playback, NULL, NULL) < PLAYED_END)
        continue;
    assert_true(game_is_over(&playback.game));
    playback_close(&playback);
}

static void verify(void *unused)
{
    (void)unused;
    Text report = {0};
    assert_int_equal(verdict_on_file(state_path("voyage.json").text, &report, NULL),
                     VERDICT_VERIFIED);
    text_free(&report);
}

static void play_plainly(void *launched)
{
    Game game = {0};
    game_copy(&game, launched);
    for (int32_t i = 0; i < TURNS; i++)
        game_turn(&game, NULL);
    game_free(&game);
}

static void play_recorded(void *recorded_pointer)
{
    Recorded *recorded = recorded_pointer;
    Game game = {0};
    game_copy(&game, &recorded->game);
    clip_writer_free(&recorded->recorder.clip);
    for (int32_t i = 0; i < TURNS; i++)
        recorder_turn(&recorded->recorder, &game, NULL);
    game_free(&game);
}

int main(void)
{
    state_reset(NULL);
    puts("\nThe replay of a planner's voyage");
    for (int32_t i = 0; i < 2 * SEEDS; i++)
        weigh(1 + i % SEEDS, LEVEL_NORMAL + (i < SEEDS ? 0 : INFAMY_MOST));

    Recorded recorded = recorded_begin(games_voyage(1, LEVEL_EASY));
    Game launched = record_planner(&recorded);
    stopwatch_heading("A whole voyage's save");
    stopwatch_row("write", stopwatch_best(save, &recorded, ROUNDS), "");
    stopwatch_row("peek, for the title screen", stopwatch_best(peek, NULL, ROUNDS), "");
    stopwatch_row("resume", stopwatch_best(resume, NULL, ROUNDS), "");
    stopwatch_row("play back every step", stopwatch_best(watch, NULL, 1), "");
    stopwatch_row("verify", stopwatch_best(verify, NULL, 1), "");
    Playback playback;
    assert_true(playback_open(&playback, state_path("voyage.json").text, NULL));
    while (!game_is_over(&playback.game))
        assert_true(playback_next_wave(&playback, NULL));
    assert_true(playback_last_wave(&playback, NULL) && playback_last_wave(&playback, NULL));
    stopwatch_row("seek a wave back, and on again", stopwatch_best(seek, &playback, ROUNDS), "");
    playback_close(&playback);

    stopwatch_heading("200 turns of its last wave");
    game_copy(&recorded.game, &launched);
    stopwatch_row("played", stopwatch_best(play_plainly, &launched, ROUNDS), "");
    stopwatch_row("played and recorded", stopwatch_best(play_recorded, &recorded, ROUNDS), "");
    stopwatch_row("a save, which packs them", stopwatch_best(save, &recorded, ROUNDS), "");
    game_free(&launched);
    recorded_free(&recorded);
    return 0;
}
