#include "format/session.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "voyage/game_records.h"

static bool save_path(Path *path, GameKind kind, Error *error)
{
    return file_state_path(path, kind == GAME_VOYAGE ? "voyage.json" : "skirmish.json", error);
}

/* When the file was last written, in nanoseconds, or 0 if there is none. */
static int64_t written_at(const Path *path)
{
    struct stat status;
    if (stat(path->text, &status) != 0)
        return 0;
    return (int64_t)status.st_mtim.tv_sec * 1000000000 + status.st_mtim.tv_nsec;
}

/*
 * The newest login takes the game. One that could not lock it at first, as on a read-only disk, is
 * no longer the newest, so it may only pick up a save that nobody has touched since.
 */
static bool claim(Session *session, const Path *path, Error *error)
{
    if (session->lock.held)
        return true;
    bool first = !session->contended;
    bool locked =
        lock_take(&session->lock, path->text, first ? LOCK_OR_EVICT : LOCK_OR_FAIL, error);
    if (first)
        session->found = written_at(path);
    session->contended = true;
    if (locked && session->found != written_at(path)) {
        lock_release(&session->lock);
        return FAIL(error, "cannot write %s: another game has been saved there", path->text);
    }
    if (locked)
        file_sweep(path->text);
    return locked;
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
    /* A game that cannot be locked can still be played, and a save at once will say so. */
    bool locked = claim(session, &path, NULL);
    if (!load(session, &path, kind, error)) {
        session_close(session);
        return false;
    }
    session->save_due = !locked || game_is_over(&session->game);
    return true;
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
    if (!game_order(&session->game, order, events, error))
        return false;
    replay_record(&session->replay, order, &session->game);
    session->save_due |= order->verb != GAME_FIGHT || order->order.verb == VERB_LAUNCH;
    return true;
}

void session_turn(Session *session, Events *events)
{
    int32_t phase = session->game.battle.phase;
    game_turn(&session->game, events);
    session->save_due |= session->game.battle.phase != phase;
}

static bool retire_old_save(const Path *path, GameKind kind, Error *error)
{
    if (!file_exists(path->text))
        return true;
    Session old = {0};
    bool readable = load(&old, path, kind, NULL);
    if (readable)
        ending_give_up(&old.game, &old.replay);
    session_close(&old);
    return readable || file_move_aside(path, error);
}

static bool write_save(const Session *session, const Path *path, Error *error)
{
    return save_write(path->text, &session->game, &session->replay, &session->notes, error);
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
    bool removed = unlink(path->text) == 0 || errno == ENOENT ||
                   FAIL(error, "cannot remove %s: %s", path->text, strerror(errno));
    lock_release(&session->lock);
    return removed;
}

bool session_save(Session *session, Error *error)
{
    session->save_due = false;
    if (session->ending.recorded)
        return true;
    GameKind kind = (GameKind)session->game.kind;
    Path path;
    if (!save_path(&path, kind, error) || !claim(session, &path, error) ||
        (session->fresh && !retire_old_save(&path, kind, error)))
        return false;
    session->fresh = false;
    return game_is_over(&session->game) ? finish(session, &path, error)
                                        : write_save(session, &path, error);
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
    bool skirmish_leads = !has_voyage || written_at(&skirmish) > written_at(&voyage);
    *kind = has_skirmish && skirmish_leads ? GAME_SKIRMISH : GAME_VOYAGE;
    return has_voyage || has_skirmish;
}
