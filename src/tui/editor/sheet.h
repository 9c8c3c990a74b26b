/*
 * The file that is being edited, and the draft in the state folder that holds unsaved work. Saving
 * replaces only the one text map that was read; in any other case it takes a new name nearby.
 */
#ifndef SKERRY_TUI_EDITOR_SHEET_H
#define SKERRY_TUI_EDITOR_SHEET_H

#include "format/file.h"
#include "map/map.h"

/* Where the map that is opened came from. */
typedef enum {
    ORIGIN_FILE,
    ORIGIN_OPTIONS,  /* the generator, or the file as options changed it: it is not yet saved */
    ORIGIN_FIRST_OF, /* a file that holds more maps */
} Origin;

typedef struct {
    Path path;
    Text bytes;       /* of the file, as it was last read or written */
    bool replaceable; /* while it still holds those */
    Map opened;       /* the map at that time */
    bool in_file;     /* whether the file holds that map */
    bool saved;       /* since it was opened */
    bool drafted;     /* a draft has been read or written */
} Sheet;

Sheet sheet_open(const char *path, const Map *map, Origin origin);
void sheet_free(Sheet *sheet);

bool sheet_is_saved(const Sheet *sheet, const Map *map);

/* On success, `path` is where it went, and the draft is gone. */
bool sheet_save(Sheet *sheet, const Map *map, Error *error);

/* Writes the draft or, for a map that is saved, removes it. */
bool sheet_keep_draft(Sheet *sheet, const Map *map, Error *error);
void sheet_drop_draft(Sheet *sheet);

/* False if there is no draft, and then with an error only if one is there but cannot be read. */
bool sheet_read_draft(Sheet *sheet, Map *map, Error *error);

#endif
