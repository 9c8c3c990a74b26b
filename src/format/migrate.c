#include "format/migrate.h"

#include <string.h>

#include "base/mem.h"
#include "format/map_text.h"
#include "format/route_json.h"
#include "rules/tuning.h"

/* A missing number is 0. One that the reader would refuse comes out as INT32_MAX. */
static int32_t integer_of(const json_t *object, const char *key)
{
    Document quiet = {.name = ""};
    Node node = {.document = &quiet, .value = (json_t *)object};
    int32_t value = node_int(node_member(&node, key), INT32_MIN, INT32_MAX, 0);
    return quiet.failed ? INT32_MAX : value;
}

static bool string_is(const json_t *object, const char *key, const char *expected)
{
    const char *found = json_string_value(json_object_get(object, key));
    return found && strcmp(found, expected) == 0;
}

/* Format 1 had a set of ids in each setup. The ship's is the one that is always complete. */
static void migrate_relics(const json_t *game, json_t *battle)
{
    json_t *ids = json_object_get(json_object_get(game, "ship"), "relics"), *id;
    json_t *relics = json_array();
    size_t i;
    json_array_foreach(ids, i, id)
        json_array_append_new(relics, json_pack("{sO si}", "id", id, "copies", 1));
    json_object_set_new(battle, "relics", relics);
}

/* Format 1 numbered the grades from 0. These are the specialities that 2 and 3 stood for. */
static const struct {
    const char *tower, *specialities[2];
} grades_of_format_1[] = {
    {"musket", {"sharpshooter", "volley"}},  {"cannon", {"chainshot", "hotshot"}},
    {"bombard", {"earthshaker", "barrage"}}, {"swivel", {"carousel", "langrage"}},
    {"harpoon", {"whaler", "boathook"}},     {"tar", {"feathers", "pitch"}},
    {"fire", {"wildfire", "powder"}},        {"guardhouse", {"pikemen", "pressgang"}},
    {"lookout", {"spotter", "signals"}},     {"bell", {"alarm", "knell"}},
    {"still", {"cellar", "grogshop"}},       {"pontoon", {"ketch", "cutter"}},
};

/* NULL if the tower has no such grade. */
static const char *grade_id(const json_t *tower)
{
    int32_t grade = integer_of(tower, "grade");
    if (grade == 0 || grade == 1)
        return grade == 0 ? "first" : "second";
    for (int32_t i = 0; i < COUNT_OF(grades_of_format_1) && (grade == 2 || grade == 3); i++)
        if (string_is(tower, "kind", grades_of_format_1[i].tower))
            return grades_of_format_1[i].specialities[grade - 2];
    return NULL;
}

static void migrate_grades(const json_t *towers)
{
    json_t *tower;
    size_t i;
    json_array_foreach(towers, i, tower)
        if (grade_id(tower))
            json_object_set_new(tower, "grade", json_string(grade_id(tower)));
}

/* The index of a dock's first route. Crews took routes in turn, so it is its crews' lowest. */
static int32_t first_index_from(const json_t *crews, const json_t *crew)
{
    int32_t first = integer_of(crew, "route");
    json_t *other;
    size_t i;
    json_array_foreach(crews, i, other)
        if (integer_of(other, "route") >= 0 && integer_of(other, "x") == integer_of(crew, "x") &&
            integer_of(other, "y") == integer_of(crew, "y"))
            first = int_min(first, integer_of(other, "route"));
    return first;
}

/* Format 1 listed a dock's dry routes and then its fords. Past the last, the first will serve. */
static int32_t nth_route_from(const Routes *routes, int32_t dock, int32_t nth)
{
    int32_t first = -1;
    for (int32_t fords = 0; fords <= 1; fords++)
        for (int32_t i = 0; i < routes->route_count; i++) {
            if (routes->routes[i].dock != dock || routes->routes[i].fords != fords)
                continue;
            if (nth-- == 0)
                return i;
            first = first < 0 ? i : first;
        }
    return int_max(first, 0);
}

/*
 * Format 1 stored no routes, only each crew's index among those that were found on the map. Those
 * are found again here, and each crew is matched to one by its dock and its place among that
 * dock's routes. So a change to the route finder cannot make the save unreadable.
 */
static void migrate_routes(json_t *battle, const Map *map)
{
    Routes routes = routes_find(map);
    json_t *crews = json_object_get(battle, "crews"), *stored = json_deep_copy(crews), *crew;
    size_t i;
    json_array_foreach(stored, i, crew) {
        int32_t index = integer_of(crew, "route");
        Point from = {integer_of(crew, "x"), integer_of(crew, "y")};
        if (index < 0 || index >= ROUTES_MAX || !map_contains(map, from) || !routes.route_count)
            continue;
        int32_t route = nth_route_from(&routes, routes_nearest_dock(&routes, from),
                                       index - first_index_from(stored, crew));
        json_object_set_new(json_array_get(crews, i), "route", json_integer(route));
    }
    json_decref(stored);
    json_object_set_new(battle, "routes", routes_encode(&routes));
    routes_free(&routes);
}

static const char *present_map_text(const json_t *game)
{
    const json_t *visits = json_object_get(game, "visits");
    int32_t island = integer_of(json_array_get(visits, json_array_size(visits) - 1), "island");
    const json_t *chart = json_object_get(game, "chart");
    return json_string_value(json_object_get(json_array_get(chart, (size_t)island), "map"));
}

static void migrate_from_format_1(json_t *game)
{
    enum { FORMAT_1_CREWS_MAX = 1000 };
    json_t *battle = json_object_get(game, "battle");
    migrate_relics(game, battle);
    migrate_grades(json_object_get(battle, "towers"));
    migrate_grades(json_object_get(battle, "undos"));
    const char *text = present_map_text(game);
    Map map = {0};
    if (text && map_text_parse(&map, text, NULL) &&
        int_max(map.width, map.height) <= MAP_PLAY_SIDE_MAX &&
        json_array_size(json_object_get(battle, "crews")) <= FORMAT_1_CREWS_MAX)
        migrate_routes(battle, &map);
    map_free(&map);
}

/* Its islands keep the danger that they had, since its build was gathered at the old pace. */
static void migrate_from_format_2(const json_t *game)
{
    static const int32_t usual[] = {80, 115, 152, 184, 220, 258},
                         easy[] = {80, 90, 105, 120, 135, 150};
    const int32_t *danger =
        string_is(json_object_get(game, "ship"), "level", "easy") ? easy : usual;
    json_t *island;
    size_t i;
    json_array_foreach(json_object_get(game, "chart"), i, island) {
        int32_t depth = int_clamp(integer_of(island, "depth"), 0, COUNT_OF(usual) - 1);
        json_object_set_new(island, "danger", json_integer(danger[depth]));
    }
}

json_t *migrate_snapshot(const json_t *snapshot, int32_t format)
{
    json_t *game = json_deep_copy(snapshot);
    if (format == 1)
        migrate_from_format_1(game);
    migrate_from_format_2(game);
    return game;
}

/* Once the battle is over, the next landing brings these. */
void migrate_for_play(Game *game, int32_t format)
{
    if (format <= 2 && !battle_is_over(&game->battle))
        stores_add(&game->battle.stores,
                   (Stores){.powder = POWDER_PER_ISLAND, .spades = SPADES_PER_ISLAND});
}
