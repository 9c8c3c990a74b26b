#include "match/session.h"

#include "format/aside.h"
#include "voyage/game_records.h"

static bool save_path(Path *path, GameKind kind, Error *error)
{
    return file_state_path(path, kind == GAME_VOYAGE ? "voyage.json" : "skirmish.json", error);
}

/* The newest login takes the game. False if whoever has it cannot be made to leave. */
static bool claim(Session *session, const Path *path)
{
    LockManner manner = session->claimed ? LOCK_OR_FAIL : LOCK_OR_EVICT;
    bool first = !session->lock.held;
    session->claimed = true;
    if (!lock_take(&session->lock, path->text, manner, NULL))
        return false;
    if (first && session->lock.held)
        file_sweep(path->text);
    return true;
}

void session_start(Session *session, Game *game)
{
    *session = (Session){.game = *game, .save_due = true, .fresh = true};
    *game = (Game){0};
    replay_begin(&session->replay, &session->game);
}

static bool load(Session *session, const Path *path, GameKind kind, Error *error)
{
    if (!save_read(path->text, &session->game, &session->replay, &session->notes, error))
        return false;
    return session->game.kind == (int32_t)kind ||
           FAIL(error, "%s: this is a saved %s", path->text, game_kind_id(session->game.kind));
}

bool session_resume(Session *session, GameKind kind, Error *error)
{
    *session = (Session){0};
    Path path;
    if (!save_path(&path, kind, error))
        return false;
    claim(session, &path);
    session->left = file_fingerprint(path.text);
    if (!load(session, &path, kind, error)) {
        session_close(session);
        return false;
    }
    /* With no lock the folder may be read-only, and a save at once will say so. */
    session->save_due = !session->lock.held || game_is_over(&session->game);
    return true;
}

bool session_restore(Session *session, int32_t number, Error *error)
{
    *session = (Session){.fresh = true};
    Path path;
    bool restored =
        aside_path(&path, number, error) &&
        (file_exists(path.text) ||
         FAIL(error, "no game is set aside as number %d; skerry --saves lists them", number)) &&
        save_read(path.text, &session->game, &session->replay, &session->notes, error) &&
        session_save(session, error);
    if (restored)
        file_remove(path.text, NULL);
    else
        session_close(session);
    return restored;
}

void session_close(Session *session)
{
    lock_release(&session->lock);
    game_free(&session->game);
    replay_free(&session->replay);
    *session = (Session){0};
}

bool session_order(Session *session, const GameOrder *order, Events *events, Error *error)
{
    if (!replay_record_order(&session->replay, &session->game, order, events, error))
        return false;
    session->save_due |= order->verb != GAME_FIGHT || order->order.verb == VERB_LAUNCH;
    return true;
}

void session_turn(Session *session, Events *events)
{
    int32_t phase = session->game.battle.phase;
    replay_record_turn(&session->replay, &session->game, events);
    session->save_due |= session->game.battle.phase != phase;
}

/* An ended game needs only its score. Any other is kept, in a way that suits its state. */
static bool make_way(Session *session, const Path *path, Error *error)
{
    if (!file_exists(path->text))
        return true;
    Session old = {0};
    bool readable = load(&old, path, (GameKind)session->game.kind, NULL);
    bool scored = readable && ending_give_up(&old.game, &old.replay);
    session_close(&old);
    if (!readable)
        return file_move_aside(path, NULL, error);
    return scored || aside_copy(path->text, &session->displaced, error);
}

/* A lock cannot be relied on everywhere, so the file itself must show that nobody else wrote it. */
static bool is_as_left(const Session *session, const Path *path)
{
    Fingerprint found = file_fingerprint(path->text);
    return found == 0 || found == session->left;
}

static bool step_aside(Session *session, Path *path, Error *error)
{
    lock_release(&session->lock);
    if (!aside_reserve(&session->aside, error) || !aside_path(path, session->aside, error))
        return false;
    session->left = file_fingerprint(path->text);
    return true;
}

/* Finds the file to save in: that of the game's kind or, if another game has that, one aside. */
static bool find_place(Session *session, Path *path, Error *error)
{
    if (session->aside)
        return aside_path(path, session->aside, error) &&
               (is_as_left(session, path) || step_aside(session, path, error));
    if (!save_path(path, (GameKind)session->game.kind, error))
        return false;
    if (!claim(session, path))
        return step_aside(session, path, error);
    if (!session->fresh)
        return is_as_left(session, path) || step_aside(session, path, error);
    session->fresh = !make_way(session, path, error);
    session->left = file_fingerprint(path->text);
    return !session->fresh;
}

static bool write_save(Session *session, const Path *path, Error *error)
{
    bool written = save_write(path->text, &session->game, &session->replay, &session->notes, error);
    session->left = file_fingerprint(path->text);
    return written;
}

/*
 * The ended game is saved first, so that a failure or a kill neither loses its score nor gives the
 * player the last wave again. Resuming it then finishes the job.
 */
static bool finish(Session *session, const Path *path, Error *error)
{
    write_save(session, path, NULL);
    if (!ending_record(&session->ending, &session->game, &session->replay, error))
        return false;
    bool removed = file_remove(path->text, error);
    lock_release(&session->lock);
    return removed;
}

bool session_save(Session *session, Error *error)
{
    session->save_due = false;
    if (session->ending.recorded)
        return true;
    Path path;
    if (!find_place(session, &path, error))
        return false;
    return game_is_over(&session->game) ? finish(session, &path, error)
                                        : write_save(session, &path, error);
}

void session_write_farewell(const Session *session, const char *options, Text *out)
{
    if (session->aside)
        text_addf(out, "Saved apart from another game. Resume with: skerry%s --restore %d\n",
                  options, session->aside);
    else if (lock_is_wanted(&session->lock))
        text_add(out, "Saved. Another login has taken over. To see your games: skerry --saves\n");
    else
        text_addf(out, "Saved. Resume with: skerry%s --continue\n", options);
}

Saved session_peek(GameKind kind)
{
    Saved saved = {.state = SAVED_NOTHING};
    Path path;
    if (save_path(&path, kind, NULL) && file_exists(path.text))
        saved.state = save_peek(path.text, &saved.about) ? SAVED_GAME : SAVED_UNREADABLE;
    return saved;
}

bool session_newest(GameKind *kind)
{
    Path voyage, skirmish;
    if (!save_path(&voyage, GAME_VOYAGE, NULL) || !save_path(&skirmish, GAME_SKIRMISH, NULL))
        return false;
    bool has_voyage = file_exists(voyage.text), has_skirmish = file_exists(skirmish.text);
    bool skirmish_leads =
        !has_voyage || file_written_at(skirmish.text) > file_written_at(voyage.text);
    *kind = has_skirmish && skirmish_leads ? GAME_SKIRMISH : GAME_VOYAGE;
    return has_voyage || has_skirmish;
}
