#include "format/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "format/file.h"

enum { TIMEOUT_MS = 2000, RETRY_MS = 5 };

/*
 * The holder has a write lock on the first byte. A process that is evicting it has a read lock on
 * the second, which the holder can test for.
 */
static const struct flock owner_byte = {
    .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = 0, .l_len = 1};
static const struct flock eviction_byte = {
    .l_type = F_RDLCK, .l_whence = SEEK_SET, .l_start = 1, .l_len = 1};

/* The lock's file holds the host name of its last holder. */
typedef struct {
    char text[256];
} HostName;

static HostName this_host(void)
{
    HostName host = {""};
    gethostname(host.text, sizeof host.text - 1);
    return host;
}

/* False only if another process has the lock. Where locks do not work, it is always true. */
static bool try_lock(int file)
{
    return fcntl(file, F_SETLK, &owner_byte) == 0 || (errno != EAGAIN && errno != EACCES);
}

static bool take_within(int file, int32_t milliseconds)
{
    for (; !try_lock(file); milliseconds -= RETRY_MS) {
        if (milliseconds <= 0)
            return false;
        poll(NULL, 0, RETRY_MS);
    }
    return true;
}

/*
 * Asks the kernel for the holder, since a process ID kept in a file could be stale. Over NFS the
 * answer may be a process on another machine, so this is 0 unless the host is ours.
 */
static pid_t holder_of(int file)
{
    HostName host = {""};
    if (pread(file, host.text, sizeof host.text - 1, 0) > 0 &&
        strcmp(host.text, this_host().text) != 0)
        return 0;
    struct flock held = owner_byte;
    return fcntl(file, F_GETLK, &held) == 0 && held.l_type != F_UNLCK ? held.l_pid : 0;
}

/* Several processes may evict at once, so each new holder is signalled in turn. */
static bool evict(int file)
{
    fcntl(file, F_SETLK, &eviction_byte);
    pid_t asked = 0;
    for (int32_t waited = 0; !try_lock(file); waited += RETRY_MS) {
        pid_t holder = holder_of(file);
        if (holder > 0 && holder != asked) {
            kill(holder, SIGTERM);
            kill(holder, SIGCONT);
            asked = holder;
            waited = 0;
        }
        if (holder > 0 && waited == TIMEOUT_MS)
            kill(holder, SIGKILL);
        if (waited >= (asked > 0 ? 2 * TIMEOUT_MS : TIMEOUT_MS))
            return false;
        poll(NULL, 0, RETRY_MS);
    }
    return true;
}

/* The lock goes beside a link's target, so that all links to a file share one lock. */
static bool name_lock(Path *name, const char *path)
{
    return path_follow_links(name, path) &&
           path_join(name, name->text, (int)strlen(name->text), ".lock");
}

bool lock_take(Lock *lock, const char *path, LockMode mode, Error *error)
{
    Path name;
    if (lock->held || !file_make_folders(path, NULL) || !name_lock(&name, path))
        return true;
    int file = open(name.text, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0)
        return true;
    if (mode == LOCK_OR_EVICT ? evict(file)
                              : take_within(file, mode == LOCK_OR_WAIT ? TIMEOUT_MS : 0)) {
        HostName host = this_host();
        ssize_t written = pwrite(file, host.text, strlen(host.text) + 1, 0);
        (void)written; /* with no name there, the holder is taken to be on this machine */
        *lock = (Lock){.held = true, .file = file};
        return true;
    }
    close(file);
    return FAIL(error, "cannot lock %s: another skerry is using it", path);
}

bool lock_is_wanted(const Lock *lock)
{
    struct flock probe = eviction_byte;
    probe.l_type = F_WRLCK; /* this conflicts with any other process's read lock */
    return lock->held && fcntl(lock->file, F_GETLK, &probe) == 0 && probe.l_type != F_UNLCK;
}

void lock_release(Lock *lock)
{
    if (lock->held)
        close(lock->file);
    *lock = (Lock){0};
}

void lock_remove(Lock *lock, const char *path)
{
    Path name;
    if (lock->held && name_lock(&name, path))
        unlink(name.text);
    lock_release(lock);
}
