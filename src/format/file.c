#include "format/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/hash.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

enum { FINGERPRINTED_BYTES_MAX = 16 * MEGABYTE };
enum { READ_CHUNK = 64 * KILOBYTE, PERMISSION_BITS = 0777 };

size_t byte_order_mark_length(const char *bytes, size_t count)
{
    return count >= 3 && memcmp(bytes, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
}

bool file_is_standard_input(const char *path)
{
    return strcmp(path, "-") == 0;
}

const char *file_label(const char *path)
{
    return file_is_standard_input(path) ? "standard input" : path;
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0 || (errno != ENOENT && errno != ENOTDIR);
}

int64_t file_written_at(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
    return (int64_t)status.st_mtim.tv_sec * 1000000000 + status.st_mtim.tv_nsec;
}

/* The helpers below return false with the cause in errno. */

static bool read_all(int file, size_t limit, Text *contents)
{
    struct stat status;
    if (fstat(file, &status) != 0)
        return false;
    size_t expected = S_ISREG(status.st_mode) ? (size_t)status.st_size : 0;
    for (size_t chunk = expected + 1; expected <= limit && contents->length <= limit;) {
        size_t start = contents->length;
        ssize_t count = read(file, text_extend(contents, chunk), chunk);
        if (count < 0 && errno != EINTR)
            return false;
        text_truncate(contents, start + (count > 0 ? (size_t)count : 0));
        if (count == 0)
            return true;
        chunk = READ_CHUNK;
    }
    errno = EFBIG;
    return false;
}

bool file_read(const char *path, size_t limit, Text *contents, Error *error)
{
    *contents = (Text){0};
    int file = file_is_standard_input(path) ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    bool done = file >= 0 && read_all(file, limit, contents);
    int cause = errno;
    if (file >= 0)
        close(file);
    if (done)
        return true;
    text_free(contents);
    if (cause != EFBIG)
        return FAIL(error, "%s: %s", file_label(path), strerror(cause));
    bool large = limit >= MEGABYTE;
    return FAIL(error, "%s: larger than the limit of %zu %s", file_label(path),
                limit / (large ? MEGABYTE : KILOBYTE), large ? "MB" : "KB");
}

Fingerprint fingerprint_of(const Text *contents)
{
    return hash_bytes(HASH_START, (const uint8_t *)text_string(contents), contents->length) | 1;
}

Fingerprint file_fingerprint(const char *path)
{
    Text contents;
    if (!file_exists(path))
        return 0;
    file_read(path, FINGERPRINTED_BYTES_MAX, &contents, NULL);
    Fingerprint fingerprint = fingerprint_of(&contents);
    text_free(&contents);
    return fingerprint;
}

static bool write_all(int file, const char *bytes, size_t count)
{
    while (count > 0) {
        ssize_t written = write(file, bytes, count);
        if (written < 0 && errno != EINTR)
            return false;
        if (written > 0) {
            bytes += written;
            count -= (size_t)written;
        }
    }
    return true;
}

/* On macOS, fsync() stops at the drive's cache. */
static bool sync_to_disk(int file)
{
#ifdef F_FULLFSYNC
    if (fcntl(file, F_FULLFSYNC) == 0)
        return true;
#endif
    return fsync(file) == 0;
}

/* Closing can be the first sign of a full disk, but must not hide an earlier cause. */
static bool close_after(int file, bool done)
{
    int cause = errno;
    bool closed = close(file) == 0;
    if (!done)
        errno = cause;
    return done && closed;
}

static mode_t default_mode(void)
{
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

static bool name_folder(Path *folder, const Path *file)
{
    return path_join(folder, file->text, path_folder_length(file->text), ".");
}

/* A hidden name beside the target, short enough for any file system, to be filled in by mkstemp. */
static bool name_temporary(Path *temporary, const Path *target)
{
    int folder = path_folder_length(target->text);
    char name[128];
    snprintf(name, sizeof name, ".%.100s.skerry-XXXXXX", target->text + folder);
    return path_join(temporary, target->text, folder, name);
}

/* Until its folder is on disk, a power cut can undo a rename. Not every file system allows this. */
static void sync_folder(const Path *file)
{
    Path folder;
    int listing = name_folder(&folder, file) ? open(folder.text, O_RDONLY | O_CLOEXEC) : -1;
    if (listing >= 0)
        close_after(listing, sync_to_disk(listing));
}

static bool name_kept(Path *kept, const Path *file)
{
    for (int32_t number = 1;; number++) {
        char suffix[32];
        snprintf(suffix, sizeof suffix, ".kept-%d", number);
        if (!path_join(kept, file->text, (int)strlen(file->text), suffix))
            return false;
        if (access(kept->text, F_OK) != 0)
            return true;
    }
}

static bool fail_and_remove(const Path *path)
{
    int cause = errno;
    unlink(path->text);
    errno = cause;
    return false;
}

/* The part past the old end is written first, so that a full disk leaves the old contents whole. */
static bool write_over(int file, size_t old_count, const char *bytes, size_t count)
{
    if (count > old_count && (lseek(file, (off_t)old_count, SEEK_SET) < 0 ||
                              !write_all(file, bytes + old_count, count - old_count))) {
        int cause = errno;
        errno = ftruncate(file, (off_t)old_count) == 0 ? cause : errno;
        return false;
    }
    return lseek(file, 0, SEEK_SET) == 0 && write_all(file, bytes, count) &&
           ftruncate(file, (off_t)count) == 0 && sync_to_disk(file);
}

/* The temporary is a backup until the file is on disk, under a name that file_sweep skips. */
static bool write_in_place(const Path *target, const Path *temporary, size_t old_count,
                           const void *bytes, size_t count)
{
    Path spare;
    if (!name_kept(&spare, target) || rename(temporary->text, spare.text) != 0)
        return fail_and_remove(temporary);
    sync_folder(&spare);
    int file = open(target->text, O_WRONLY | O_CLOEXEC);
    if (file < 0)
        return fail_and_remove(&spare);
    return close_after(file, write_over(file, old_count, bytes, count)) && unlink(spare.text) == 0;
}

/* Whether renaming a new file over the old one would keep its owner, group and hard links. */
static bool can_take_place_of(int file, const struct stat *old)
{
    struct stat new;
    return old->st_nlink <= 1 && fstat(file, &new) == 0 &&
           ((new.st_uid == old->st_uid &&new.st_gid == old->st_gid) ||
            fchown(file, old->st_uid, old->st_gid) == 0);
}

/* A failure of fchmod() is ignored, since some file systems have no modes. */
static bool replace(const char *path, const struct stat *old, const void *bytes, size_t count)
{
    Path target, temporary;
    if (!path_follow_links(&target, path) || !name_temporary(&temporary, &target))
        return false;
    int file = mkstemp(temporary.text);
    if (file < 0)
        return false;
    bool in_place = old && !can_take_place_of(file, old);
    if (!in_place)
        fchmod(file, old ? old->st_mode & PERMISSION_BITS : default_mode());
    if (!close_after(file, write_all(file, bytes, count) && sync_to_disk(file)))
        return fail_and_remove(&temporary);
    if (in_place)
        return write_in_place(&target, &temporary, (size_t)old->st_size, bytes, count);
    if (rename(temporary.text, target.text) != 0)
        return fail_and_remove(&temporary);
    sync_folder(&target);
    return true;
}

static bool write_any(const char *path, const void *bytes, size_t count)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return errno == ENOENT && replace(path, NULL, bytes, count);
    if (S_ISREG(status.st_mode))
        return access(path, W_OK) == 0 && replace(path, &status, bytes, count);
    int file = open(path, O_WRONLY | O_CLOEXEC);
    return file >= 0 && close_after(file, write_all(file, bytes, count));
}

bool file_write(const char *path, const void *bytes, size_t count, Error *error)
{
    return write_any(path, bytes, count) ||
           FAIL(error, "cannot write %s: %s", path, strerror(errno));
}

bool file_remove(const char *path, Error *error)
{
    Path target;
    return (path_follow_links(&target, path) && (unlink(target.text) == 0 || errno == ENOENT)) ||
           FAIL(error, "cannot remove %s: %s", path, strerror(errno));
}

/* For a link to something other than a file, such as /dev/null, the link itself is moved. */
bool file_rename_kept(const Path *path, Path *kept, Error *error)
{
    Path target = *path, name;
    struct stat status;
    bool regular = stat(path->text, &status) == 0 && S_ISREG(status.st_mode);
    if ((regular && !path_follow_links(&target, path->text)) || !name_kept(&name, &target) ||
        rename(target.text, name.text) != 0)
        return FAIL(error, "cannot move %s aside: %s", path->text, strerror(errno));
    if (kept)
        *kept = name;
    return true;
}

void file_sweep(const char *path)
{
    Path target, temporary, folder;
    if (!path_follow_links(&target, path) || !name_temporary(&temporary, &target) ||
        !name_folder(&folder, &target))
        return;
    DIR *listing = opendir(folder.text);
    if (!listing)
        return;
    const char *name = temporary.text + path_folder_length(temporary.text);
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (strncmp(entry->d_name, name, strlen(name) - strlen("XXXXXX")) == 0)
            unlinkat(dirfd(listing), entry->d_name, 0);
    closedir(listing);
}

bool file_make_folders(const char *path, Error *error)
{
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        Path folder;
        if (!path_join(&folder, path, (int)(slash - path), "") ||
            (mkdir(folder.text, S_IRWXU) != 0 && errno != EEXIST))
            return FAIL(error, "cannot make the folder %.*s: %s", (int)(slash - path), path,
                        strerror(errno));
    }
    return true;
}
