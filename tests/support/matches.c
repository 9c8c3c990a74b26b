#include "support/matches.h"

#include "support/test.h"

#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "format/game_log.h"
#include "support/games.h"
#include "support/run.h"

enum { EXERCISE_TURNS = 120, KILL_WITHIN_MICROSECONDS = 20000 };

int state_reset(void **state)
{
    (void)state;
    run_ok("rm -rf .local .config && mkdir -p " STATE_FOLDER);
    return setenv("HOME", scratch_folder(), 1) || unsetenv("XDG_STATE_HOME");
}

Path state_path(const char *name)
{
    Path path;
    assert_true(path_in_state(&path, name, NULL));
    return path;
}

Game sample_game(GameKind kind, int32_t seed, int32_t level)
{
    return kind == GAME_VOYAGE ? games_voyage(seed, level) : games_skirmish(seed, level);
}

Pilot sample_match(Match *match, GameKind kind, int32_t seed, BotKind bot)
{
    Game game = sample_game(kind, seed, LEVEL_EASY);
    Pilot pilot = pilot_board(&game, (Strategy){.kind = bot});
    match_start(match, &game);
    return pilot;
}

void sample_play(Match *match, Pilot *pilot, int32_t moves)
{
    while (moves > 0 && !game_is_over(&match->game)) {
        GameOrder order;
        Move move = pilot_move(pilot, &match->game, &order);
        if (move == MOVE_ORDER)
            assert_true(match_order(match, &order, NULL));
        else if (move == MOVE_TURN)
            match_step(match);
        moves -= move != MOVE_THINK;
    }
}

static void try_order(Game *game, const char *text)
{
    GameOrder order;
    assert_true(game_order_parse(&order, text, NULL));
    game_order(game, &order, NULL, NULL);
}

void sample_exercise(Game *game)
{
    try_order(game, "undo");
    try_order(game, "launch");
    for (int32_t i = 0; i < EXERCISE_TURNS; i++)
        game_turn(game, NULL);
    try_order(game, "leave");
    try_order(game, "pick 1");
    try_order(game, "sail 1");
    game_work(game);
    Text log = {0};
    game_log_write(game, "today", &log);
    text_free(&log);
}

/* Ends only by being killed, or with a failure if the save does not load. */
static void play_and_save(int32_t seed, int ready)
{
    Match match;
    GameKind kind;
    Pilot pilot = sample_match(&match, GAME_VOYAGE, seed, BOT_GREEDY);
    if (save_slot_newest(&kind) && !match_resume(&match, kind, NULL))
        _exit(EXIT_FAILURE);
    game_finish_work(&match.game);
    /* A bot cannot take over in the middle of a wave. */
    while (match.game.battle.phase == PHASE_WAVE)
        match_step(&match);
    if (!match_save(&match, NULL) || write(ready, "", 1) != 1)
        _exit(EXIT_FAILURE);
    while (match_save(&match, NULL))
        sample_play(&match, &pilot, 25);
    _exit(EXIT_FAILURE);
}

static size_t count_files(const char *pattern)
{
    glob_t found;
    size_t count = glob(state_path(pattern).text, 0, NULL, &found) == 0 ? found.gl_pathc : 0;
    globfree(&found);
    return count;
}

/* A voyage that has ended has a log in place of its save. */
static bool is_voyage_safe(void)
{
    Match match;
    bool loads = match_resume(&match, GAME_VOYAGE, NULL);
    match_close(&match);
    bool ended = count_files("voyage.json") == 0 && count_files("logs/*") == 1;
    if (ended)
        state_reset(NULL);
    return (loads || ended) && count_files(".voyage.json.*") == 0;
}

int32_t kills_count_losses(int32_t count)
{
    Rng rng = rng_stream(1, "kills");
    int32_t losses = 0;
    for (int32_t i = 0; i < count; i++) {
        int ready[2], status;
        assert_int_equal(pipe(ready), 0);
        pid_t child = fork();
        if (child == 0)
            play_and_save(i, ready[1]);
        close(ready[1]);
        if (read(ready[0], &(char){0}, 1) == 1)
            usleep((useconds_t)rng_below(&rng, KILL_WITHIN_MICROSECONDS));
        close(ready[0]);
        kill(child, SIGKILL);
        waitpid(child, &status, 0);
        losses += !WIFSIGNALED(status) || WTERMSIG(status) != SIGKILL || !is_voyage_safe();
    }
    return losses;
}
