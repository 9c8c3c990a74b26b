/* Written row by row, since jansson's tree for a large map's distances takes a gigabyte. */
#include "format/map_json.h"

#include <string.h>

#include "format/display.h"
#include "format/map_text.h"
#include "map/faults.h"
#include "map/figures.h"

enum { FLUSH_AT = 1 << 16, NUMBER_LENGTH_MAX = 32, DISTANCE_PLACES = 4, DISTANCE_UNIT = 10000 };

typedef struct {
    FILE *file;
    Text out;
    Text piece; /* text that is yet to be escaped */
} Writer;

static void flush_over(Writer *writer, size_t length)
{
    if (writer->out.length <= length)
        return;
    display_write(writer->file, writer->out.bytes, writer->out.length);
    text_truncate(&writer->out, 0);
}

static void put(Writer *writer, const char *json)
{
    text_add(&writer->out, json);
}

static void put_key(Writer *writer, const char *key)
{
    put(writer, ",\"");
    put(writer, key);
    put(writer, "\":");
}

/* A map holds no control codes, so little needs escaping. */
static void put_escaped(Writer *writer, const char *text)
{
    while (*text) {
        size_t plain = strcspn(text, "\"\\\n");
        text_add_bytes(&writer->out, text, plain);
        text += plain;
        if (*text) {
            put(writer, *text == '\n' ? "\\n" : *text == '"' ? "\\\"" : "\\\\");
            text++;
        }
    }
}

static void put_piece(Writer *writer)
{
    put_escaped(writer, text_string(&writer->piece));
    text_truncate(&writer->piece, 0);
    flush_over(writer, FLUSH_AT);
}

static void put_string(Writer *writer, const char *text)
{
    put(writer, text ? "\"" : "null");
    if (text) {
        put_escaped(writer, text);
        put(writer, "\"");
    }
}

/* Writes a value that is not negative, with its last `places` digits as a fraction. */
static char *format_number(char *to, int64_t value, int32_t places)
{
    for (; places > 0 && value % 10 == 0; places--)
        value /= 10;
    char digits[NUMBER_LENGTH_MAX];
    int32_t count = 0;
    for (; value > 0 || count <= places; value /= 10)
        digits[count++] = (char)('0' + value % 10);
    while (count > 0) {
        if (count == places)
            *to++ = '.';
        *to++ = digits[--count];
    }
    return to;
}

static void put_int(Writer *writer, const char *key, int32_t value)
{
    char number[NUMBER_LENGTH_MAX];
    *format_number(number, value, 0) = '\0';
    put_key(writer, key);
    put(writer, number);
}

static void put_point(Writer *writer, Point at)
{
    char *to = text_extend(&writer->out, NUMBER_LENGTH_MAX);
    *to++ = '[';
    to = format_number(to, at.x, 0);
    *to++ = ',';
    to = format_number(to, at.y, 0);
    *to++ = ']';
    text_truncate(&writer->out, (size_t)(to - writer->out.bytes));
}

static void put_place(Writer *writer, const char *key, bool exists, Point at)
{
    put_key(writer, key);
    if (exists)
        put_point(writer, at);
    else
        put(writer, "null");
}

static void put_points(Writer *writer, const Point *points, int32_t count)
{
    put(writer, "[");
    for (int32_t i = 0; i < count; i++) {
        put(writer, i ? "," : "");
        put_point(writer, points[i]);
        flush_over(writer, FLUSH_AT);
    }
    put(writer, "]");
}

static void put_header(Writer *writer, const Map *map)
{
    put(writer, "{\"seed\":");
    put_string(writer, map_field(map, "seed"));
    put_key(writer, "name");
    put_string(writer, map_name(map));
    put_int(writer, "width", map->width);
    put_int(writer, "height", map->height);
    put_key(writer, "biome");
    put_string(writer, map_field(map, "biome"));
    put_key(writer, "lanes");
    put_string(writer, map_field(map, "lanes"));

    const char *target = map_field(map, "target-length"), *fallback = map_field(map, "fallback");
    int32_t length;
    if (target && text_to_int(target, 0, INT32_MAX, &length))
        put_int(writer, "target_length", length);
    else
        put(writer, ",\"target_length\":null");
    put_key(writer, "fallback");
    put(writer, fallback && strcmp(fallback, "yes") == 0 ? "true" : "false");
}

static void put_figures(Writer *writer, const Map *map, const Routes *routes)
{
    Figures figures = figures_measure(map, routes);
    for (int32_t figure = 0; figure < FIGURE_COUNT; figure++)
        put_int(writer, figure_info[figure].key, figures.values[figure]);
    put_place(writer, "best_site", figures.values[FIGURE_BEST_COVERAGE] > 0, figures.best_site);
}

static void put_faults(Writer *writer, const Map *map, const Routes *routes)
{
    Faults faults = faults_find(map, routes);
    put_key(writer, "playable");
    put(writer, faults.playable ? "true" : "false");
    put(writer, ",\"faults\":[");
    for (int32_t i = 0; i < faults.count; i++) {
        const FaultInfo *info = &fault_info[faults.list[i].kind];
        put(writer, i ? ",{\"kind\":" : "{\"kind\":");
        put_string(writer, info->key);
        put_place(writer, "at", info->placed, faults.list[i].at);
        put(writer, "}");
    }
    put(writer, "]");
}

static void put_routes(Writer *writer, const Routes *routes)
{
    put_place(writer, "hoard", routes->has_hoard, routes->hoard);
    put_key(writer, "docks");
    put_points(writer, routes->docks, routes->dock_count);
    put(writer, ",\"routes\":[");
    for (int32_t i = 0; i < routes->route_count; i++) {
        put(writer, i ? "," : "");
        put_points(writer, routes->routes[i].tiles, routes->routes[i].length);
    }
    put(writer, "]");
}

static void put_picture(Writer *writer, const Map *map)
{
    put(writer, ",\"rows\":[");
    for (int32_t y = 0; y < map->height; y++) {
        put(writer, y ? "\",\"" : "\"");
        map_text_write_row(map, y, &writer->piece);
        put_piece(writer);
    }
    put(writer, "\"],\"text\":\"");
    map_text_write_header(map, &writer->piece);
    for (int32_t y = 0; y < map->height; y++) {
        map_text_write_row(map, y, &writer->piece);
        put_piece(writer);
        put(writer, "\\n");
    }
    map_text_write_legend(&writer->piece);
    put_piece(writer);
    put(writer, "\"");
}

static void put_distance_row(Writer *writer, const Flow *flow, int32_t width, int32_t y)
{
    char *to = text_extend(&writer->out, (size_t)width * NUMBER_LENGTH_MAX);
    for (int32_t x = 0; x < width; x++) {
        int64_t cost = flow_distance(flow, (Point){x, y});
        *to++ = x ? ',' : '[';
        if (cost == FLOW_UNREACHED)
            to = stpcpy(to, "null");
        else
            to = format_number(to, (cost * DISTANCE_UNIT + FLOW_STRAIGHT / 2) / FLOW_STRAIGHT,
                               DISTANCE_PLACES);
    }
    *to++ = ']';
    text_truncate(&writer->out, (size_t)(to - writer->out.bytes));
}

static void put_distances(Writer *writer, const Map *map)
{
    Flow *flow = flow_to_hoard(map, TIDE_HIGH);
    put(writer, ",\"distance\":[");
    for (int32_t y = 0; y < map->height; y++) {
        put(writer, y ? "," : "");
        put_distance_row(writer, flow, map->width, y);
        flush_over(writer, FLUSH_AT);
    }
    put(writer, "]");
    flow_free(flow);
}

void map_json_print(const Map *map, bool with_distances, FILE *file)
{
    Writer writer = {.file = file};
    Routes routes = routes_find(map);
    put_header(&writer, map);
    put_figures(&writer, map, &routes);
    put_faults(&writer, map, &routes);
    put_routes(&writer, &routes);
    routes_free(&routes);
    put_picture(&writer, map);
    if (with_distances)
        put_distances(&writer, map);
    put(&writer, "}\n");
    flush_over(&writer, 0);
    text_free(&writer.out);
    text_free(&writer.piece);
}
