/* What saving and resuming cost in CPU time, late in a voyage when the file is at its largest. */
#include "support/test.h"

#include "support/sessions.h"
#include "support/stopwatch.h"

enum { ROUNDS = 7, MOVES_AT_A_TIME = 50 };

static void save(void *session)
{
    assert_true(session_save(session, NULL));
}

static void peek(void *unused)
{
    (void)unused;
    assert_int_equal(session_peek(GAME_VOYAGE).state, SAVED_GAME);
}

static void resume(void *unused)
{
    (void)unused;
    Session session;
    assert_true(session_resume(&session, GAME_VOYAGE, NULL));
    session_close(&session);
}

int main(void)
{
    state_reset(NULL);
    Session session;
    Pilot pilot = sample_session(&session, GAME_VOYAGE, 1, BOT_PLANNER);
    while (session.game.visit_count < VOYAGE_LENGTH || session.game.battle.wave < WAVE_COUNT / 2) {
        assert_false(game_is_over(&session.game));
        sample_play(&session, &pilot, MOVES_AT_A_TIME);
    }
    stopwatch_heading("A voyage's save, on the last island");
    stopwatch_row("write", stopwatch_best(save, &session, ROUNDS), "");
    pilot_free(&pilot);
    session_close(&session);
    stopwatch_row("peek, for the title screen", stopwatch_best(peek, NULL, ROUNDS), "");
    stopwatch_row("resume", stopwatch_best(resume, NULL, ROUNDS), "");
    return 0;
}
