#include "format/snapshot.h"

#include "format/map_text.h"
#include "format/migrate.h"
#include "format/route_json.h"
#include "format/stored.h"
#include "voyage/game_records.h"

/* A snapshot says its own format, since a recording may hold one that is older than its file. */
enum { SNAPSHOT_FORMAT = 3 };

static json_t *record_encode(const Fields *fields, const void *record)
{
    return fields_encode(json_object(), fields, record);
}

static json_t *records_encode(const Fields *fields, const void *first, size_t size, int32_t count)
{
    json_t *records = json_array();
    for (int32_t i = 0; i < count; i++)
        json_array_append_new(records,
                              record_encode(fields, (const char *)first + (size_t)i * size));
    return records;
}

static json_t *chart_encode(const Chart *chart)
{
    json_t *islands = records_encode(&island_fields, chart->islands, sizeof(Island), chart->count);
    Text text = {0};
    for (int32_t i = 0; i < chart->count; i++) {
        text_truncate(&text, 0);
        map_text_write_header(&chart->islands[i].map, &text);
        map_text_write_rows(&chart->islands[i].map, &text);
        json_object_set_new(json_array_get(islands, (size_t)i), "map", json_string(text.bytes));
    }
    text_free(&text);
    return islands;
}

static json_t *battle_encode(const Battle *battle)
{
    json_t *object = record_encode(&battle_fields, battle);
    json_object_set_new(object, "setup", record_encode(&setup_fields, &battle->setup));
    json_object_set_new(object, "routes", routes_encode(battle->routes));
    for (const RecordList *list = battle_lists; list < battle_lists + BATTLE_LISTS; list++) {
        int32_t count = records_count(battle, list);
        if (count > 0)
            json_object_set_new(object, list->name,
                                records_encode(&list->fields, records_at(battle, list, 0),
                                               list->record_size, count));
    }
    return object;
}

json_t *snapshot_encode(const Game *game)
{
    json_t *object =
        fields_encode(json_pack("{si}", "format", SNAPSHOT_FORMAT), &game_fields, game);
    json_object_set_new(object, "seed", json_string(game->seed.text));
    json_object_set_new(object, "outfit", record_encode(&setup_fields, &game->first_setup));
    json_object_set_new(object, "ship", record_encode(&setup_fields, &game->setup));
    json_object_set_new(object, "chart", chart_encode(&game->chart));
    json_object_set_new(
        object, "visits",
        records_encode(&visit_fields, game->visits, sizeof(Visit), game->visit_count));
    json_object_set_new(
        object, "offers",
        records_encode(&offer_fields, game->offers, sizeof(Offer), game->offer_count));
    json_object_set_new(object, "battle", battle_encode(&game->battle));
    return object;
}

/* Returns how many there were. */
static int32_t records_decode(Node records, const Fields *fields, void *first, size_t size,
                              int32_t most)
{
    int32_t count = node_count(records, most);
    for (int32_t i = 0; i < count; i++)
        fields_decode(node_item(&records, i), fields, (char *)first + (size_t)i * size);
    return count;
}

static void map_decode(Node node, Map *map)
{
    Error cause;
    if (!map_text_parse(map, node_string(node, ""), &cause))
        node_fail(node, "%s", cause.text);
    else if (map->width > MAP_PLAY_SIDE_MAX || map->height > MAP_PLAY_SIDE_MAX)
        node_fail(node, "larger than the limit of %dx%d", MAP_PLAY_SIDE_MAX, MAP_PLAY_SIDE_MAX);
}

static void chart_decode(Node islands, Chart *chart)
{
    chart->count =
        records_decode(islands, &island_fields, chart->islands, sizeof(Island), CHART_MAX);
    for (int32_t i = 0; i < chart->count && !islands.document->failed; i++) {
        Node island = node_item(&islands, i);
        map_decode(node_member(&island, "map"), &chart->islands[i].map);
    }
}

static void battle_decode(Node object, Battle *battle)
{
    fields_decode(object, &battle_fields, battle);
    fields_decode(node_member(&object, "setup"), &setup_fields, &battle->setup);
    for (const RecordList *list = battle_lists; list < battle_lists + BATTLE_LISTS; list++) {
        Node records = node_member(&object, list->name);
        int32_t count = node_count(records, list->most);
        records_reset(battle, list, count);
        if (count > 0)
            records_decode(records, &list->fields, records_at(battle, list, 0), list->record_size,
                           count);
    }
}

static void facts_decode(Node node, Game *game)
{
    fields_decode(node, &game_fields, game);
    text_decode(node_member(&node, "seed"), game->seed.text, sizeof game->seed.text);
    fields_decode(node_member(&node, "outfit"), &setup_fields, &game->first_setup);
    fields_decode(node_member(&node, "ship"), &setup_fields, &game->setup);
    chart_decode(node_member(&node, "chart"), &game->chart);
    game->visit_count = records_decode(node_member(&node, "visits"), &visit_fields, game->visits,
                                       sizeof(Visit), VISITS_MAX);
    game->offer_count = records_decode(node_member(&node, "offers"), &offer_fields, game->offers,
                                       sizeof(Offer), OFFERS_MAX);
    battle_decode(node_member(&node, "battle"), &game->battle);
}

static void game_decode(Node node, Game *game)
{
    Error cause;
    facts_decode(node, game);
    if (!node.document->failed && !game_check(game, &cause))
        node_fail(node, "%s", cause.text);
    if (node.document->failed)
        return;
    Node battle = node_member(&node, "battle");
    Routes routes = routes_decode(node_member(&battle, "routes"), &game_island(game)->map);
    if (node.document->failed)
        routes_free(&routes);
    else if (!game_restore(game, routes, &cause))
        node_fail(node, "%s", cause.text);
}

static int32_t format_decode(Node snapshot)
{
    return node_int(node_member(&snapshot, "format"), 1, SNAPSHOT_FORMAT, 1);
}

void snapshot_decode(Node node, Game *game)
{
    if (!node.value)
        node_fail(node, "missing");
    json_t *migrated = NULL;
    int32_t format = format_decode(node);
    if (format < SNAPSHOT_FORMAT && node_object(node))
        node.value = migrated = migrate_snapshot(node.value, format);
    game_decode(node, game);
    json_decref(migrated);
}

void snapshot_decode_for_play(Node node, Game *game)
{
    snapshot_decode(node, game);
    if (!node.document->failed)
        migrate_for_play(game, format_decode(node));
}
