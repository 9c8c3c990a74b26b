/* Reads map text, as it was dumped and as people type and save it. */
#include "format/map_text.h"

#include <string.h>

#include "format/map_line.h"
#include "format/map_roles.h"

#define WHAT_IS_READ "--map and --edit take map text or a PNG"

enum { FENCE_LEAST = 4 };

static bool is_row(const Section *section, int32_t index)
{
    return section->lines.items[index].role == LINE_ROW;
}

/* Sets `extent` to hold both the header's size and every row. */
static bool measure(const Section *section, Point *extent, Error *error)
{
    *extent = section->size;
    for (int32_t index = 0, height = 0; index < section->lines.count; index++) {
        if (!is_row(section, index))
            continue;
        int32_t width = ((int32_t)strlen(section_content(section, index)) + 1) / 2;
        *extent = (Point){int_max(extent->x, width), int_max(extent->y, ++height)};
        if (width > MAP_SIDE_MAX || height > MAP_SIDE_MAX) {
            Error cause;
            error_set(&cause, "a map is at most %dx%d tiles", MAP_SIDE_MAX, MAP_SIDE_MAX);
            size_t offset = section->margin + (width > MAP_SIDE_MAX ? 2 * MAP_SIDE_MAX : 0);
            return section_fail(section, index, offset, &cause, error);
        }
    }
    return extent->y > 0 ||
           section_fail(section, section->lines.count, 0,
                        &(Error){"no map here: there is neither a row nor a size"}, error);
}

static bool fail_at_row(const Section *section, int32_t index, const char *cause, Error *error)
{
    Error words;
    error_set(&words, "%s", cause);
    return section_fail(section, index, section->margin, &words, error);
}

static bool is_fence(const char *row, const char *last, size_t widest)
{
    size_t length = strlen(row);
    return strchr("~.=+", *row) && length >= FENCE_LEAST && length < widest &&
           strspn(row, (char[]){*row, '\0'}) == length && strcmp(row, last) == 0;
}

/* Refuses pictures that are valid, but almost surely not what their author meant. */
static bool check_likely_mistakes(const Section *section, Error *error)
{
    int32_t first = 0, last = 0, drawn = 0, quoted = 0, height = 0;
    size_t widest = 0;
    for (int32_t index = 0; index < section->lines.count; index++) {
        const char *row = section_content(section, index);
        height += is_row(section, index);
        if (!is_row(section, index) || !*row)
            continue;
        if (map_row_is_shifted(row))
            return fail_at_row(
                section, index,
                "this row's tiles start in the wrong columns; has it shifted by one?", error);
        first = drawn++ == 0 ? index : first;
        last = index;
        quoted += strncmp(row, "> ", 2) == 0 || strcmp(row, ">") == 0;
        widest = strlen(row) > widest ? strlen(row) : widest;
    }
    if (drawn > 1 && quoted == drawn)
        return fail_at_row(section, first,
                           "the rows are quoted, and the `key: value` line above them is not",
                           error);
    if (drawn > 2 && height != section->size.y &&
        is_fence(section_content(section, first), section_content(section, last), widest))
        return fail_at_row(section, first,
                           "is this a row or a fence? Fence with ```, or give the map a size",
                           error);
    return true;
}

static bool make_map(const Section *section, Map *map, Error *error)
{
    Point extent;
    if (!measure(section, &extent, error))
        return false;
    *map = map_new(extent.x, extent.y);
    for (int32_t index = 0, y = 0; index < section->lines.count; index++)
        if (is_row(section, index))
            map_row_place(section_content(section, index), map, y++);
    for (int32_t i = 0; i < section->header.field_count; i++)
        if (strcmp(section->header.fields[i].key, "size") != 0)
            map_set_field(map, section->header.fields[i].key, section->header.fields[i].value);
    return true;
}

/* XML and JSON have lines of punctuation that could pass for a small map. */
static bool is_markup(const Section *section)
{
    const char *line =
        section->has_magic || section->lines.count == 0 ? "" : section_line(section, 0);
    return *line == '{' || strncmp(line, "<?", 2) == 0 || strncmp(line, "<svg", 4) == 0;
}

/* Whether the lines so far look like a map. If not, an error says what kinds of file are read. */
static bool shows_a_map(const Section *section)
{
    for (int32_t index = 0; !section->has_magic && index < section->lines.count; index++) {
        const char *line = section_line(section, index);
        if (map_line_looks_like_row(line) && map_row_check(line, &(size_t){0}, NULL))
            return true;
    }
    return section->has_magic;
}

static bool fail_as_not_a_map(const Lines *lines, Error *error)
{
    return FAIL(error, "%s: this is not a map; " WHAT_IS_READ, lines->name);
}

static bool read_map(Section *section, Map *map, Lines *lines, Error *error)
{
    if (!section_read(section, lines, error))
        return lines->binary && !shows_a_map(section) && fail_as_not_a_map(lines, error);
    if (is_markup(section))
        return fail_as_not_a_map(lines, error);
    if (section_assign_roles(section, error) && check_likely_mistakes(section, error) &&
        make_map(section, map, error))
        return true;
    return error && !shows_a_map(section) && FAIL(error, "%s (" WHAT_IS_READ ")", error->text);
}

bool map_text_read(Map *map, Lines *lines, Error *error)
{
    Section section;
    bool read = read_map(&section, map, lines, error);
    section_free(&section);
    return read;
}

bool map_text_parse(Map *map, const char *text, Error *error)
{
    Lines lines;
    Section section = {0};
    bool read = lines_open_bytes(&lines, "map", text, strlen(text), error) &&
                section_read(&section, &lines, error) && section_assign_roles(&section, error) &&
                make_map(&section, map, error);
    section_free(&section);
    lines_close(&lines);
    return read;
}
