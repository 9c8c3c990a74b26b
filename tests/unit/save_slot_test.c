/* A game is never lost: to a kill, a full disk, a second login, or a save that cannot be read. */
#include "support/test.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "format/scores.h"
#include "support/matches.h"
#include "support/run.h"
#include "support/sailing.h"
#include "voyage/game_records.h"

enum { SOME_MOVES = 60, NOBODY = 65534 };

/* Leaves a saved skirmish in mid-wave, and returns its hash. */
static uint64_t save_a_skirmish(void)
{
    Match match;
    Pilot pilot = sample_match(&match, GAME_SKIRMISH, 1, BOT_GREEDY);
    sample_play(&match, &pilot, SOME_MOVES);
    assert_true(match_save(&match, NULL));
    uint64_t hash = game_hash(&match.game);
    pilot_free(&pilot);
    match_close(&match);
    return hash;
}

static Match resumed(void)
{
    Match match;
    Error error;
    if (!match_resume(&match, GAME_SKIRMISH, &error))
        fail_msg("%s", error.text);
    return match;
}

static void assert_saved_hash(uint64_t hash)
{
    Match match = resumed();
    assert_int_equal(game_hash(&match.game), hash);
    match_close(&match);
}

static int status_of_child(pid_t child)
{
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

static void the_two_kinds_are_kept_apart_and_the_newer_is_continued(void **state)
{
    (void)state;
    GameKind kind;
    assert_false(save_slot_newest(&kind));
    uint64_t hash = save_a_skirmish();
    run_ok("touch -t 200001010000 " STATE_FOLDER "skirmish.json");
    assert_int_equal(save_slot_peek(GAME_VOYAGE).state, SAVED_NOTHING);
    Match match;
    Game game = sample_game(GAME_VOYAGE, 2, LEVEL_NORMAL);
    match_start(&match, &game);
    assert_true(match_save(&match, NULL));
    Saved saved = save_slot_peek(GAME_VOYAGE);
    assert_contains(saved.about.text, map_name(&match.game.battle.map));
    assert_contains(saved.about.text, ", island 1, wave 1");
    assert_true(save_slot_newest(&kind) && kind == GAME_VOYAGE);
    match_close(&match);
    assert_saved_hash(hash);
}

static void a_save_loads_after_any_kill(void **state)
{
    (void)state;
    assert_int_equal(kills_count_losses(12), 0);
}

static void a_full_disk_is_reported_and_keeps_the_last_save(void **state)
{
    (void)state;
    uint64_t hash = save_a_skirmish();
    Match match = resumed();
    match_step(&match);
    struct rlimit before;
    getrlimit(RLIMIT_FSIZE, &before);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, before.rlim_max});
    Error error;
    bool saved = match_save(&match, &error);
    setrlimit(RLIMIT_FSIZE, &before);
    match_close(&match);
    assert_false(saved);
    assert_contains(error.text, "skirmish.json: File too large");
    assert_string_equal(run_ok("ls -A " STATE_FOLDER), "skirmish.json\nskirmish.json.lock\n");
    assert_saved_hash(hash);
}

/* Root may write anywhere, so it plays as somebody else. */
static bool plays_on_but_cannot_save(void)
{
    Match match;
    Error error;
    return (geteuid() != 0 || setuid(NOBODY) == 0) && match_resume(&match, GAME_SKIRMISH, NULL) &&
           match.save_due && !match_save(&match, &error) && strstr(error.text, "Permission denied");
}

static void a_read_only_home_is_reported_at_once(void **state)
{
    (void)state;
    uint64_t hash = save_a_skirmish();
    run_ok("chmod a+x . && chmod -R a=rX .local");
    pid_t child = fork();
    if (child == 0)
        _exit(!plays_on_but_cannot_save());
    assert_int_equal(status_of_child(child), 0);
    run_ok("chmod -R u+w .local");
    assert_saved_hash(hash);
}

static void a_game_that_could_not_lock_spares_a_later_one(void **state)
{
    (void)state;
    Match early;
    Game game = sample_game(GAME_SKIRMISH, 2, LEVEL_NORMAL);
    match_start(&early, &game);
    run_ok("mkdir " STATE_FOLDER "skirmish.json.lock");
    assert_true(match_save(&early, NULL));
    run_ok("rmdir " STATE_FOLDER "skirmish.json.lock");
    uint64_t hash = save_a_skirmish();
    assert_true(match_save(&early, NULL));
    int32_t number = early.slot.aside;
    uint64_t early_hash = game_hash(&early.game);
    match_close(&early);
    assert_saved_hash(hash);
    assert_true(match_restore(&early, number, NULL));
    assert_int_equal(game_hash(&early.game), early_hash);
    match_close(&early);
}

/* A process that has played one turn past the save. If `obedient`, SIGTERM makes it save and go. */
static pid_t start_stale_player(bool obedient)
{
    int ready[2], caught;
    assert_int_equal(pipe(ready), 0);
    pid_t child = fork();
    if (child == 0) {
        sigset_t term;
        sigemptyset(&term);
        sigaddset(&term, SIGTERM);
        sigprocmask(SIG_BLOCK, &term, NULL);
        alarm(60);
        Match match = resumed();
        match_step(&match);
        close(ready[1]);
        while (sigwait(&term, &caught) != 0 || !obedient)
            continue;
        _exit(!match_save(&match, NULL));
    }
    close(ready[1]);
    assert_int_equal(read(ready[0], &(char){0}, 1), 0);
    close(ready[0]);
    return child;
}

static int32_t saved_turn(void)
{
    Match match = resumed();
    int32_t turn = match.game.battle.turn;
    match_close(&match);
    return turn;
}

static void a_second_login_gets_the_very_turn_even_from_a_stopped_process(void **state)
{
    (void)state;
    save_a_skirmish();
    for (int stopped = 0; stopped <= 1; stopped++) {
        int32_t turn = saved_turn();
        pid_t stale = start_stale_player(true);
        if (stopped) {
            kill(stale, SIGSTOP);
            waitpid(stale, NULL, WUNTRACED);
        }
        assert_int_equal(saved_turn(), turn + 1);
        assert_int_equal(status_of_child(stale), 0);
    }
}

static void a_stuck_process_is_ended_so_that_it_can_never_write(void **state)
{
    (void)state;
    uint64_t hash = save_a_skirmish();
    pid_t stale = start_stale_player(false);
    assert_int_equal(save_slot_peek(GAME_SKIRMISH).state, SAVED_GAME);
    assert_int_equal(waitpid(stale, NULL, WNOHANG), 0);
    assert_saved_hash(hash);
    assert_int_equal(status_of_child(stale), -SIGKILL);
}

static void a_new_game_keeps_each_unreadable_save(void **state)
{
    (void)state;
    run_ok("echo damaged >" STATE_FOLDER "skirmish.json");
    assert_int_equal(save_slot_peek(GAME_SKIRMISH).state, SAVED_UNREADABLE);
    save_a_skirmish();
    run_ok("echo '{\"skerry\":\"save\",\"format\":2}' >" STATE_FOLDER "skirmish.json");
    save_a_skirmish();
    save_a_skirmish();
    assert_string_equal(run_ok("cat " STATE_FOLDER "skirmish.json.kept-*"),
                        "damaged\n{\"skerry\":\"save\",\"format\":2}\n");
}

static void play_to_the_end(Match *match)
{
    Pilot pilot = sample_match(match, GAME_SKIRMISH, 1, BOT_GREEDY);
    sample_play(match, &pilot, INT32_MAX);
    pilot_free(&pilot);
}

static void an_ended_game_leaves_a_score_a_replay_and_a_log_but_no_save(void **state)
{
    (void)state;
    Match match;
    play_to_the_end(&match);
    assert_true(match.save_due && match_save(&match, NULL) && match_save(&match, NULL));
    Scores scores;
    assert_true(scores_read(&scores, NULL));
    assert_int_equal(scores.games, 1);
    assert_int_equal(scores.best[GAME_SKIRMISH].items[0].points, game_score(&match.game));
    assert_int_equal(match.ending.rank, 1);
    assert_true(file_exists(match.ending.replay.text));
    assert_contains(run_ok("cat " STATE_FOLDER "logs/*"), map_name(&match.game.battle.map));
    assert_int_equal(save_slot_peek(GAME_SKIRMISH).state, SAVED_NOTHING);
    match_close(&match);
}

static void an_ending_that_fails_is_finished_on_resuming(void **state)
{
    (void)state;
    run_ok("touch " STATE_FOLDER "logs");
    Match match;
    Error error;
    play_to_the_end(&match);
    assert_false(match_save(&match, &error));
    assert_contains(error.text, "logs/");
    match_close(&match);
    run_ok("rm " STATE_FOLDER "logs");
    match = resumed();
    assert_true(game_is_over(&match.game) && match.save_due && match_save(&match, NULL));
    assert_int_equal(match.ending.rank, 1);
    match_close(&match);
}

static void give(Match *match, GameVerb verb)
{
    assert_true(match_order(match, &(GameOrder){.verb = verb}, NULL));
}

static void a_victory_is_scored_at_once_and_replaced_when_the_voyage_ends(void **state)
{
    (void)state;
    Game game = games_voyage(1, LEVEL_NORMAL);
    for (sailing_win(&game, 1, 0); !game_is_over(&game); sailing_win(&game, 1, 0))
        sailing_go_on(&game);
    int32_t victory = game_score(&game);
    Match match;
    Scores scores;
    match_start(&match, &game);
    give(&match, GAME_ONWARD);
    assert_true(scores_read(&scores, NULL));
    assert_int_equal(scores.level, LEVEL_NORMAL + 1);
    assert_int_equal(scores.best[GAME_VOYAGE].items[0].points, victory);
    assert_true(match.save_due && match_save(&match, NULL));
    match_close(&match);

    assert_true(match_resume(&match, GAME_VOYAGE, NULL));
    give(&match, GAME_PASS);
    give(&match, GAME_SAIL);
    sailing_win(&match.game, 1, 0);
    sailing_go_on(&match.game);
    while (!game_is_over(&match.game))
        if (match_step(&match) == PLAYED_END)
            assert_true(match_order(&match, &(GameOrder){.order.verb = VERB_LAUNCH}, NULL));
    assert_true(match_save(&match, NULL) && scores_read(&scores, NULL));
    const Score *score = &scores.best[GAME_VOYAGE].items[0];
    assert_true(scores.games == 1 && scores.best[GAME_VOYAGE].count == 1);
    assert_true(score->won && score->points > victory && score->islands == VOYAGE_LENGTH + 1);
    assert_contains(run_ok("cat %s", match.ending.log.text), "Won, and sailed on.");
    assert_int_equal(save_slot_peek(GAME_VOYAGE).state, SAVED_NOTHING);
    match_close(&match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STATE_TEST(the_two_kinds_are_kept_apart_and_the_newer_is_continued),
        STATE_TEST(a_save_loads_after_any_kill),
        STATE_TEST(a_full_disk_is_reported_and_keeps_the_last_save),
        STATE_TEST(a_read_only_home_is_reported_at_once),
        STATE_TEST(a_game_that_could_not_lock_spares_a_later_one),
        STATE_TEST(a_second_login_gets_the_very_turn_even_from_a_stopped_process),
        STATE_TEST(a_stuck_process_is_ended_so_that_it_can_never_write),
        STATE_TEST(a_new_game_keeps_each_unreadable_save),
        STATE_TEST(an_ended_game_leaves_a_score_a_replay_and_a_log_but_no_save),
        STATE_TEST(a_victory_is_scored_at_once_and_replaced_when_the_voyage_ends),
        STATE_TEST(an_ending_that_fails_is_finished_on_resuming),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
