#include "format/map_file.h"

#include <errno.h>
#include <string.h>

#include "format/file.h"
#include "format/png.h"

/* Chosen by PNG's authors so that no text starts with it. */
enum { PNG_FIRST_BYTE = 0x89 };

bool map_file_open(MapFile *file, const char *path, Error *error)
{
    FILE *stream = file_is_standard_input(path) ? stdin : fopen(path, "rb");
    if (!stream)
        return FAIL(error, "%s: %s", path, strerror(errno));
    *file = (MapFile){.lines = {.file = stream, .name = file_label(path)}};
    file->is_png = ungetc(getc(stream), stream) == PNG_FIRST_BYTE;
    return true;
}

static bool read_rest(FILE *stream, Text *bytes, Error *error)
{
    while (!feof(stream)) {
        size_t start = bytes->length;
        text_truncate(bytes, start + fread(text_extend(bytes, BUFSIZ), 1, BUFSIZ, stream));
        if (ferror(stream))
            return FAIL(error, "%s", strerror(errno));
        if (bytes->length > (size_t)PNG_MEGABYTES_MAX * MEGABYTE)
            return FAIL(error, "a PNG is at most %d MB", PNG_MEGABYTES_MAX);
    }
    return true;
}

static bool read_png(const Lines *lines, Map *map, Error *error)
{
    Text bytes = {0};
    Error cause;
    bool read = read_rest(lines->file, &bytes, &cause) &&
                map_png_read(bytes.bytes, bytes.length, map, &cause);
    text_free(&bytes);
    return read || FAIL(error, "%s: %s", lines->name, cause.text);
}

bool map_file_read(MapFile *file, Map *map, Error *error)
{
    bool read =
        file->is_png ? read_png(&file->lines, map, error) : map_text_read(map, &file->lines, error);
    file->ended = file->is_png || file->lines.ended;
    return read;
}

void map_file_close(MapFile *file)
{
    if (file->lines.file != stdin)
        fclose(file->lines.file);
    lines_free(&file->lines);
}
