/* Reads map text, as it was dumped and as people type and save it. */
#include "format/map_text.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>
#include <strings.h>

#define BLANKS " \t"
static const char hard_space[] = "\xc2\xa0";

/* A map that has been read so far. */
typedef struct {
    Map header;           /* fields only */
    Point size;           /* from the header, or 0x0 */
    Text rows;            /* from the first drawn row to the last, each ending in a line feed */
    Point drawn;          /* the extent of those rows */
    int32_t blanks_above; /* rows of sea between the header and the first drawn row */
    int32_t blanks_below; /* and since the last one */
    size_t indent;        /* of the `skerry map` line, if the rest shares it */
    bool past_legend;
    uint8_t tile_of[256]; /* by first character; TILE_COUNT for none */
} Draft;

static Draft draft_new(void)
{
    Draft draft = {0};
    memset(draft.tile_of, TILE_COUNT, sizeof draft.tile_of);
    for (int32_t tile = 0; tile < TILE_COUNT; tile++)
        draft.tile_of[(uint8_t)tile_info[tile].glyph[0]] = (uint8_t)tile;
    return draft;
}

static void draft_free(Draft *draft)
{
    map_free(&draft->header);
    text_free(&draft->rows);
}

static bool is_letter(char glyph)
{
    return (glyph >= 'a' && glyph <= 'z') || (glyph >= 'A' && glyph <= 'Z');
}

static bool is_printable(char glyph)
{
    return glyph >= ' ' && glyph <= '~';
}

/* Web pages and mail turn runs of spaces into no-break ones. */
static void soften_spaces(Text *line)
{
    char *to = strstr(line->bytes, hard_space);
    if (!to)
        return;
    for (const char *from = to; *from; to++) {
        bool hard = from[0] == hard_space[0] && from[1] == hard_space[1];
        *to = hard ? ' ' : *from;
        from += hard ? 2 : 1;
    }
    text_truncate(line, (size_t)(to - line->bytes));
}

static void trim_end(Text *line, const char *unwanted)
{
    while (line->length > 0 && strchr(unwanted, line->bytes[line->length - 1]))
        text_truncate(line, line->length - 1);
}

/* Where the format number is, if the line starts a map; otherwise 0. */
static size_t find_version(const Text *line)
{
    const char *start = line->bytes, *at = start + strspn(start, " ");
    if (strncasecmp(at, MAP_TEXT_MAGIC, strlen(MAP_TEXT_MAGIC)) != 0)
        return 0;
    at += strlen(MAP_TEXT_MAGIC);
    at += strspn(at, BLANKS);
    return isdigit((uint8_t)*at) ? (size_t)(at - start) : 0;
}

static bool read_first_line(Draft *draft, Lines *lines, Error *error)
{
    trim_end(&lines->line, BLANKS);
    size_t offset = find_version(&lines->line);
    const char *text = lines->line.bytes + offset;
    int32_t version;
    draft->indent = strspn(lines->line.bytes, " ");
    return text_to_int(text, MAP_TEXT_VERSION, MAP_TEXT_VERSION, &version) ||
           lines_fail(lines, offset, error,
                      "map format %.20s is newer than this release, or unknown; it reads format %d",
                      text, MAP_TEXT_VERSION);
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

/* The lines that decide the game are checked. Any other is only kept. */
static bool add_field(Draft *draft, const char *key, const char *value, Error *error)
{
    MapField field;
    int32_t cost;
    bool size = strcmp(key, "size") == 0, ground_cost = strcmp(key, "ground-cost") == 0;
    bool decides = size || ground_cost || strcmp(key, "seed") == 0;
    const char *earlier = map_field(&draft->header, key);
    if (!utf8_is_valid(value))
        return FAIL(error, "this is not UTF-8; save the file as UTF-8");
    if (!text_escape(field.value, sizeof field.value, value) || utf8_count(field.value) > SEED_MAX)
        return FAIL(error, "a header value is at most %d characters", SEED_MAX);
    if (strcmp(key, MAP_TEXT_VIEW) == 0 && is_other_view(value))
        return FAIL(error, "this is a picture of --view %s; dump the map without --view", value);
    if (decides && earlier && strcmp(earlier, field.value) != 0)
        return FAIL(error, "%s is given twice, as '%s' and '%s'", key, earlier, value);
    if (size && !parse_size(field.value, &draft->size))
        return FAIL(error, "size '%s' is not WIDTHxHEIGHT from 1x1 to %dx%d", value, MAP_SIDE_MAX,
                    MAP_SIDE_MAX);
    if (ground_cost && !text_to_int(field.value, 1, GROUND_COST_MAX, &cost))
        return FAIL(error, "ground-cost '%s' is not a whole number from 1 to %d", value,
                    GROUND_COST_MAX);
    if (!earlier && !size && draft->header.field_count >= MAP_FIELDS_MAX + (draft->size.x > 0))
        return FAIL(error, "a header has at most %d lines besides its size", MAP_FIELDS_MAX);
    map_set_field(&draft->header, key, value);
    return true;
}

/* Returns the value of a `key: value` line, or NULL for other text. */
static const char *split_field(const char *text, char *key, size_t size)
{
    size_t length = 0;
    for (; length + 1 < size && (isalnum((uint8_t)*text) || *text == '-' || *text == '_'); text++)
        key[length++] = *text == '_' ? '-' : (char)tolower(*text);
    key[length] = '\0';
    text += strspn(text, BLANKS);
    return *text == ':' ? text + 1 + strspn(text + 1, BLANKS) : NULL;
}

static bool read_text(Draft *draft, Lines *lines, size_t start, Error *error)
{
    trim_end(&lines->line, BLANKS);
    const char *text = lines->line.bytes + start;
    MapField field;
    const char *value = split_field(text, field.key, sizeof field.key);
    if (!value || draft->drawn.y > 0) {
        draft->past_legend |= draft->drawn.y > 0 && strcmp(field.key, "legend") == 0;
        return true;
    }
    draft->blanks_below = 0;
    Error cause;
    return add_field(draft, field.key, value, &cause) ||
           lines_fail(lines, (size_t)(value - lines->line.bytes), error, "%s", cause.text);
}

static bool fail_glyph(const Lines *lines, size_t offset, Error *error)
{
    uint8_t glyph = (uint8_t)lines->line.bytes[offset];
    if (glyph == '\t')
        return lines_fail(lines, offset, error, "a tab; draw sea with two spaces a tile");
    if (glyph == '\033')
        return lines_fail(lines, offset, error, "a colour code; dump the map with --color never");
    return lines_fail(lines, offset, error, "unknown tile: byte 0x%02x is %s", glyph,
                      glyph > 0x7f ? "not ASCII" : "a control code");
}

static bool check_row(const Draft *draft, const Lines *lines, size_t start, Error *error)
{
    const char *line = lines->line.bytes;
    size_t length = lines->line.length;
    for (size_t at = start; at < length; at++)
        if (!is_printable(line[at]))
            return fail_glyph(lines, at, error);
    for (size_t at = start; at < length; at += 2) {
        Tile tile = draft->tile_of[(uint8_t)line[at]];
        if (tile == TILE_COUNT)
            return lines_fail(lines, at, error, "unknown tile '%.2s'", line + at);
        if (tile_is_lane(tile) && line[at + 1] != line[at])
            return lines_fail(lines, at, error,
                              "'%.2s' is half a %s, which is '%s'; has the row shifted by one?",
                              line + at, tile_info[tile].name, tile_info[tile].glyph);
    }
    return true;
}

static int32_t rows_above(const Draft *draft)
{
    return draft->size.y > 0 ? draft->blanks_above : 0;
}

static bool read_row(Draft *draft, const Lines *lines, size_t start, Error *error)
{
    /* Below the legend, what cannot be a row is a shell's prompt or the end of a quotation. */
    if (!check_row(draft, lines, start, error))
        return draft->past_legend;
    if (start < draft->indent)
        return lines_fail(lines, start, error, "this row is indented less than the header");
    if (draft->drawn.y == 0) {
        draft->blanks_above = draft->blanks_below;
        draft->blanks_below = 0;
    }
    int32_t width = (int32_t)(lines->line.length - start + 1) / 2;
    int32_t height = draft->drawn.y + draft->blanks_below + 1;
    if (width > MAP_SIDE_MAX || rows_above(draft) + height > MAP_SIDE_MAX)
        return lines_fail(lines, width > MAP_SIDE_MAX ? start + 2 * MAP_SIDE_MAX : start, error,
                          "a map is at most %dx%d tiles", MAP_SIDE_MAX, MAP_SIDE_MAX);
    for (; draft->blanks_below > 0; draft->blanks_below--)
        text_add(&draft->rows, "\n");
    text_add(&draft->rows, lines->line.bytes + start);
    text_add(&draft->rows, (lines->line.length - start) % 2 ? " \n" : "\n");
    draft->drawn = (Point){int_max(draft->drawn.x, width), height};
    return true;
}

static bool read_line(Draft *draft, Lines *lines, Error *error)
{
    trim_end(&lines->line, " ");
    if (lines->line.length == 0) {
        draft->blanks_below++;
        return true;
    }
    size_t start = strspn(lines->line.bytes, " ");
    if (start > draft->indent)
        start = draft->indent;
    if (draft->drawn.y == 0)
        draft->indent = start;
    return is_letter(lines->line.bytes[start]) ? read_text(draft, lines, start, error)
                                               : read_row(draft, lines, start, error);
}

/*
 * Reads up to the next `skerry map` line or the end. Before the first such line a fault is held
 * back, because all that stands above it is to be ignored.
 */
static bool read_section(Draft *draft, Lines *lines, bool headed, Error *error)
{
    bool sound = true;
    for (int32_t count = 1; sound || !headed; count++) {
        if (!lines_next(lines, error))
            return false;
        if (lines->ended)
            break;
        soften_spaces(&lines->line);
        if (find_version(&lines->line))
            return true;
        if (count > MAP_TEXT_LINES_MAX)
            return sound && lines_fail(lines, 0, error, "a map and its notes are at most %d lines",
                                       MAP_TEXT_LINES_MAX);
        sound = sound && read_line(draft, lines, error);
    }
    return sound;
}

static Map draft_to_map(const Draft *draft)
{
    int32_t y = rows_above(draft), x = 0;
    Map map =
        map_new(int_max(draft->size.x, draft->drawn.x), int_max(draft->size.y, y + draft->drawn.y));
    for (const char *pair = text_string(&draft->rows); *pair; pair++, y++) {
        for (x = 0; *pair != '\n'; pair += 2, x++) {
            int32_t index = map_index(&map, (Point){x, y});
            map.tiles[index] = draft->tile_of[(uint8_t)pair[0]];
            map.marks[index] = pair[1];
        }
    }
    for (int32_t i = 0; i < draft->header.field_count; i++)
        if (strcmp(draft->header.fields[i].key, "size") != 0)
            map_set_field(&map, draft->header.fields[i].key, draft->header.fields[i].value);
    return map;
}

static bool read_draft(Draft *draft, Lines *lines, Error *error)
{
    if (lines->number == 0) {
        if (!read_section(draft, lines, false, error))
            return false;
        if (lines->ended)
            return true;
        draft_free(draft);
        *draft = draft_new();
    }
    return read_first_line(draft, lines, error) && read_section(draft, lines, true, error);
}

bool map_text_read(Map *map, Lines *lines, Error *error)
{
    Draft draft = draft_new();
    bool read = read_draft(&draft, lines, error);
    if (read && draft.drawn.y == 0 && draft.size.y == 0)
        read = lines_fail(lines, 0, error, "no map here: there is neither a row nor a size");
    if (read)
        *map = draft_to_map(&draft);
    draft_free(&draft);
    return read;
}

bool map_text_parse(Map *map, const char *text, Error *error)
{
    Lines lines = {.file = fmemopen((void *)text, strlen(text), "r"), .name = "map"};
    if (!lines.file)
        return FAIL(error, "map: %s", strerror(errno));
    bool read = map_text_read(map, &lines, error);
    fclose(lines.file);
    lines_free(&lines);
    return read;
}
