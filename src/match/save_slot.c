#include "match/save_slot.h"

#include "match/aside.h"
#include "voyage/game_records.h"

static bool kind_path(Path *path, GameKind kind, Error *error)
{
    return path_in_state(path, kind == GAME_VOYAGE ? "voyage.json" : "skirmish.json", error);
}

/* False if another process has the lock and cannot be made to leave. */
static bool take_lock(SaveSlot *slot, const Path *path)
{
    LockMode mode = slot->asked_for_lock ? LOCK_OR_FAIL : LOCK_OR_EVICT;
    bool was_held = slot->lock.held;
    slot->asked_for_lock = true;
    if (!lock_take(&slot->lock, path->text, mode, NULL))
        return false;
    if (!was_held && slot->lock.held)
        file_sweep(path->text);
    return true;
}

static bool read_kind(const Path *path, GameKind kind, Game *game, Recorder *recorder, Notes *notes,
                      Error *error)
{
    if (!save_read(path->text, game, recorder, notes, error))
        return false;
    return game->kind == (int32_t)kind ||
           FAIL(error, "%s: this is a saved %s", path->text, game_kind_id(game->kind));
}

bool save_slot_read(SaveSlot *slot, GameKind kind, Game *game, Recorder *recorder, Notes *notes,
                    Error *error)
{
    Path path;
    if (!kind_path(&path, kind, error))
        return false;
    take_lock(slot, &path);
    slot->occupied = true;
    slot->fingerprint = file_fingerprint(path.text);
    return read_kind(&path, kind, game, recorder, notes, error);
}

/* A game that has ended is scored, one that cannot be read is renamed, and others go aside. */
static bool displace_previous(SaveSlot *slot, const Path *path, GameKind kind, Error *error)
{
    if (!file_exists(path->text))
        return true;
    Game game = {0};
    Recorder recorder = {0};
    Notes notes;
    bool readable = read_kind(path, kind, &game, &recorder, &notes, NULL);
    bool scored = readable && ending_give_up(&game, &recorder);
    game_free(&game);
    recorder_free(&recorder);
    if (!readable)
        return file_rename_kept(path, NULL, error);
    return scored || aside_copy(path->text, &slot->displaced, error);
}

/* Locks do not work everywhere, so the file itself must show that nobody else has written it. */
static bool is_unchanged(const SaveSlot *slot, const Path *path)
{
    Fingerprint found = file_fingerprint(path->text);
    return found == 0 || found == slot->fingerprint;
}

static bool move_aside(SaveSlot *slot, Path *path, Error *error)
{
    lock_release(&slot->lock);
    if (!aside_reserve(&slot->aside, error) || !aside_path(path, slot->aside, error))
        return false;
    slot->fingerprint = file_fingerprint(path->text);
    return true;
}

/* Finds the file to save in: that of the game's kind or, if another game has that, one aside. */
static bool find_file(SaveSlot *slot, GameKind kind, Path *path, Error *error)
{
    if (slot->aside)
        return aside_path(path, slot->aside, error) &&
               (is_unchanged(slot, path) || move_aside(slot, path, error));
    if (!kind_path(path, kind, error))
        return false;
    if (!take_lock(slot, path))
        return move_aside(slot, path, error);
    if (slot->occupied)
        return is_unchanged(slot, path) || move_aside(slot, path, error);
    slot->occupied = displace_previous(slot, path, kind, error);
    slot->fingerprint = file_fingerprint(path->text);
    return slot->occupied;
}

static bool write_file(SaveSlot *slot, const Path *path, const Game *game, const Recorder *recorder,
                       const Notes *notes, Error *error)
{
    bool written = save_write(path->text, game, recorder, notes, error);
    slot->fingerprint = file_fingerprint(path->text);
    return written;
}

bool save_slot_write(SaveSlot *slot, const Game *game, const Recorder *recorder, const Notes *notes,
                     Error *error)
{
    Path path;
    return find_file(slot, (GameKind)game->kind, &path, error) &&
           write_file(slot, &path, game, recorder, notes, error);
}

/*
 * The ended game is saved first, so that a failure or a kill neither loses its score nor gives the
 * player the last wave again. Resuming it then finishes the job.
 */
bool save_slot_finish(SaveSlot *slot, const Game *game, const Recorder *recorder,
                      const Notes *notes, Ending *ending, Error *error)
{
    Path path;
    if (!find_file(slot, (GameKind)game->kind, &path, error))
        return false;
    write_file(slot, &path, game, recorder, notes, NULL);
    if (!ending_record(ending, game, recorder, error))
        return false;
    bool removed = file_remove(path.text, error);
    save_slot_release(slot);
    return removed;
}

void save_slot_release(SaveSlot *slot)
{
    lock_release(&slot->lock);
}

Saved save_slot_peek(GameKind kind)
{
    Saved saved = {.state = SAVED_NOTHING};
    Path path;
    if (kind_path(&path, kind, NULL) && file_exists(path.text))
        saved.state = save_peek(path.text, &saved.about) ? SAVED_GAME : SAVED_UNREADABLE;
    return saved;
}

bool save_slot_newest(GameKind *kind)
{
    Path voyage, skirmish;
    if (!kind_path(&voyage, GAME_VOYAGE, NULL) || !kind_path(&skirmish, GAME_SKIRMISH, NULL))
        return false;
    bool has_voyage = file_exists(voyage.text), has_skirmish = file_exists(skirmish.text);
    bool skirmish_leads =
        !has_voyage || file_written_at(skirmish.text) > file_written_at(voyage.text);
    *kind = has_skirmish && skirmish_leads ? GAME_SKIRMISH : GAME_VOYAGE;
    return has_voyage || has_skirmish;
}
