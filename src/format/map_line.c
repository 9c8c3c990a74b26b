#include "format/map_line.h"

#include <string.h>

#define BLANKS " \t"

enum { HEADING_DEPTH_MAX = 6, BULLET_MAX = 3, DOCK_LINE_MAX = 4 };

static bool is_letter(char glyph)
{
    return (glyph >= 'a' && glyph <= 'z') || (glyph >= 'A' && glyph <= 'Z');
}

static bool is_digit(char glyph)
{
    return glyph >= '0' && glyph <= '9';
}

/* A table from a glyph's first character to its tile, or to TILE_COUNT if there is none. */
static const uint8_t *tiles_by_glyph(void)
{
    static uint8_t tiles[256];
    if (!tiles[0]) {
        memset(tiles, TILE_COUNT, sizeof tiles);
        for (int32_t tile = 0; tile < TILE_COUNT; tile++)
            tiles[(uint8_t)tile_info[tile].glyph[0]] = (uint8_t)tile;
    }
    return tiles;
}

static bool is_tile_character(char glyph)
{
    bool second_half = glyph == '\\' || glyph == ')' || glyph == '<';
    return second_half || (glyph != ' ' && tiles_by_glyph()[(uint8_t)glyph] != TILE_COUNT);
}

/* The length of the run of one character that the text starts with. */
static size_t run_length(const char *text)
{
    return strspn(text, (char[]){*text, '\0'});
}

const char *map_line_field(const char *line, char *key, size_t size)
{
    const char *at = line + strspn(line, MAP_LINE_MARGIN);
    if (!is_letter(*at))
        return NULL;
    size_t length = 0;
    for (; length + 1 < size && (is_letter(*at) || is_digit(*at) || *at == '-' || *at == '_'); at++)
        key[length++] = *at == '_' ? '-' : is_letter(*at) ? (char)(*at | ('a' - 'A')) : *at;
    key[length] = '\0';
    at += strspn(at, BLANKS);
    return *at == ':' ? at + 1 + strspn(at + 1, BLANKS) : NULL;
}

int32_t map_line_tile_characters(const char *line)
{
    int32_t count = 0;
    for (; *line; line++)
        count += is_tile_character(*line);
    return count;
}

static bool is_mostly_tiles(const char *text)
{
    int32_t lead = 0;
    for (; *text; text++)
        lead += is_tile_character(*text) ? 1 : *text == ' ' || utf8_is_continuation(*text) ? 0 : -1;
    return lead >= 0;
}

/* As in "## Notes" or "== Notes ==". */
static bool is_heading(const char *line)
{
    size_t depth = run_length(line);
    return (*line == '#' || *line == '=') && depth <= HEADING_DEPTH_MAX && line[depth] == ' ' &&
           (is_letter(line[depth + 1]) || is_digit(line[depth + 1]) || line[depth + 1] & 0x80);
}

/* As in "// a note", "(a note)" or "$ skerry". */
static bool starts_with_bullet(const char *line)
{
    size_t length = run_length(line);
    char next = line[length + (line[length] == ' ')];
    bool takes_scenery = length == 1 && line[1] != ' ' && strchr("~.,;^", *line);
    return *line != ' ' && !takes_scenery && length <= BULLET_MAX && next && next != ' ' &&
           !is_tile_character(next);
}

bool map_line_looks_like_row(const char *line)
{
    const char *text = line + strspn(line, BLANKS);
    if (!*text || is_heading(text))
        return false;
    return *text == '\033' || (is_tile_character(*text) && !starts_with_bullet(line)) ||
           is_mostly_tiles(text);
}

bool map_line_is_rule(const char *line)
{
    size_t length = run_length(line);
    if (*line == '~')
        return length == 3 && (!line[length] || is_letter(line[length + (line[length] == ' ')]));
    return *line == '=' && !line[length] && (length == 3 || length > DOCK_LINE_MAX);
}

bool map_line_is_underline(const char *line, const char *heading)
{
    size_t length = run_length(line);
    return length > 2 && !line[length] && (*line == '=' || (int32_t)length == utf8_count(heading));
}

static bool fail_for_byte(uint8_t byte, Error *error)
{
    if (byte == '\t')
        return FAIL(error, "a tab; draw sea with two spaces a tile");
    if (byte == '\033')
        return FAIL(error, "a colour code; dump the map with --color never");
    return FAIL(error, "unknown tile: byte 0x%02x is %s", byte,
                byte > 0x7f ? "not ASCII" : "a control code");
}

/* The whole row is first tested in a loop with no early exit, which compilers can vectorise. */
static size_t printable_length(const char *row)
{
    size_t length = strlen(row);
    uint8_t highest = 0;
    for (size_t i = 0; i < length; i++) {
        uint8_t rank = (uint8_t)(row[i] - ' ');
        highest = rank > highest ? rank : highest;
    }
    if (highest > '~' - ' ')
        for (length = 0; row[length] >= ' ' && row[length] <= '~';)
            length++;
    return length;
}

bool map_row_check(const char *row, size_t *offset, Error *error)
{
    const uint8_t *tiles = tiles_by_glyph();
    size_t length = printable_length(row);
    *offset = length;
    if (row[length])
        return fail_for_byte((uint8_t)row[length], error);
    for (size_t at = 0; at < length; at += 2) {
        Tile tile = tiles[(uint8_t)row[at]];
        /* One test of a bit, since a branch on the kind of tile would often be mispredicted. */
        TileSet allowed = TILE_BIT(TILE_COUNT) - 1 - (row[at + 1] != row[at]) * TILES_LANE;
        if (allowed & TILE_BIT(tile))
            continue;
        *offset = at;
        bool word = is_letter(row[at]) && is_letter(row[at + 1]);
        if (tile == TILE_COUNT)
            return FAIL(error, "unknown tile '%.2s'%s", row + at,
                        word ? "; a line that starts with tiles, or is mostly tiles, is a row"
                             : "");
        return FAIL(error, "'%.2s' is half a %s, which is '%s'; has the row shifted by one?",
                    row + at, tile_info[tile].name, tile_info[tile].glyph);
    }
    return true;
}

bool map_row_is_shifted(const char *row)
{
    const uint8_t *tiles = tiles_by_glyph();
    int32_t misplaced = 0, in_place = 0;
    size_t pairs = strlen(row) / 2;
    for (size_t x = 0; x < pairs; x++)
        in_place += row[2 * x] != ' ';
    if (2 * (size_t)in_place >= pairs)
        return false;
    for (size_t x = 0; x < pairs; x++)
        misplaced += row[2 * x] == ' ' && tile_is_buildable(tiles[(uint8_t)row[2 * x + 1]]);
    return misplaced > 1 && misplaced > in_place;
}

void map_row_place(const char *row, Map *map, int32_t y)
{
    const uint8_t *tiles = tiles_by_glyph();
    uint8_t *row_tiles = &map->tiles[y * map->width];
    char *row_marks = &map->marks[y * map->width];
    size_t length = strlen(row);
    for (size_t x = 0; x < (length + 1) / 2; x++)
        row_tiles[x] = tiles[(uint8_t)row[2 * x]];
    for (size_t x = 0; x < length / 2; x++)
        row_marks[x] = row[2 * x + 1];
}
