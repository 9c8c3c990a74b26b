#include "format/route_json.h"

#include <stdio.h>
#include <string.h>

#include "base/list.h"

/* A line is its first tile and then runs of steps, as "1,4 e25 s6 sw1". */
static const char *const compass[DIRECTIONS] = {
    [NORTH] = "n",       [EAST] = "e",        [SOUTH] = "s",       [WEST] = "w",
    [NORTH_EAST] = "ne", [SOUTH_EAST] = "se", [SOUTH_WEST] = "sw", [NORTH_WEST] = "nw",
};

static Direction step_taken(const Route *line, int32_t from)
{
    Direction step = 0;
    while (step < NOWHERE &&
           !point_equal(point_step(line->tiles[from], step), line->tiles[from + 1]))
        step++;
    return step;
}

/* NULL for an empty line. */
static json_t *line_encode(const Route *line)
{
    if (line->length == 0)
        return NULL;
    Text text = {0};
    text_addf(&text, "%d,%d", line->tiles[0].x, line->tiles[0].y);
    for (int32_t from = 0, to = 0; from + 1 < line->length; from = to) {
        Direction step = step_taken(line, from);
        while (to + 1 < line->length && step_taken(line, to) == step)
            to++;
        if (step != NOWHERE)
            text_addf(&text, " %s%d", compass[step], to - from);
    }
    json_t *string = json_string(text.bytes);
    text_free(&text);
    return string;
}

json_t *routes_encode(const Routes *routes)
{
    json_t *list = json_array();
    for (int32_t i = 0; i < routes->route_count; i++)
        json_array_append_new(
            list, json_pack("{so so* sb}", "tiles", line_encode(&routes->routes[i]), "guide",
                            line_encode(&routes->guides[i]), "fords", routes->routes[i].fords));
    return list;
}

/* Reads a run and steps over it. NOWHERE if the text does not start with one. */
static Direction run_parse(const char **text, long *steps)
{
    const char *name = *text + strspn(*text, " ");
    size_t length = strspn(name, "nesw");
    char *end;
    *steps = strtol(name + length, &end, 10);
    if (*steps <= 0)
        return NOWHERE;
    for (Direction step = 0; step < NOWHERE; step++)
        if (strlen(compass[step]) == length && strncmp(compass[step], name, length) == 0) {
            *text = end;
            return step;
        }
    return NOWHERE;
}

/* It is empty if the node is missing or at fault. */
static Route line_decode(Node node, const Map *map)
{
    const char *text = node_string(node, NULL);
    Point at = {-1, -1};
    int read = 0;
    if (!text)
        return (Route){0};
    if (sscanf(text, "%4d,%4d%n", &at.x, &at.y, &read) == 2)
        text += read;
    LIST_OF(Point) tiles = {0};
    Direction step = NORTH;
    for (long left = 0; step != NOWHERE; at = point_step(at, step), left--) {
        if (!map_contains(map, at) || (size_t)tiles.count == 2 * map_area(map))
            break;
        LIST_ADD(tiles, at);
        if (left == 0)
            step = run_parse(&text, &left);
    }
    if (step == NOWHERE && !*text)
        return (Route){.tiles = tiles.items, .length = tiles.count};
    node_fail(node, "expected a line of tiles on the map, as \"1,4 e25 s6\"");
    free(tiles.items);
    return (Route){0};
}

Routes routes_decode(Node list, const Map *map)
{
    Routes routes = routes_begin(map);
    int32_t count = node_count(list, ROUTES_MAX);
    for (int32_t i = 0; i < count && !list.document->failed; i++) {
        Node item = node_item(&list, i);
        Route route = line_decode(node_member(&item, "tiles"), map);
        Route guide = line_decode(node_member(&item, "guide"), map);
        route.fords = node_bool(node_member(&item, "fords"), false);
        Error cause;
        if (!routes_add(&routes, map, route, guide, &cause))
            node_fail(item, "%s", cause.text);
    }
    return routes;
}
