#include "editor/edited_file.h"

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

EditedFile edited_file_open(const char *path, const Map *map, Origin origin)
{
    EditedFile file = {.opened = map_clone(map), .in_file = origin != ORIGIN_OPTIONS};
    struct stat status;
    bool exists = stat(path, &status) == 0;
    /* A pipe cannot be read again or saved to, so it is treated as standard input. */
    if (exists && !S_ISREG(status.st_mode))
        path = "-";
    snprintf(file.path.text, sizeof file.path.text, "%s", path);
    if (origin == ORIGIN_FIRST_OF || file_is_standard_input(path))
        return file;
    if (!exists) {
        file.replaceable = strcasecmp(extension_of(path), ".png") != 0;
    } else if (file_read(path, TEXT_BYTES_MAX, &file.bytes, NULL)) {
        file.base = fingerprint_of(&file.bytes);
        file.replaceable =
            access(path, W_OK) == 0 && !map_png_sniff(file.bytes.bytes, file.bytes.length);
    }
    return file;
}

void edited_file_free(EditedFile *file)
{
    text_free(&file->bytes);
    map_free(&file->opened);
    draft_close(&file->draft);
}

bool edited_file_is_saved(const EditedFile *file, const Map *map)
{
    return file->in_file && map_equal(&file->opened, map);
}

bool edited_file_has_changed(const EditedFile *file)
{
    return file->replaceable && file_exists(file->path.text) &&
           file_fingerprint(file->path.text) != file->base;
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
static bool compose(const EditedFile *file, const Map *map, Text *bytes)
{
    if (file->bytes.length > 0 && map_text_update(&file->bytes, map, bytes))
        return true;
    text_truncate(bytes, 0);
    map_text_write(map, bytes);
    return file->bytes.length == 0;
}

bool edited_file_save(EditedFile *file, const Map *map, Error *error)
{
    Text bytes = {0};
    bool in_place =
        compose(file, map, &bytes) && file->replaceable && !edited_file_has_changed(file);
    Path path = in_place ? file->path : free_name_near(file->path.text);
    if (!file_write(path.text, bytes.bytes, bytes.length, error)) {
        text_free(&bytes);
        return false;
    }
    draft_drop(&file->draft);
    edited_file_free(file);
    *file = (EditedFile){.path = path,
                         .bytes = bytes,
                         .base = fingerprint_of(&bytes),
                         .replaceable = true,
                         .opened = map_clone(map),
                         .in_file = true,
                         .saved = true};
    return true;
}

bool edited_file_keep_draft(EditedFile *file, const Map *map, Error *error)
{
    if (!edited_file_is_saved(file, map))
        return draft_keep(&file->draft, file->path.text, map, file->base, error);
    draft_drop(&file->draft);
    return true;
}
