/* Records a game as it is played. */
#ifndef SKERRY_RECORDING_RECORDER_H
#define SKERRY_RECORDING_RECORDER_H

#include "recording/clip.h"
#include "recording/recording.h"

/* Start from {0}. */
typedef struct {
    Recording recording; /* with the clips that are finished */
    size_t bytes;        /* that it takes in a file */
    json_t *base;        /* of its last part */
    json_t *previous;    /* the snapshot of the last clip, if the next may follow on from it */
    ClipWriter clip;     /* the one being made, once it has a step */
    int32_t drafts;      /* opened or due, before the step */
    bool clip_launches;  /* its first step is a launch */
    Events events;       /* of one step */
} Recorder;

/* Forgets all that was recorded, and starts again from the game as it stands. */
void recorder_begin(Recorder *recorder, const Game *game);
/*
 * Goes on with the recording in a save, whose game is `game`. A game is never lost for the sake of
 * its recording: if that is beyond use, another begins, and recording_notice says so.
 */
void recorder_resume(Recorder *recorder, Node file, const Game *game);
void recorder_free(Recorder *recorder);

/* As game_order and game_turn, and they record what happens. */
bool recorder_order(Recorder *recorder, Game *game, const GameOrder *order, Events *events,
                    Error *error);
void recorder_turn(Recorder *recorder, Game *game, Events *events);

/* Whether nothing has happened since it began. */
bool recorder_is_empty(const Recorder *recorder);
/* The recording so far, ending where `game` stands. The caller frees it. */
Recording recorder_so_far(const Recorder *recorder, const Game *game);
/* The same, added to the root of a save or a replay. */
void recorder_add_to(json_t *file, const Recorder *recorder, const Game *game);
bool recorder_write_replay(const char *path, const Recorder *recorder, const Game *game,
                           Error *error);

#endif
