/* Unsaved work, kept in the state folder. Each editor of a file has a draft of its own. */
#ifndef SKERRY_EDITOR_DRAFT_H
#define SKERRY_EDITOR_DRAFT_H

#include "format/file.h"
#include "format/lock.h"
#include "map/map.h"

/* Start from {0}. */
typedef struct {
    Path path;
    Lock lock;
    Fingerprint written; /* as it was last read or written; 0 while there is no draft */
} Draft;

typedef struct {
    Map map;
    Fingerprint base; /* of the file that the work was begun on */
    int32_t others;   /* older drafts of the same file, which are left for later */
} Recovered;

/*
 * Takes over the newest draft of a file that no running editor holds. False if there is none or it
 * cannot be read, and only in the second case is the error's text not empty.
 */
bool draft_recover(Draft *draft, const char *file, Recovered *found, Error *error);

bool draft_keep(Draft *draft, const char *file, const Map *map, Fingerprint base, Error *error);
void draft_drop(Draft *draft);
/* Releases the draft and leaves its file for the next editor. */
void draft_close(Draft *draft);

#endif
