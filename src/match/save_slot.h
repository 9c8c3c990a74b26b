/*
 * Where a game is saved. A voyage and a skirmish each have one file, which the newest login takes;
 * a game that loses its file to another is set aside under a number, so that neither is lost.
 */
#ifndef SKERRY_MATCH_SAVE_SLOT_H
#define SKERRY_MATCH_SAVE_SLOT_H

#include "format/lock.h"
#include "match/ending.h"
#include "match/save.h"

/* A new game starts from {0}. */
typedef struct {
    int32_t displaced; /* the number under which it set the previous game aside, or 0 */
    int32_t aside;     /* its own number, once another game has taken its file; or 0 */

    Lock lock;
    bool asked_for_lock;     /* only the first request evicts another process */
    bool occupied;           /* by this game: the previous one has been dealt with */
    Fingerprint fingerprint; /* of the file, as it was last read or written */
} SaveSlot;

/*
 * Loads the saved game of a kind, once any process that is still playing it has saved and left,
 * which can take two seconds. The caller frees what it fills in, even after a failure.
 */
bool save_slot_read(SaveSlot *slot, GameKind kind, Game *game, Recorder *recorder, Notes *notes,
                    Error *error);

/* The first write of a new game sets the previous game of its kind aside. */
bool save_slot_write(SaveSlot *slot, const Game *game, const Recorder *recorder, const Notes *notes,
                     Error *error);

/* Writes the score, replay and log of a game that is over, and removes its save. */
bool save_slot_finish(SaveSlot *slot, const Game *game, const Recorder *recorder,
                      const Notes *notes, Ending *ending, Error *error);

void save_slot_release(SaveSlot *slot);

typedef enum {
    SAVED_NOTHING,
    SAVED_GAME,
    SAVED_UNREADABLE, /* damaged or newer; a new game keeps it under another name */
} SavedState;

typedef struct {
    SavedState state;
    Error about; /* "Gull Rock, island 2, wave 4", or the file and why it cannot be read */
} Saved;

/* Looks at the save of a kind, and disturbs nobody who is playing it. */
Saved save_slot_peek(GameKind kind);

/* The kind that was saved last. False if neither is saved. */
bool save_slot_newest(GameKind *kind);

#endif
