#include "format/map_roles.h"

#include <inttypes.h>
#include <string.h>

#include "format/map_line.h"

/* Below a note, an invalid row with fewer tile characters than this is part of the note. */
enum { STRAY_ROW_LEAST = 6 };

static size_t indent_of(const char *line)
{
    return strspn(line, MAP_LINE_MARGIN);
}

/* A `>` with no space after it is not a mail quotation, but the first half of a cache (`><`). */
static size_t margin_within(const char *line, size_t indent)
{
    while (indent > 0 && line[indent - 1] == '>')
        indent--;
    return indent;
}

const char *section_content(const Section *section, int32_t index)
{
    const char *line = section_line(section, index);
    size_t indent = section->margin > 0 ? indent_of(line) : 0;
    return line + (indent < section->margin ? indent : section->margin);
}

static bool is_blank(const Section *section, int32_t index)
{
    return index >= section->lines.count || !*section_content(section, index);
}

static bool is_valid_row(const Section *section, int32_t index)
{
    return map_row_check(section_content(section, index), &(size_t){0}, NULL);
}

static bool is_field(const Section *section, int32_t index)
{
    MapField field;
    return map_line_field(section_line(section, index), field.key, sizeof field.key);
}

static bool is_rule(const Section *section, int32_t index)
{
    const char *text = section_content(section, index);
    return map_line_is_rule(text) ||
           (section->fence > 2 && strspn(text, "~") == section->fence && !text[section->fence]);
}

static bool is_legend(const Section *section, int32_t index)
{
    return strncmp(section_content(section, index), "Legend  ", strlen("Legend  ")) == 0;
}

/* The lines above this one must have their roles already. */
static bool is_underline(const Section *section, int32_t index)
{
    return index > section->has_magic && section->lines.items[index - 1].role == LINE_TEXT &&
           !is_blank(section, index - 1) && !is_rule(section, index - 1) &&
           *section_content(section, index - 1) != '`' &&
           indent_of(section_line(section, index)) == indent_of(section_line(section, index - 1)) &&
           map_line_is_underline(section_content(section, index),
                                 section_content(section, index - 1));
}

/* Within the header's size, any valid row counts as one, so that every map that we write loads. */
static bool is_row(const Section *section, int32_t index, bool within_size)
{
    if (is_underline(section, index))
        return false;
    bool drawn = !is_field(section, index) && !is_rule(section, index) &&
                 map_line_looks_like_row(section_content(section, index));
    return drawn || (within_size && is_valid_row(section, index));
}

static bool parse_size(const char *text, Point *size)
{
    char width[12], height[12], extra;
    return sscanf(text, "%11[0-9] %*1[xX*] %11[0-9] %c", width, height, &extra) == 2 &&
           text_to_int(width, 1, MAP_SIDE_MAX, &size->x) &&
           text_to_int(height, 1, MAP_SIDE_MAX, &size->y);
}

static bool is_other_view(const char *name)
{
    return strcmp(name, "flow") == 0 || strcmp(name, "routes") == 0 || strcmp(name, "iso") == 0;
}

/*
 * A value in another encoding is refused, since which one cannot be told. A value with terminal
 * escapes is not text in any encoding, so it is kept, with its bytes spelled as \xNN.
 */
static bool read_value(const char *value, MapField *field, Error *error)
{
    if (!utf8_is_valid(value) && !strchr(value, '\033'))
        return FAIL(error, "this is not UTF-8; save the file as UTF-8");
    return (text_escape(field->value, sizeof field->value, value) &&
            utf8_count(field->value) <= SEED_MAX) ||
           FAIL(error, "a header value is at most %d characters", SEED_MAX);
}

/* Fields that affect play are checked. Any other is kept as it is. */
static bool add_field(Section *section, const char *key, const char *value, Error *error)
{
    MapField field;
    int32_t cost;
    bool size = strcmp(key, "size") == 0, ground_cost = strcmp(key, "ground-cost") == 0;
    bool affects_play = size || ground_cost || strcmp(key, "seed") == 0;
    const char *earlier = map_field(&section->header, key);
    if (!read_value(value, &field, error))
        return false;
    if (strcmp(key, MAP_TEXT_VIEW) == 0 && is_other_view(value))
        return FAIL(error, "this is a picture of --view %s; dump the map without --view", value);
    if (affects_play && earlier && strcmp(earlier, field.value) != 0)
        return FAIL(error, "%s is given twice, as '%s' and '%s'", key, earlier, value);
    if (size && !parse_size(field.value, &section->size))
        return FAIL(error, "size '%s' is not WIDTHxHEIGHT from 1x1 to %dx%d", value, MAP_SIDE_MAX,
                    MAP_SIDE_MAX);
    if (ground_cost && !text_to_int(field.value, 1, GROUND_COST_MAX, &cost))
        return FAIL(error, "ground-cost '%s' is not a whole number from 1 to %d", value,
                    GROUND_COST_MAX);
    if (!earlier && !size && section->header.field_count >= MAP_FIELDS_MAX + (section->size.x > 0))
        return FAIL(error, "a header has at most %d lines besides its size", MAP_FIELDS_MAX);
    map_set_field(&section->header, key, value);
    return true;
}

static bool read_header_line(Section *section, int32_t index, Error *error)
{
    MapField field;
    Error cause;
    const char *line = section_line(section, index);
    const char *value = map_line_field(line, field.key, sizeof field.key);
    if (!value)
        return true;
    section->lines.items[index].role = LINE_FIELD;
    section->margin = indent_of(line);
    return add_field(section, field.key, value, &cause) ||
           section_fail(section, index, (size_t)(value - line), &cause, error);
}

/* Whether a picture that started at the present top would be no taller than the header says. */
static bool fits_size(const Section *section)
{
    int32_t below = section->top + section->size.y;
    while (below < section->lines.count && is_blank(section, below))
        below++;
    return below >= section->lines.count ||
           !map_line_looks_like_row(section_content(section, below));
}

static bool has_header(const Section *section)
{
    return section->has_magic || section->header.field_count > 0;
}

/* Sets `first` to the first row that is not blank, or to the count of lines. */
static bool read_header(Section *section, int32_t *first, Error *error)
{
    section->margin = section->has_magic ? indent_of(section_line(section, 0)) : 0;
    section->top = section->has_magic;
    for (*first = section->top; *first < section->lines.count; ++*first) {
        int32_t index = *first;
        const char *line = section_line(section, index);
        if (!has_header(section))
            section->margin =
                line[indent_of(line)] ? margin_within(line, indent_of(line)) : strlen(line);
        if (is_blank(section, index))
            continue;
        bool within_size =
            section->size.y > 0 && is_valid_row(section, index) && fits_size(section);
        if (is_row(section, index, within_size))
            break;
        if (!read_header_line(section, index, error))
            return false;
        if (is_legend(section, index) && section->size.y > 0) { /* the picture is all sea */
            *first = section->lines.count;
            break;
        }
        section->top = index + 1;
    }
    return true;
}

/* With no header to show the margin, it is the indent that all the rows have in common. */
static size_t shared_margin(const Section *section, int32_t first)
{
    const char *model = section_line(section, first);
    size_t margin = indent_of(model);
    for (int32_t index = first; index < section->lines.count; index++) {
        const char *line = section_line(section, index), *text = line + indent_of(line);
        if (*text &&
            (is_field(section, index) || map_line_is_rule(text) || !map_line_looks_like_row(text)))
            break;
        for (size_t i = 0; *text && i < margin; i++)
            margin = line[i] == model[i] ? margin : i;
    }
    return margin_within(model, margin);
}

static size_t find_margin(const Section *section, int32_t first)
{
    size_t indent = indent_of(section_line(section, first));
    if (!has_header(section))
        return shared_margin(section, first);
    return indent < section->margin ? indent : section->margin;
}

static bool check_row(const Section *section, int32_t index, Error *error)
{
    const char *row = section_content(section, index);
    size_t margin = (size_t)(row - section_line(section, index)), offset;
    Error cause;
    if (margin < section->margin)
        return section_fail(section, index, margin,
                            &(Error){"this row is indented less than the header"}, error);
    return map_row_check(row, &offset, &cause) ||
           section_fail(section, index, margin + offset, &cause, error);
}

/*
 * Refuses a line of `=` that could be either a dock or decoration: a horizontal rule, or a short
 * underline, that touches a lane.
 */
static bool check_rule(const Section *section, int32_t rule, int32_t row, Error *error)
{
    if (rule < 0 || rule >= section->lines.count)
        return true;
    const char *text = section_content(section, rule);
    bool doubtful = is_underline(section, rule)
                        ? (int32_t)strlen(text) < utf8_count(section_content(section, rule - 1))
                        : is_rule(section, rule);
    return *text != '=' || !doubtful || !is_valid_row(section, rule) ||
           strcspn(section_content(section, row), "#+=$") >= strlen(text) ||
           section_fail(section, rule, 0,
                        &(Error){"is this a dock or a rule? Put a size that counts a dock right "
                                 "above the rows, and a blank line between them and a rule"},
                        error);
}

/* A remark may stand directly between two rows, if the header's size shows that both are rows. */
static bool check_unbroken(const Section *section, int32_t last, int32_t index, bool within_size,
                           Error *error)
{
    int32_t text = last + 1, blanks = 0;
    for (int32_t between = last + 1; between < index; between++)
        blanks += is_blank(section, between);
    if (blanks == index - last - 1 || (blanks == 0 && within_size))
        return true;
    while (is_blank(section, text))
        text++;
    Error cause;
    error_set(&cause,
              "text inside the picture, which goes on at line %" PRId64 "; move the text out of "
              "it, or a sketch above the `skerry map` line",
              section->number + index);
    return section_fail(section, text, 0, &cause, error);
}

/*
 * Whether a line below a note is a row. Below the legend, an invalid one is taken for a shell
 * prompt or the like.
 */
static bool is_stray_row(const Section *section, int32_t index, bool below_legend)
{
    const char *text = section_content(section, index);
    if (below_legend)
        return is_valid_row(section, index) && is_row(section, index, false);
    return is_row(section, index, false) &&
           (is_valid_row(section, index) || map_line_tile_characters(text) >= STRAY_ROW_LEAST);
}

/* Marks the rows that are not blank, and sets `last` to the last of them. */
static bool find_rows(Section *section, int32_t first, int32_t *last, Error *error)
{
    bool below_text = false, below_legend = false;
    for (int32_t index = first, y = first - section->top; index < section->lines.count; index++) {
        bool within_size = y < section->size.y;
        if (is_blank(section, index)) {
            y++;
        } else if (below_text ? is_stray_row(section, index, below_legend)
                              : is_row(section, index, within_size)) {
            if (!check_row(section, index, error) ||
                (index > first && !check_unbroken(section, *last, index, within_size, error)))
                return false;
            section->lines.items[index].role = LINE_ROW;
            *last = index;
            below_text = false;
            y++;
        } else {
            below_text = true;
            below_legend |= is_legend(section, index);
        }
    }
    return true;
}

/* Blank lines above and below the picture are sea only as far as the header's size needs them. */
static void find_sea(Section *section, int32_t first, int32_t last)
{
    SectionLine *lines = section->lines.items;
    int32_t height = 0, width = 0;
    for (int32_t index = first; index <= last; index++) {
        if (is_blank(section, index))
            lines[index].role = LINE_ROW;
        if (lines[index].role == LINE_ROW)
            width = int_max(width, ((int32_t)strlen(section_content(section, index)) + 1) / 2);
        height += lines[index].role == LINE_ROW;
    }
    if (section->size.y == 0 || (height == section->size.y && width <= section->size.x))
        section->top = first;
    for (int32_t index = section->top; index < first; index++, height++)
        lines[index].role = LINE_ROW;
    for (int32_t index = last + 1;
         index < section->lines.count && is_blank(section, index) && height < section->size.y;
         index++, height++)
        lines[index].role = LINE_ROW;
}

bool section_assign_roles(Section *section, Error *error)
{
    int32_t first, last = -1;
    if (!read_header(section, &first, error))
        return false;
    if (first == section->lines.count) {
        if (section->size.y > 0)
            find_sea(section, section->top, section->top - 1);
        return true;
    }
    section->margin = find_margin(section, first);
    if (!find_rows(section, first, &last, error))
        return false;
    last = int_max(last, first - 1);
    if (last >= first && !(check_rule(section, first - 1, first, error) &&
                           check_rule(section, last + 1, last, error)))
        return false;
    find_sea(section, first, last);
    return true;
}
