/*
 * The file that is being edited. Saving in place changes only the one text map that was read, and
 * keeps the notes round it. Where that cannot be done, the map is saved under a new name nearby.
 */
#ifndef SKERRY_EDITOR_EDITED_FILE_H
#define SKERRY_EDITOR_EDITED_FILE_H

#include "editor/draft.h"

/* Where the map that is opened came from. */
typedef enum {
    ORIGIN_FILE,
    ORIGIN_OPTIONS,  /* generated, or a file changed by options, and so not yet saved */
    ORIGIN_FIRST_OF, /* a file that holds more maps */
} Origin;

typedef struct {
    Path path;
    Text bytes;       /* of the file, as it was last read or written */
    Fingerprint base; /* of the file that the work was begun on */
    bool replaceable; /* it may be saved over, if it still matches `base` */
    Map opened;       /* the map in those bytes */
    bool in_file;     /* whether the file holds that map */
    bool saved;       /* since it was opened */
    Draft draft;
} EditedFile;

EditedFile edited_file_open(const char *path, const Map *map, Origin origin);
void edited_file_free(EditedFile *file);

bool edited_file_is_saved(const EditedFile *file, const Map *map);

/* On success, `path` is where it went, and the draft is gone. */
bool edited_file_save(EditedFile *file, const Map *map, Error *error);

/* Writes the draft or, for a map that is saved, removes it. */
bool edited_file_keep_draft(EditedFile *file, const Map *map, Error *error);

/* Whether the file has changed since the work was begun. */
bool edited_file_has_changed(const EditedFile *file);

#endif
