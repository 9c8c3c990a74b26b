/* A save: a snapshot of a game, with its recording so far. skerry(5) describes the file. */
#ifndef SKERRY_MATCH_SAVE_H
#define SKERRY_MATCH_SAVE_H

#include "recording/recorder.h"

enum { NOTES_MAX = 32, NOTE_NAME_MAX = 23 };

/* Named numbers. Start from {0}. */
typedef struct {
    struct {
        char name[NOTE_NAME_MAX + 1];
        int32_t value;
    } items[NOTES_MAX];
    int32_t count;
} Notes;

/* One that does not fit is dropped. */
void notes_set(Notes *notes, const char *name, int32_t value);
/* `fallback` if the note is missing or out of range. */
int32_t notes_get(const Notes *notes, const char *name, int32_t least, int32_t most,
                  int32_t fallback);

bool save_write(const char *path, const Game *game, const Recorder *recorder, const Notes *notes,
                Error *error);

/* Fills in all three, or leaves them {0}. */
bool save_read(const char *path, Game *game, Recorder *recorder, Notes *notes, Error *error);

/* Sets `about` to where the saved game stands or, if false, to why the file cannot be read. */
bool save_peek(const char *path, Error *about);

#endif
