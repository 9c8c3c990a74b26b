/* Plays a recording back, and checks it against its hashes on the way. */
#ifndef SKERRY_FORMAT_PLAYBACK_H
#define SKERRY_FORMAT_PLAYBACK_H

#include "format/replay.h"

typedef struct {
    Game game;              /* as far as it has been played */
    const GameOrder *order; /* the one just given, after PLAYED_ORDER */

    Replay replay;
    int32_t next; /* the entry to come */
    bool of_par;  /* it has no entries until its island has been sized */
    struct {
        Game game;
        int32_t next;
    } landings[VOYAGE_LENGTH]; /* each island once it was sized, to seek back to */
    int32_t landing_count;
} Playback;

typedef enum {
    PLAYED_WORK, /* about a millisecond of sizing an island: step again at once */
    PLAYED_ORDER,
    PLAYED_TURN,
    PLAYED_END,   /* nothing is left, and all of it matched */
    PLAYED_FAULT, /* the game has left the recording, and the error says where */
} Played;

bool playback_open(Playback *playback, const char *path, Error *error);
/* The game that set the par of the island that `game` is at. */
void playback_open_par(Playback *playback, const Game *game);
/* Safe on {0}, which it leaves behind. */
void playback_close(Playback *playback);

/* Does the next thing. `events` may be NULL. */
Played playback_step(Playback *playback, Events *events, Error *error);

/*
 * Goes to just before the next launch, or to the end; or back to just before the last launch, or to
 * the start. False on a fault.
 */
bool playback_next_wave(Playback *playback, Error *error);
bool playback_last_wave(Playback *playback, Error *error);

#endif
