/* Puts a changed map into the text that it was read from, and leaves its author's words alone. */
#include "format/map_text.h"

#include <string.h>

#include "format/map_line.h"
#include "format/map_roles.h"

typedef struct {
    const Section *old;
    const Map *map;
    Text margin;
    const char *ending;
    bool rows_together; /* remarks between the rows go below them */
    int32_t rows;       /* written so far */
    Text *out;
} Update;

static void write_line(const Update *update, const char *line)
{
    text_addf(update->out, "%s%s", line, update->ending);
}

static void write_field(const Update *update, const char *key, const char *value)
{
    text_addf(update->out, "%s%s:%s%s%s", text_string(&update->margin), key, *value ? " " : "",
              value, update->ending);
}

/* The size comes last, since the blank lines after it are sea. */
static void write_new_fields(const Update *update, bool with_size)
{
    const Map *map = update->map;
    for (const MapField *field = map->fields; field < map->fields + map->field_count; field++)
        if (!map_field(&update->old->header, field->key))
            write_field(update, field->key, field->value);
    if (with_size)
        text_addf(update->out, "%ssize: %dx%d%s", text_string(&update->margin), map->width,
                  map->height, update->ending);
}

static void update_field(const Update *update, const char *line, const char *as_written)
{
    MapField field;
    const char *written = map_line_field(line, field.key, sizeof field.key);
    const char *was = map_field(&update->old->header, field.key);
    const char *value = map_field(update->map, field.key);
    if (strcmp(field.key, "size") == 0) {
        bool same =
            point_equal(update->old->size, (Point){update->map->width, update->map->height});
        if (same)
            write_line(update, as_written);
        write_new_fields(update, !same);
    } else if (value && (strcmp(value, was) == 0)) {
        write_line(update, as_written);
    } else if (value) {
        text_addf(update->out, "%.*s%s%s", (int)(written - line), line, value, update->ending);
    }
}

static void write_rows_until(Update *update, int32_t end)
{
    for (; update->rows < int_min(end, update->map->height); update->rows++) {
        Text *out = update->out;
        size_t start = out->length;
        text_add(out, text_string(&update->margin));
        map_text_write_row(update->map, update->rows, out);
        while (out->length > start && strchr(" \t", out->bytes[out->length - 1]))
            text_truncate(out, out->length - 1);
        text_add(out, update->ending);
    }
}

/* The line after the old picture's last, or where it would have been. */
static int32_t picture_end(const Section *old)
{
    int32_t end = old->lines.count;
    while (end > old->top && old->lines.items[end - 1].role != LINE_ROW)
        end--;
    return end;
}

/*
 * Writes what is due before the line at `index`: new fields above the picture, and the rows that
 * are left.
 */
static void write_edges(Update *update, int32_t index, int32_t end)
{
    if (index == update->old->top && update->old->size.y == 0)
        write_new_fields(update, true);
    if (index == (update->rows_together ? update->old->top : end))
        write_rows_until(update, INT32_MAX);
}

/*
 * Whether a line is a blank between the size and the rows. Such lines must go if the map starts or
 * ends with sea, or they would be read as that sea.
 */
static bool is_spacer(const Section *old, int32_t index)
{
    while (index < old->top && !*section_content(old, index))
        index++;
    return old->size.y > 0 && index == old->top;
}

static bool has_sea_at_an_end(const Map *map)
{
    Text row = {0};
    map_text_write_row(map, 0, &row);
    size_t top = row.length;
    map_text_write_row(map, map->height - 1, &row);
    bool sea = top == 0 || row.length == top;
    text_free(&row);
    return sea;
}

static void write_lines(Update *update, Lines *lines)
{
    const Section *old = update->old;
    int32_t end = picture_end(old), index = (int32_t)(1 - old->number);
    bool spaced = !has_sea_at_an_end(update->map);
    for (; index < old->lines.count && lines_next(lines, NULL); index++) {
        write_edges(update, index, end);
        LineRole role = index < 0 ? LINE_TEXT : old->lines.items[index].role;
        if (role == LINE_ROW)
            write_rows_until(update, update->rows + 1);
        else if (role == LINE_FIELD)
            update_field(update, section_line(old, index), lines->line.bytes);
        else if (spaced || index < 0 || index >= old->top || !is_spacer(old, index))
            write_line(update, lines->line.bytes);
    }
    write_edges(update, index, end);
}

/* The margin's own characters, from the last field or row that has the whole of it. */
static Text margin_of(const Section *old)
{
    Text margin = {0};
    for (int32_t index = 0; index < old->lines.count; index++) {
        const char *line = section_line(old, index);
        if (old->lines.items[index].role != LINE_TEXT &&
            strspn(line, MAP_LINE_MARGIN) >= old->margin) {
            text_truncate(&margin, 0);
            text_add_bytes(&margin, line, old->margin);
        }
    }
    return margin;
}

static bool loads_as(const char *text, const Map *map)
{
    Map loaded;
    if (!map_text_parse(&loaded, text, NULL))
        return false;
    bool same = map_equal(&loaded, map);
    map_free(&loaded);
    return same;
}

static bool try_update(Update update, const Text *old)
{
    Lines lines;
    text_truncate(update.out, 0);
    if (lines_open_bytes(&lines, "map", old->bytes, old->length, NULL))
        write_lines(&update, &lines);
    lines_close(&lines);
    return loads_as(text_string(update.out), update.map);
}

/*
 * A remark can stand only between two rows that are not blank. If the first try leaves one beside a
 * row of sea, the second moves the remarks below the picture.
 */
bool map_text_update(const Text *old, const Map *map, Text *out)
{
    Lines lines;
    Section section = {0};
    bool done = lines_open_bytes(&lines, "map", text_string(old), old->length, NULL) &&
                section_read(&section, &lines, NULL) && section_assign_roles(&section, NULL);
    lines_close(&lines);
    if (done) {
        const char *ending = memchr(old->bytes, '\r', old->length) ? "\r\n" : "\n";
        Update update = {&section, map, margin_of(&section), ending, .out = out};
        done = try_update(update, old);
        update.rows_together = true;
        done = done || try_update(update, old);
        text_free(&update.margin);
    }
    section_free(&section);
    return done;
}
