/*
 * A game that somebody is playing: it is recorded for a replay, saved as it goes, and scored when
 * it ends. Read `game` freely and call game_work on it, but give orders and turns through here.
 */
#ifndef SKERRY_FORMAT_SESSION_H
#define SKERRY_FORMAT_SESSION_H

#include "format/ending.h"
#include "format/lock.h"
#include "format/save.h"

typedef struct {
    Game game;
    Notes notes;   /* the caller's own state, such as a cursor, which is saved with the game */
    bool save_due; /* at the start, at each wave's launch and end, at each choice and at the end */
    Ending ending;

    Replay replay;
    Lock lock;
    bool fresh;     /* a new game, which has yet to replace the last one's save */
    bool contended; /* it has tried for the lock */
    int64_t found;  /* the save's time when it first did */
} Session;

/*
 * Takes over a game that has just started, leaving {0} there. No file is touched before the first
 * session_save, which replaces the saved game of its kind: see session_peek, and ask first.
 */
void session_start(Session *session, Game *game);

/*
 * Loads the saved game of a kind, once any process that is still playing it has saved and left,
 * which can take two seconds. On failure the session is {0} and the file is untouched.
 */
bool session_resume(Session *session, GameKind kind, Error *error);

/* Lets go of the game without saving it. Safe on {0}, which it leaves behind. */
void session_close(Session *session);

/* As game_order and game_turn. They touch no file. */
bool session_order(Session *session, const GameOrder *order, Events *events, Error *error);
void session_turn(Session *session, Events *events);

/*
 * Saves the game; or, once it is over, writes its score, replay and log and removes its save. It
 * waits for the disk, so draw first. Call it when `save_due` is set, which it clears, and before
 * leaving. Tell the player of a failure: the last good save stays, and play can go on.
 */
bool session_save(Session *session, Error *error);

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
Saved session_peek(GameKind kind);

/* The kind that was saved last. False if neither is saved. */
bool session_newest(GameKind *kind);

#endif
