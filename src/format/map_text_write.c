/* Writes map text. */
#include "format/map_text.h"

#include <string.h>

#include "gen/scenery.h"

enum { LEGEND_COLUMNS = 5, LEGEND_ENTRY_WIDTH = 14 };

static void trim_spaces(Text *out, size_t start)
{
    size_t length = out->length;
    while (length > start && out->bytes[length - 1] == ' ')
        length--;
    text_truncate(out, length);
}

static void write_field(const char *key, const char *value, Text *out)
{
    if (!value)
        return;
    text_add(out, key);
    text_add(out, ": ");
    text_add(out, value + strspn(value, " "));
    trim_spaces(out, 0);
    text_add(out, "\n");
}

void map_text_write_header(const Map *map, Text *out)
{
    text_addf(out, MAP_TEXT_MAGIC "%d\n", MAP_TEXT_VERSION);
    write_field("name", map_field(map, "name"), out);
    write_field("seed", map_field(map, "seed"), out);
    text_addf(out, "size: %dx%d\n", map->width, map->height);
    for (int32_t i = 0; i < map->field_count; i++) {
        const char *key = map->fields[i].key;
        if (strcmp(key, "name") != 0 && strcmp(key, "seed") != 0 && strcmp(key, "size") != 0)
            write_field(key, map->fields[i].value, out);
    }
}

void map_text_write_row(const Map *map, int32_t y, Text *out)
{
    size_t start = out->length, width = (size_t)map->width;
    const uint8_t *tiles = map->tiles + (size_t)y * width;
    const char *marks = map->marks + (size_t)y * width;
    char *pairs = text_extend(out, 2 * width);
    for (size_t x = 0; x < width; x++) {
        pairs[2 * x] = tile_info[tiles[x]].glyph[0];
        pairs[2 * x + 1] = marks[x];
    }
    trim_spaces(out, start);
}

void map_text_write_rows(const Map *map, Text *out)
{
    for (int32_t y = 0; y < map->height; y++) {
        map_text_write_row(map, y, out);
        *text_extend(out, 1) = '\n';
    }
}

/* Every line of the legend starts with a word, which makes it text and not a row. */
static void write_entry(const char *heading, char first, char second, const char *name,
                        int32_t place, Text *out)
{
    if (place % LEGEND_COLUMNS == 0) {
        trim_spaces(out, 0);
        text_addf(out, "\n%-9s", heading);
    }
    char *entry = memset(text_extend(out, LEGEND_ENTRY_WIDTH), ' ', LEGEND_ENTRY_WIDTH);
    entry[0] = first;
    entry[1] = second;
    memcpy(entry + 3, name, strnlen(name, LEGEND_ENTRY_WIDTH - 3));
}

void map_text_write_legend(Text *out)
{
    text_add(out, "Legend   A tile is two characters; the second may be shading or scenery.");
    for (int32_t tile = TILE_SHALLOWS; tile < TILE_COUNT; tile++) {
        const TileInfo *info = &tile_info[tile];
        write_entry("Tiles", info->glyph[0], info->glyph[1], info->name, tile - TILE_SHALLOWS, out);
    }
    for (int32_t kind = 0; kind < SCENERY_COUNT; kind++) {
        const SceneryInfo *info = &scenery_info[kind];
        write_entry("Scenery", tile_info[info->tile].glyph[0], info->mark, info->name, kind, out);
    }
    trim_spaces(out, 0);
    text_add(out, "\n");
}

void map_text_write(const Map *map, Text *out)
{
    map_text_write_header(map, out);
    map_text_write_rows(map, out);
    map_text_write_legend(out);
}
