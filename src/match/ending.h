/* What an ended game leaves behind: a replay, a log and a score. */
#ifndef SKERRY_MATCH_ENDING_H
#define SKERRY_MATCH_ENDING_H

#include "format/file.h"
#include "recording/recorder.h"

typedef struct {
    bool recorded;    /* the rest holds once this is set */
    int32_t rank;     /* among the scores of its kind, from 1; 0 if it is not among them */
    int32_t unlocked; /* the Level that it opened, or NONE */
    Path log, replay;
    Path old_scores; /* where scores that could not be read were moved to, or empty */
} Ending;

/*
 * It is safe to try again after a failure: a game gets the same files and only one score. A voyage
 * that sails on is recorded at its victory and again at its end, and then too has only one.
 */
bool ending_record(Ending *ending, const Game *game, const Recorder *recorder, Error *error);

/* Records what it can of a saved game that makes way for another. True if it now has its score. */
bool ending_give_up(const Game *game, const Recorder *recorder);

#endif
