#include "format/score_build.h"

#define INDENT "    "

enum { LINE_COLUMNS = 78 };

ScoreBuild score_build_of(const Game *game)
{
    const Relics *relics = &game->battle.relics;
    ScoreBuild build = {.ship = game->setup.ship,
                        .kit_count = game->setup.kit_count,
                        .relic_count = int_min(relics->count, SCORE_RELICS_MAX)};
    memcpy(build.kit, game->setup.kit, sizeof build.kit);
    for (int32_t i = 0; i < build.relic_count; i++)
        build.relics[i] = (Held){relics->items[i].relic, .copies = relics->items[i].copies};
    return build;
}

void score_build_encode(json_t *score, const ScoreBuild *build)
{
    if (build->kit_count == 0)
        return;
    json_t *kit = json_array(), *relics = json_object();
    for (int32_t i = 0; i < build->kit_count; i++)
        json_array_append_new(kit, json_string(tower_id(build->kit[i])));
    for (const Held *held = build->relics; held < build->relics + build->relic_count; held++)
        json_object_set_new(relics, relic_id(held->relic), json_integer(held->copies));
    json_object_update_new(
        score, json_pack("{ss so so}", "ship", ship_id(build->ship), "kit", kit, "relics", relics));
}

static void relics_decode(Node relics, ScoreBuild *build)
{
    const char *id;
    json_t *value;
    json_object_foreach(relics.value, id, value) {
        Held held = {.copies = node_int(node_member(&relics, id), 1, COPIES_MAX, 1)};
        if (build->relic_count < SCORE_RELICS_MAX &&
            id_find(relic_id, 0, relic_count() - 1, id, &held.relic))
            build->relics[build->relic_count++] = held;
    }
}

ScoreBuild score_build_decode(Node score)
{
    ScoreBuild build = {0};
    const char *ship = node_string(node_member(&score, "ship"), "");
    if (!id_find(ship_id, 0, ship_count() - 1, ship, &build.ship))
        return (ScoreBuild){0};
    Node kit = node_member(&score, "kit"), relics = node_member(&score, "relics");
    for (int32_t i = 0, count = node_count(kit, INT32_MAX), kind; i < count; i++)
        if (build.kit_count < KIT_MAX &&
            id_find(tower_id, 0, TOWER_COUNT - 1, node_string(node_item(&kit, i), ""), &kind))
            build.kit[build.kit_count++] = kind;
    if (node_object(relics))
        relics_decode(relics, &build);
    return build;
}

/* Names are ASCII, so their bytes are their columns. */
static void write_name(const char *name, const char *ending, Text *out)
{
    size_t column = strlen(strrchr(out->bytes, '\n') + 1);
    bool fits = column + strlen(name) + strlen(ending) < LINE_COLUMNS;
    text_addf(out, "%s%s%s", fits ? " " : "\n" INDENT, name, ending);
}

void score_build_write(const ScoreBuild *build, Text *out)
{
    if (build->kit_count == 0)
        return;
    Text lines = {0}, name = {0};
    text_addf(&lines, "\n" INDENT "%s:", ship_info[build->ship].rule.name);
    for (int32_t i = 0; i < build->kit_count; i++)
        write_name(tower_info[build->kit[i]].name, i + 1 < build->kit_count ? "," : ".", &lines);
    for (int32_t i = 0; i < build->relic_count; i++) {
        text_truncate(&name, 0);
        text_add(&name, relic_at(build->relics[i].relic)->name);
        if (build->relics[i].copies > 1)
            text_addf(&name, " x%d", build->relics[i].copies);
        write_name(name.bytes, i + 1 < build->relic_count ? "," : ".", &lines);
    }
    text_addf(out, "%s\n", lines.bytes + 1);
    text_free(&lines);
    text_free(&name);
}
