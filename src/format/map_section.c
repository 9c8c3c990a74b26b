#include "format/map_section.h"

#include <string.h>
#include <strings.h>

#include "format/file.h"
#include "format/map_line.h"

#define BLANKS " \t"
static const char no_break_space[] = "\xc2\xa0";

bool section_fail(const Section *section, int32_t index, size_t offset, const Error *cause,
                  Error *error)
{
    Lines place = {.name = section->name, .number = section->number + index};
    return lines_fail(&place, offset, error, "%s", cause->text);
}

void section_free(Section *section)
{
    text_free(&section->text);
    free(section->lines.items);
    map_free(&section->header);
}

/* Web pages and mail turn runs of spaces into no-break ones. */
static void replace_no_break_spaces(Text *line)
{
    char *to = strstr(line->bytes, no_break_space);
    if (!to)
        return;
    for (const char *from = to; *from; to++) {
        bool no_break = from[0] == no_break_space[0] && from[1] == no_break_space[1];
        *to = no_break ? ' ' : *from;
        from += no_break ? 2 : 1;
    }
    text_truncate(line, (size_t)(to - line->bytes));
}

static void trim_end(Text *line)
{
    while (line->length > 0 && strchr(BLANKS, line->bytes[line->length - 1]))
        text_truncate(line, line->length - 1);
}

/* Where the format number is, if the line starts a map; otherwise 0. */
static size_t find_version(const char *line)
{
    const char *at = line + strspn(line, MAP_LINE_MARGIN);
    if (strncasecmp(at, MAP_TEXT_MAGIC, strlen(MAP_TEXT_MAGIC)) != 0)
        return 0;
    at += strlen(MAP_TEXT_MAGIC);
    at += strspn(at, BLANKS);
    return *at >= '0' && *at <= '9' ? (size_t)(at - line) : 0;
}

static void add_line(Section *section, const Text *line)
{
    LIST_ADD(section->lines, ((SectionLine){section->text.length, LINE_TEXT}));
    text_add_bytes(&section->text, line->bytes, line->length + 1);
}

static bool read_to_next_map(Section *section, Lines *lines, Error *error)
{
    while (lines_next(lines, error)) {
        if (lines->ended)
            return true;
        replace_no_break_spaces(&lines->line);
        trim_end(&lines->line);
        if (find_version(lines->line.bytes))
            return true;
        if (section->lines.count - section->has_magic == MAP_TEXT_LINES_MAX ||
            section->text.length > (size_t)MAP_TEXT_MEGABYTES_MAX * MEGABYTE)
            return lines_fail(lines, 0, error, "a map and its notes are at most %d lines and %d MB",
                              MAP_TEXT_LINES_MAX, MAP_TEXT_MEGABYTES_MAX);
        add_line(section, &lines->line);
    }
    return false;
}

static size_t last_fence(const Section *section)
{
    const char *line = section->lines.count ? section_line(section, section->lines.count - 1) : "";
    line += strspn(line, MAP_LINE_MARGIN);
    return line[strspn(line, "~")] ? 0 : strlen(line);
}

/* Drops what stood above the `skerry map` line, which is the line that was read last. */
static bool start_at_magic(Section *section, const Lines *lines, Error *error)
{
    section->fence = last_fence(section);
    section->lines.count = 0;
    text_truncate(&section->text, 0);
    section->number = lines->number;
    section->has_magic = true;
    add_line(section, &lines->line);
    size_t offset = find_version(lines->line.bytes);
    const char *text = lines->line.bytes + offset;
    int32_t version;
    return text_to_int(text, MAP_TEXT_VERSION, MAP_TEXT_VERSION, &version) ||
           lines_fail(lines, offset, error,
                      "map format %.20s is newer than this release, or unknown; it reads format %d",
                      text, MAP_TEXT_VERSION);
}

bool section_read(Section *section, Lines *lines, Error *error)
{
    *section = (Section){.name = lines->name, .number = 1};
    if (lines->number == 0 && !read_to_next_map(section, lines, error))
        return false;
    return lines->ended ||
           (start_at_magic(section, lines, error) && read_to_next_map(section, lines, error));
}
