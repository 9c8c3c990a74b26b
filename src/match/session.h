/*
 * A game that somebody is playing: it is recorded for a replay, saved as it goes, and scored when
 * it ends. Read `game` freely and call game_work on it, but give orders and turns through here.
 */
#ifndef SKERRY_MATCH_SESSION_H
#define SKERRY_MATCH_SESSION_H

#include "format/ending.h"
#include "format/lock.h"
#include "format/save.h"

typedef struct {
    Game game;
    Notes notes;   /* the caller's own state, such as a cursor, which is saved with the game */
    bool save_due; /* at the start, at each wave's launch and end, at each choice and at the end */
    Ending ending;

    int32_t displaced; /* the number under which it set the last game aside, or 0 */
    int32_t aside;     /* its own number, once another game has had its place; or 0 */

    Replay replay;
    Lock lock;
    bool fresh;       /* a new game, which has yet to take the last one's place */
    bool claimed;     /* it has asked for that place */
    Fingerprint left; /* of its file, as it last read or wrote it */
} Session;

/*
 * Takes over a game that has just started, leaving {0} there. No file is touched before the first
 * session_save, which sets the saved game of its kind aside: see session_peek, and ask first.
 */
void session_start(Session *session, Game *game);

/*
 * Loads the saved game of a kind, once any process that is still playing it has saved and left,
 * which can take two seconds. On failure the session is {0} and the file is untouched.
 */
bool session_resume(Session *session, GameKind kind, Error *error);

/* The same for a game that was set aside, which changes places with the saved one of its kind. */
bool session_restore(Session *session, int32_t number, Error *error);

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

/* Appends a line on how to go on with a game that has been saved. `options` may be " --plain". */
void session_write_farewell(const Session *session, const char *options, Text *out);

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
