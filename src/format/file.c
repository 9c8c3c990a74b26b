#include "format/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_CHUNK = 64 * KILOBYTE, LINKS_MAX = 40, PERMISSION_BITS = 0777 };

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

/* Closing can be the first sign of a full disk, but must not hide an earlier cause. */
static bool close_after(int file, bool done)
{
    int cause = errno;
    bool closed = close(file) == 0;
    if (!done)
        errno = cause;
    return done && closed;
}

/* Its length includes the last slash. */
static int folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash + 1 - path) : 0;
}

/* The first `length` bytes of `start`, then `rest`. */
static bool path_join(Path *path, const char *start, int length, const char *rest)
{
    Path joined;
    int needed = snprintf(joined.text, sizeof joined.text, "%.*s%s", length, start, rest);
    if (needed >= (int)sizeof joined.text) {
        errno = ENAMETOOLONG;
        return false;
    }
    *path = joined;
    return true;
}

/* realpath() would refuse a link to a file that has yet to be written. */
static bool follow_links(Path *target, const char *path)
{
    if (!path_join(target, "", 0, path))
        return false;
    for (int32_t i = 0; i < LINKS_MAX; i++) {
        Path link = {0};
        if (readlink(target->text, link.text, sizeof link.text - 1) < 0)
            return true;
        int kept = link.text[0] == '/' ? 0 : folder_length(target->text);
        if (!path_join(target, target->text, kept, link.text))
            return false;
    }
    errno = ELOOP;
    return false;
}

static mode_t default_mode(void)
{
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

static bool name_folder(Path *folder, const Path *file)
{
    return path_join(folder, file->text, folder_length(file->text), ".");
}

/* A hidden name beside the target, short enough for any file system, to be filled in by mkstemp. */
static bool name_temporary(Path *temporary, const Path *target)
{
    int folder = folder_length(target->text);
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
        close_after(listing, fsync(listing) == 0);
}

/* A file system that has no modes refuses fchmod(), which is no reason to lose the contents. */
static bool replace(const char *path, mode_t mode, const void *bytes, size_t count)
{
    Path target, temporary;
    if (!follow_links(&target, path) || !name_temporary(&temporary, &target))
        return false;
    int file = mkstemp(temporary.text);
    if (file < 0)
        return false;
    fchmod(file, mode);
    if (close_after(file, write_all(file, bytes, count) && fsync(file) == 0) &&
        rename(temporary.text, target.text) == 0) {
        sync_folder(&target);
        return true;
    }
    int cause = errno;
    unlink(temporary.text);
    errno = cause;
    return false;
}

static bool write_any(const char *path, const void *bytes, size_t count)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return errno == ENOENT && replace(path, default_mode(), bytes, count);
    if (S_ISREG(status.st_mode))
        return access(path, W_OK) == 0 &&
               replace(path, status.st_mode & PERMISSION_BITS, bytes, count);
    int file = open(path, O_WRONLY | O_CLOEXEC);
    return file >= 0 && close_after(file, write_all(file, bytes, count));
}

bool file_write(const char *path, const void *bytes, size_t count, Error *error)
{
    return write_any(path, bytes, count) ||
           FAIL(error, "cannot write %s: %s", path, strerror(errno));
}

bool file_move_aside(const Path *path, Error *error)
{
    char kept[sizeof path->text + 32];
    int32_t number = 0;
    do
        snprintf(kept, sizeof kept, "%s.kept-%d", path->text, ++number);
    while (access(kept, F_OK) == 0);
    return rename(path->text, kept) == 0 ||
           FAIL(error, "cannot move %s aside: %s", path->text, strerror(errno));
}

void file_sweep(const char *path)
{
    Path target, temporary, folder;
    if (!follow_links(&target, path) || !name_temporary(&temporary, &target) ||
        !name_folder(&folder, &target))
        return;
    DIR *listing = opendir(folder.text);
    if (!listing)
        return;
    const char *name = temporary.text + folder_length(temporary.text);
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

/* The XDG specification says to ignore a variable that is empty or relative. */
static bool xdg_path(Path *path, const char *variable, const char *in_home, const char *name,
                     Error *error)
{
    const char *base = getenv(variable);
    if (base && base[0] == '/')
        in_home = "";
    else
        base = getenv("HOME");
    if (!base || !base[0])
        return FAIL(error, "neither %s nor HOME is set", variable);
    int needed = snprintf(path->text, sizeof path->text, "%s%s/skerry/%s", base, in_home, name);
    return needed < (int)sizeof path->text ||
           FAIL(error, "%s is too long", *in_home ? "HOME" : variable);
}

bool file_state_path(Path *path, const char *name, Error *error)
{
    return xdg_path(path, "XDG_STATE_HOME", "/.local/state", name, error);
}

bool file_config_path(Path *path, const char *name, Error *error)
{
    return xdg_path(path, "XDG_CONFIG_HOME", "/.config", name, error);
}
