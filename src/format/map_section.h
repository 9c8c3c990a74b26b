/* The lines of a file that belong to one map, and which of them are its header and its rows. */
#ifndef SKERRY_FORMAT_MAP_SECTION_H
#define SKERRY_FORMAT_MAP_SECTION_H

#include "base/list.h"
#include "format/lines.h"
#include "map/map.h"

#define MAP_TEXT_MAGIC "skerry map "
/* The header key of a picture that has more than the map in it, and so cannot be loaded. */
#define MAP_TEXT_VIEW "view"
enum { MAP_TEXT_VERSION = 1, MAP_TEXT_LINES_MAX = 1 << 16, MAP_TEXT_MEGABYTES_MAX = 64 };

typedef enum {
    LINE_TEXT, /* notes and blank lines, which the game ignores */
    LINE_FIELD,
    LINE_ROW, /* a blank one is sea */
} LineRole;

typedef struct {
    size_t start; /* in the section's text */
    LineRole role;
} SectionLine;

typedef struct {
    const char *name; /* of the file */
    int64_t number;   /* of its first line in the file */
    bool has_magic;   /* its first line is the `skerry map` line */
    Text text;        /* each line ends in a NUL, and has no trailing space */
    LIST_OF(SectionLine) lines;
    size_t fence; /* the length of a line of tildes just above it, or 0 */

    Map header;    /* fields only */
    Point size;    /* from the header, or 0x0 */
    size_t margin; /* the bytes before each row's first tile */
    int32_t top;   /* the line at which the rows start, or would */
} Section;

/* Reads up to the next `skerry map` line or the end. Free it even if this fails. */
bool section_read(Section *section, Lines *lines, Error *error);
void section_free(Section *section);

static inline const char *section_line(const Section *section, int32_t index)
{
    return section->text.bytes + section->lines.items[index].start;
}

/* Sets the error to "name:line:column: cause", and is false. */
bool section_fail(const Section *section, int32_t index, size_t offset, const Error *cause,
                  Error *error);

#endif
