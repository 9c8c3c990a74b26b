/* One process at a time for a file in the state folder. A lock ends with its process. */
#ifndef SKERRY_FORMAT_LOCK_H
#define SKERRY_FORMAT_LOCK_H

#include "base/error.h"

/* Start from {0}. */
typedef struct {
    bool held;
    int file;
} Lock;

/* What to do about a process that holds the lock already. */
typedef enum {
    LOCK_OR_FAIL,
    LOCK_OR_WAIT,  /* for two seconds */
    LOCK_OR_EVICT, /* ask it to save and leave, and kill it if it has not in two seconds */
} LockMode;

/*
 * Locks `path` through the file `path`.lock, making its folders. Taking a held lock again does
 * nothing. False only if another process has the lock, so that the game still runs on a file system
 * that has no locks.
 */
bool lock_take(Lock *lock, const char *path, LockMode mode, Error *error);
/* Whether another process is evicting this one. */
bool lock_is_wanted(const Lock *lock);
void lock_release(Lock *lock);
/* Releases it, and removes its file. */
void lock_remove(Lock *lock, const char *path);

#endif
