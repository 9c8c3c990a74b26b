#include "tui/editor/sheet.h"

#include <inttypes.h>
#include <libgen.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/mem.h"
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
    /* A pipe cannot be read again or saved to, so it is as good as standard input. */
    if (exists && !S_ISREG(status.st_mode))
        path = "-";
    snprintf(sheet.path.text, sizeof sheet.path.text, "%s", path);
    if (origin == ORIGIN_FIRST_OF || strcmp(path, "-") == 0)
        return sheet;
    if (exists)
        sheet.replaceable = access(path, W_OK) == 0 &&
                            file_read(path, TEXT_BYTES_MAX, &sheet.bytes, NULL) &&
                            !map_png_sniff(sheet.bytes.bytes, sheet.bytes.length);
    else
        sheet.replaceable = strcasecmp(extension_of(path), ".png") != 0;
    return sheet;
}

void sheet_free(Sheet *sheet)
{
    text_free(&sheet->bytes);
    map_free(&sheet->opened);
}

bool sheet_is_saved(const Sheet *sheet, const Map *map)
{
    return sheet->in_file && map_equal(&sheet->opened, map);
}

static bool may_replace(const Sheet *sheet)
{
    if (!sheet->replaceable || !file_exists(sheet->path.text))
        return sheet->replaceable;
    Text now = {0};
    bool same = file_read(sheet->path.text, TEXT_BYTES_MAX, &now, NULL) &&
                now.length == sheet->bytes.length &&
                memcmp(now.bytes, text_string(&sheet->bytes), now.length) == 0;
    text_free(&now);
    return same;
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

/* What stands above the map's first line is its author's notes. */
static void copy_notes(const Text *old, Text *out)
{
    const char *start = text_string(old), *map = strstr(start, "\n" MAP_TEXT_MAGIC);
    if (map)
        text_addf(out, "%.*s\n", (int)(map - start), start);
}

bool sheet_save(Sheet *sheet, const Map *map, Error *error)
{
    Path path = may_replace(sheet) ? sheet->path : free_name_near(sheet->path.text);
    Text bytes = {0};
    if (sheet->replaceable)
        copy_notes(&sheet->bytes, &bytes);
    map_text_write(map, &bytes);
    if (!file_write(path.text, bytes.bytes, bytes.length, error)) {
        text_free(&bytes);
        return false;
    }
    sheet_drop_draft(sheet);
    sheet_free(sheet);
    *sheet = (Sheet){
        path, bytes, .replaceable = true, .opened = map_clone(map), .in_file = true, .saved = true};
    return true;
}

/* A draft is named for its file's whole path, however that was spelled. */
static bool find_draft(const Sheet *sheet, Path *draft, Error *error)
{
    Path folder = sheet->path, file = sheet->path;
    const char *name = basename(file.text);
    char *whole = realpath(dirname(folder.text), NULL);
    uint64_t hash = hash_text(hash_text(HASH_START, whole ? whole : sheet->path.text), name);
    free(whole);
    char label[128];
    snprintf(label, sizeof label, "drafts/%.64s-%016" PRIx64 ".txt", name, hash);
    return file_state_path(draft, label, error);
}

void sheet_drop_draft(Sheet *sheet)
{
    Path draft;
    if (sheet->drafted && find_draft(sheet, &draft, NULL))
        remove(draft.text);
    sheet->drafted = false;
}

bool sheet_keep_draft(Sheet *sheet, const Map *map, Error *error)
{
    if (sheet_is_saved(sheet, map)) {
        sheet_drop_draft(sheet);
        return true;
    }
    Path draft;
    Text bytes = {0};
    map_text_write(map, &bytes);
    bool kept = find_draft(sheet, &draft, error) && file_make_folders(draft.text, error) &&
                file_write(draft.text, bytes.bytes, bytes.length, error);
    text_free(&bytes);
    sheet->drafted |= kept;
    return kept;
}

bool sheet_read_draft(Sheet *sheet, Map *map, Error *error)
{
    *error = (Error){""};
    Path draft;
    Text bytes = {0};
    if (!find_draft(sheet, &draft, NULL) || !file_exists(draft.text) ||
        !file_read(draft.text, TEXT_BYTES_MAX, &bytes, error))
        return false;
    sheet->drafted = map_text_parse(map, bytes.bytes, error);
    text_free(&bytes);
    if (!sheet->drafted)
        file_move_aside(&draft, NULL);
    return sheet->drafted || FAIL(error, "%s: %s", draft.text, error->text);
}
