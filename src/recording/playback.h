/* Shows a recording step by step. It runs no rules, so it plays whatever rules made it. */
#ifndef SKERRY_RECORDING_PLAYBACK_H
#define SKERRY_RECORDING_PLAYBACK_H

#include "recording/clip.h"
#include "recording/recording.h"

/* A packed clip of the recording. The last is its end, which is a snapshot with no steps. */
typedef struct {
    json_t *base, *data;
    bool launches;
    bool follows; /* its base is the snapshot of the clip before, so it cannot be sought */
} ClipPlace;

typedef struct {
    Game game;              /* as far as it has been played */
    const GameOrder *order; /* the one just given, after PLAYED_ORDER */
    Text review;            /* tells of what cannot be played; usually empty */
    bool of_par;            /* it has no recording until its island has been sized */

    Recording recording;
    Text name; /* of its file */
    LIST_OF(ClipPlace) places;
    int32_t place;
    ClipReader clip;
    bool broken; /* the clip has a fault, which only seeking can pass */
    GameOrder given;
    Battle spare; /* a step is tried here, so that a fault leaves `game` fit to be shown */
} Playback;

typedef enum {
    PLAYED_WORK, /* about a millisecond of sizing an island: step again at once */
    PLAYED_ORDER,
    PLAYED_TURN,
    PLAYED_END,
    PLAYED_FAULT, /* the recording is damaged here, and the error says how */
} Played;

/* Opens a replay, or the recording in a save. On failure it leaves {0}. */
bool playback_open(Playback *playback, const char *path, Error *error);
/* The same for a recording that has been read from `path`, which it takes over. */
bool playback_open_recording(Playback *playback, Recording recording, const char *path,
                             Error *error);
/* The game that set the par of the island that `game` is at. */
void playback_open_par(Playback *playback, const Game *game);
/* Safe on {0}, which it leaves behind. */
void playback_close(Playback *playback);

/* False if there is only a review. `game` is then {0}, and nothing below may be called. */
static inline bool playback_has_game(const Playback *playback)
{
    return playback->game.visit_count > 0;
}

/* Whether `game` is as a snapshot has it. Between snapshots, what nobody can see is left out. */
static inline bool playback_is_exact(const Playback *playback)
{
    return playback->clip.steps_read == 0;
}

/* Does the next thing. `events` may be NULL. */
Played playback_step(Playback *playback, Events *events, Error *error);

/*
 * Goes to just before the next launch, or to the end; or back to just before the last launch, or to
 * the start. False on a fault, after which seeking again goes past it.
 */
bool playback_next_wave(Playback *playback, Error *error);
bool playback_last_wave(Playback *playback, Error *error);

#endif
