#include "format/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "format/file.h"

enum { PATIENCE_MS = 2000, RETRY_MS = 5 };

/* The first byte is the lock itself. The second is shared by all that have come to take it. */
static const struct flock tenure = {
    .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = 0, .l_len = 1};
static const struct flock notice = {
    .l_type = F_RDLCK, .l_whence = SEEK_SET, .l_start = 1, .l_len = 1};

static bool is_busy(int cause)
{
    return cause == EAGAIN || cause == EACCES;
}

static bool take_within(int file, int32_t milliseconds)
{
    for (; fcntl(file, F_SETLK, &tenure) != 0; milliseconds -= RETRY_MS) {
        if (!is_busy(errno) || milliseconds <= 0)
            return false;
        poll(NULL, 0, RETRY_MS);
    }
    return true;
}

/*
 * The kernel names the holder, where a number kept in a file could be stale and belong to anyone.
 * It gives no positive number for a process in another container or on another machine.
 */
static pid_t holder_of(int file)
{
    struct flock held = tenure;
    return fcntl(file, F_GETLK, &held) == 0 && held.l_type != F_UNLCK ? held.l_pid : 0;
}

/* A holder that was merely passed over could wake later and write over its successor's save. */
static bool evict(int file)
{
    fcntl(file, F_SETLK, &notice);
    pid_t holder = holder_of(file);
    if (holder > 0) {
        kill(holder, SIGTERM);
        kill(holder, SIGCONT);
    }
    if (take_within(file, PATIENCE_MS))
        return true;
    if (holder > 0 && holder_of(file) == holder)
        kill(holder, SIGKILL);
    return take_within(file, PATIENCE_MS);
}

bool lock_take(Lock *lock, const char *path, LockManner manner, Error *error)
{
    if (lock->held)
        return true;
    if (!file_make_folders(path, error))
        return false;
    char name[sizeof(Path) + sizeof ".lock"];
    snprintf(name, sizeof name, "%s.lock", path);
    int file = open(name, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0)
        return FAIL(error, "cannot write %s: %s", path, strerror(errno));
    if (manner == LOCK_OR_EVICT ? evict(file)
                                : take_within(file, manner == LOCK_OR_WAIT ? PATIENCE_MS : 0)) {
        *lock = (Lock){.held = true, .file = file};
        return true;
    }
    error_set(error, "cannot lock %s: %s", path,
              is_busy(errno) ? "another skerry is using it" : strerror(errno));
    close(file);
    return false;
}

bool lock_is_wanted(const Lock *lock)
{
    struct flock given = notice;
    given.l_type = F_WRLCK; /* which clashes with every notice but this process's own */
    return lock->held && fcntl(lock->file, F_GETLK, &given) == 0 && given.l_type != F_UNLCK;
}

void lock_release(Lock *lock)
{
    if (lock->held)
        close(lock->file);
    *lock = (Lock){0};
}
