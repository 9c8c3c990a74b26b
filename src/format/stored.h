/* What saves, replays and scores share: a JSON object that says what it is, and in which format. */
#ifndef SKERRY_FORMAT_STORED_H
#define SKERRY_FORMAT_STORED_H

#include "base/fields.h"
#include "format/file.h"
#include "format/json.h"

/* Adding a key leaves the format as it is. Raise it only if older releases would misread a file. */
enum { STORED_FORMAT = 3, STORED_BYTES_MAX = 8 * MEGABYTE };

/* `kind` is "save", "replay" or "scores". */
json_t *stored_new(const char *kind);

/* Makes the file's folders, and frees `root`. It never writes what would be too large to read. */
bool stored_write(const char *path, json_t *root, Error *error);

/* Fails for a newer format, and for a file that is not of `kind` or else `other_kind`, if given. */
bool stored_open(Document *document, const char *path, const char *kind, const char *other_kind,
                 Error *error);

/* Adds a record's fields to an object, which it returns. A number that is zero is left out. */
json_t *fields_encode(json_t *object, const Fields *fields, const void *record);
/* A missing field is zero, or NONE where it names something and may be that. */
void fields_decode(Node object, const Fields *fields, void *record);

/* Copies a string, spelling out control codes. One that does not fit is a fault. */
void text_decode(Node node, char *out, size_t size);

#endif
