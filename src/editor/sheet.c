#include "editor/sheet.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "format/map_text.h"
#include "format/png.h"

/* Several times the text of the largest map that can be edited. */
enum { TEXT_BYTES_MAX = 4 * MEGABYTE };

/* From its last dot on, or the empty string at its end. */
static const char *extension_of(const char *path)
{
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    const char *dot = strrchr(name, '.');
    return dot && dot != name ? dot : name + strlen(name);
}

Sheet sheet_open(const char *path, const Map *map, Origin origin)
{
    Sheet sheet = {.opened = map_clone(map), .in_file = origin != ORIGIN_OPTIONS};
    struct stat status;
    bool exists = stat(path, &status) == 0;
    /* A pipe cannot be read again or saved to, so it is treated as standard input. */
    if (exists && !S_ISREG(status.st_mode))
        path = "-";
    snprintf(sheet.path.text, sizeof sheet.path.text, "%s", path);
    if (origin == ORIGIN_FIRST_OF || file_is_standard_input(path))
        return sheet;
    if (!exists) {
        sheet.replaceable = strcasecmp(extension_of(path), ".png") != 0;
    } else if (file_read(path, TEXT_BYTES_MAX, &sheet.bytes, NULL)) {
        sheet.base = fingerprint_of(&sheet.bytes);
        sheet.replaceable =
            access(path, W_OK) == 0 && !map_png_sniff(sheet.bytes.bytes, sheet.bytes.length);
    }
    return sheet;
}

void sheet_free(Sheet *sheet)
{
    text_free(&sheet->bytes);
    map_free(&sheet->opened);
    draft_close(&sheet->draft);
}

bool sheet_is_saved(const Sheet *sheet, const Map *map)
{
    return sheet->in_file && map_equal(&sheet->opened, map);
}

bool sheet_has_changed(const Sheet *sheet)
{
    return sheet->replaceable && file_exists(sheet->path.text) &&
           file_fingerprint(sheet->path.text) != sheet->base;
}

/* level.txt for level.png, or else level-2.txt, and so on. */
static Path free_name_near(const char *path)
{
    enum { TRIES_MAX = 10000 };
    if (strcmp(path, "-") == 0)
        path = "map";
    int stem = (int)(extension_of(path) - path);
    Path name;
    snprintf(name.text, sizeof name.text, "%.*s.txt", stem, path);
    for (int32_t number = 2; number < TRIES_MAX && file_exists(name.text); number++)
        snprintf(name.text, sizeof name.text, "%.*s-%d.txt", stem, path, number);
    return name;
}

/* Makes the file's new contents. False if they lack notes that the old contents had. */
static bool compose(const Sheet *sheet, const Map *map, Text *bytes)
{
    if (sheet->bytes.length > 0 && map_text_update(&sheet->bytes, map, bytes))
        return true;
    text_truncate(bytes, 0);
    map_text_write(map, bytes);
    return sheet->bytes.length == 0;
}

bool sheet_save(Sheet *sheet, const Map *map, Error *error)
{
    Text bytes = {0};
    bool in_place = compose(sheet, map, &bytes) && sheet->replaceable && !sheet_has_changed(sheet);
    Path path = in_place ? sheet->path : free_name_near(sheet->path.text);
    if (!file_write(path.text, bytes.bytes, bytes.length, error)) {
        text_free(&bytes);
        return false;
    }
    draft_drop(&sheet->draft);
    sheet_free(sheet);
    *sheet = (Sheet){.path = path,
                     .bytes = bytes,
                     .base = fingerprint_of(&bytes),
                     .replaceable = true,
                     .opened = map_clone(map),
                     .in_file = true,
                     .saved = true};
    return true;
}

bool sheet_keep_draft(Sheet *sheet, const Map *map, Error *error)
{
    if (!sheet_is_saved(sheet, map))
        return draft_keep(&sheet->draft, sheet->path.text, map, sheet->base, error);
    draft_drop(&sheet->draft);
    return true;
}
