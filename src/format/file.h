/* Whole files, read within a limit and written so that a failure leaves the old one as it was. */
#ifndef SKERRY_FORMAT_FILE_H
#define SKERRY_FORMAT_FILE_H

#include "format/path.h"

enum { KILOBYTE = 1024, MEGABYTE = 1024 * KILOBYTE };

/* Some editors start a UTF-8 file with a byte order mark. This is 0 if the bytes have none. */
size_t byte_order_mark_length(const char *bytes, size_t count);

/* Whether the path is "-". */
bool file_is_standard_input(const char *path);
/* How a message should call the file: "-" is "standard input". */
const char *file_label(const char *path);

/* False only when the file is surely absent, so that reading it reports any other trouble. */
bool file_exists(const char *path);

/* In nanoseconds, or 0 if there is no such file. */
int64_t file_written_at(const char *path);

/* Tells whether a file still holds what it did. It is 0 only for a file that is absent. */
typedef uint64_t Fingerprint;
Fingerprint fingerprint_of(const Text *contents);
Fingerprint file_fingerprint(const char *path);

/*
 * Reads a file, or standard input for "-". On success `contents` is a new Text that ends in a NUL,
 * even when empty. A file of more than `limit` bytes is refused before memory is taken for it.
 */
bool file_read(const char *path, size_t limit, Text *contents, Error *error);

/*
 * Replaces a file in one step, by way of a synced temporary beside it. A symbolic link is followed
 * and the mode is kept; a read-only file is refused, and a device or a pipe is simply written to.
 * Where replacing would cost a file its owner, group or hard links, it is written over instead,
 * with the new contents safe beside it meanwhile in a file that ends in .kept-N.
 */
bool file_write(const char *path, const void *bytes, size_t count, Error *error);

/* For a symbolic link it removes the target, so that the next write still follows the link. */
bool file_remove(const char *path, Error *error);

/* Removes the temporary files of writers of `path` that were killed. Call it with the lock held. */
void file_sweep(const char *path);

/* Makes the folder that will hold `path`, and those above it, for this user alone. */
bool file_make_folders(const char *path, Error *error);

/*
 * Renames a file to end in .kept-N, and sets `kept` to that name if it is given. This is for a file
 * that cannot be read, since it may yet be repaired, or read by a newer release.
 */
bool file_rename_kept(const Path *path, Path *kept, Error *error);

#endif
