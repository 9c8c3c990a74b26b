/* Records a game as it is played. */
#ifndef SKERRY_FORMAT_REPLAY_H
#define SKERRY_FORMAT_REPLAY_H

#include "format/clip.h"
#include "format/recording.h"

/* Start from {0}. */
typedef struct {
    Recording recording; /* with the clips that are finished */
    size_t bytes;        /* that it takes in a file */
    json_t *base;        /* of its last part */
    ClipWriter clip;     /* the one being made, once it has a step */
    bool clip_launches;  /* its first step is a launch */
    Events events;       /* of one step */
} Replay;

/* Forgets all that was recorded, and starts again from the game as it stands. */
void replay_begin(Replay *replay, const Game *game);
/*
 * Goes on with the recording in a save, whose game is `game`. A game is never lost for the sake of
 * its recording: if that is beyond use, another begins, and recording_notice says so.
 */
void replay_resume(Replay *replay, Node file, const Game *game);
void replay_free(Replay *replay);

/* As game_order and game_turn, and they record what happens. */
bool replay_record_order(Replay *replay, Game *game, const GameOrder *order, Events *events,
                         Error *error);
void replay_record_turn(Replay *replay, Game *game, Events *events);

/* Whether nothing has happened since it began. */
bool replay_is_empty(const Replay *replay);
/* The recording so far, ending where `game` stands. The caller frees it. */
Recording replay_so_far(const Replay *replay, const Game *game);
/* The same, added to the root of a save or a replay. */
void replay_add_to(json_t *file, const Replay *replay, const Game *game);
bool replay_write(const char *path, const Replay *replay, const Game *game, Error *error);

#endif
