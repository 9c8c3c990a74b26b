#include "view/words.h"

#include "battle/query.h"
#include "bot/sites.h"
#include "gen/options.h"
#include "gen/scenery.h"
#include "view/almanac.h"
#include "view/field.h"
#include "view/overlay.h"

static const char *tide_name(const Wave *wave)
{
    return wave->tide == TIDE_LOW ? "low" : "high";
}

static void count_kinds(const Crew *crews, int32_t count, int32_t totals[PIRATE_COUNT])
{
    for (int32_t i = 0; i < count; i++)
        totals[crews[i].kind] += crews[i].count;
}

static void write_totals(const Battle *battle, int32_t wave, bool by_name, Text *out)
{
    int32_t count, totals[PIRATE_COUNT] = {0};
    const Crew *crews = battle_crews(battle, wave, &count);
    count_kinds(crews, count, totals);
    const char *gap = "";
    for (int32_t kind = 0; kind < PIRATE_COUNT; kind++) {
        if (totals[kind] == 0)
            continue;
        text_add(out, gap);
        if (by_name)
            pirate_add_count(out, kind, totals[kind]);
        else
            text_addf(out, "%d%c", totals[kind], pirate_info[kind].initial);
        gap = by_name ? ", " : " ";
    }
}

void words_crews(const Battle *battle, int32_t wave, Text *out)
{
    write_totals(battle, wave, false, out);
}

void words_crews_by_name(const Battle *battle, int32_t wave, Text *out)
{
    write_totals(battle, wave, true, out);
}

static void write_crew(const Battle *battle, const Crew *crew, Text *out)
{
    text_addf(out, AS_KEY "%c " AS_TITLE "\t", pirate_info[crew->kind].initial);
    pirate_add_count(out, crew->kind, crew->count);
    text_addf(out, AS_TEXT ", health %d, ", crew_health(battle, crew));
    if (crew->route == NONE) {
        text_addf(out, "from the cache at %d,%d\n", crew->from.x, crew->from.y);
        return;
    }
    const Route *route = &battle->routes->routes[crew->route];
    if (battle->routes->dock_count > 1)
        text_addf(out, "dock %d, ", route->dock + 1);
    text_addf(out, "route %c%s\n", overlay_route_mark(crew->route), route->fords ? " (ford)" : "");
}

/* Crews that differ only in when they land are one line to the player. */
static bool is_same_line(const Battle *battle, const Crew *a, const Crew *b)
{
    return a->kind == b->kind && a->route == b->route && point_equal(a->from, b->from) &&
           crew_health(battle, a) == crew_health(battle, b);
}

static void write_kind(const Battle *battle, const Crew *crews, int32_t count, int32_t kind,
                       Text *out)
{
    size_t start = out->length;
    for (int32_t i = 0; i < count; i++) {
        Crew line = crews[i];
        bool first = line.kind == kind;
        for (int32_t other = 0; first && other < count; other++) {
            if (other != i && is_same_line(battle, &crews[i], &crews[other])) {
                first = other > i;
                line.count += crews[other].count;
            }
        }
        if (first)
            write_crew(battle, &line, out);
    }
    if (out->length > start)
        text_addf(out, AS_DIM "  \t%s\n", pirate_info[kind].description);
}

void words_manifest(const Battle *battle, int32_t wave, Text *out)
{
    int32_t count;
    const Crew *crews = battle_crews(battle, wave, &count);
    text_addf(out, AS_GOLD "Wave %d, %s tide\n", wave + 1, tide_name(&battle->waves.items[wave]));
    for (int32_t kind = 0; kind < PIRATE_COUNT; kind++)
        write_kind(battle, crews, count, kind, out);
}

void words_later_waves(const Battle *battle, Text *out)
{
    for (int32_t wave = battle->wave + 1; wave < battle->waves.count; wave++) {
        text_addf(out, "%d " AS_DIM "%-5s" AS_TEXT "\t", wave + 1,
                  tide_name(&battle->waves.items[wave]));
        words_crews_by_name(battle, wave, out);
        text_add(out, "\n");
    }
}

void words_forecast(const Forecast *forecast, bool in_full, Text *out)
{
    const Wave *tally = &forecast->tally;
    const char *ink = tally->lost > 0 ? AS_BAD : tally->reached > 0 ? AS_GOLD : AS_GOOD;
    ForecastText verdict = forecast_verdict(forecast), culprits = forecast_culprits(forecast);
    text_addf(out, "%s%s", ink, verdict.text);
    if (in_full && *culprits.text)
        text_addf(out, AS_TEXT " (%s reach%s the hoard)", culprits.text,
                  tally->reached == 1 ? "es" : "");
}

static const Pirate *pirate_on(const Battle *battle, Point at)
{
    for (int32_t i = 0; i < battle->pirates.count; i++) {
        const Pirate *pirate = &battle->pirates.items[i];
        if (point_equal(pirate_tile(pirate), at) && !pirate_is_hidden(battle, pirate))
            return pirate;
    }
    return NULL;
}

static void write_pirate(const Pirate *pirate, Text *out)
{
    text_addf(out, AS_TITLE "%s" AS_TEXT " %d/%d%s%s%s%s", pirate_info[pirate->kind].name,
              pirate->health, pirate->full_health, pirate->chests > 0 ? ", thief" : "",
              pirate->burn > 0 ? ", alight" : "", pirate->slow > 0 ? ", slowed" : "",
              pirate->panic > 0 ? ", panicked" : "");
}

static void write_cache(const Cache *cache, Text *out)
{
    text_addf(out, AS_TITLE "Cache" AS_TEXT "%s: " AS_GOLD "%dg%s" AS_TEXT ", wakes %s",
              cache->digging ? ", being dug" : "", cache->gold,
              cache->chests > 0 ? " and a chest" : "", pirate_info[cache->guardian].name);
}

static void write_land(const Battle *battle, Point at, Text *out)
{
    Tile tile = map_tile(&battle->map, at);
    text_add(out, tile_info[tile].name);
    Scenery scenery = scenery_of_mark(battle->map.marks[map_index(&battle->map, at)]);
    if (scenery != SCENERY_COUNT)
        text_addf(out, " (%s)", scenery_info[scenery].name);
    if (tile_is_buildable(tile))
        text_addf(out, ", height %d", tile_info[tile].height);
    else if (tile_is_obstacle(tile))
        text_add(out, ", blocks sight");
    else if (tile == TILE_FORD)
        text_add(out, battle_wave(battle)->tide == TIDE_LOW ? ", open" : ", under water");
    else if (tile == TILE_HOARD)
        text_addf(out, ", %d chest%s", battle->hoard, battle->hoard == 1 ? "" : "s");
    for (int32_t dock = 0; dock < battle->routes->dock_count; dock++)
        if (point_equal(battle->routes->docks[dock], at))
            text_addf(out, " %d", dock + 1);
}

void words_tile(const Battle *battle, Point at, Text *out)
{
    const Tower *tower = battle_tower_at(battle, at);
    const Pirate *pirate = pirate_on(battle, at);
    Cache cache;
    if (tower && tower->kind == TOWER_BARRICADE) {
        text_addf(out, AS_TITLE "%s" AS_TEXT ", strength %d", tower_info[tower->kind].name,
                  tower->health);
    } else if (tower) {
        words_tower_name(tower, out);
        text_addf(out, AS_TEXT ", %d kill%s", tower->kills, tower->kills == 1 ? "" : "s");
    } else if (pirate) {
        write_pirate(pirate, out);
    } else if (field_is_fogged(battle, at)) {
        text_add(out,
                 battle_cache(battle, at, &cache) ? "a cache in the fog: build near it" : "fog");
    } else if (battle_cache(battle, at, &cache)) {
        write_cache(&cache, out);
    } else {
        write_land(battle, at, out);
    }
}

void words_site(const Battle *battle, int32_t kind, Point at, Text *out)
{
    TowerFigures figures = battle_figures(battle, kind, GRADE_FIRST, at);
    text_add(out, tile_info[map_tile(&battle->map, at)].name);
    if (figures.range > 0)
        text_addf(out, ", reach %d.%d, covers " AS_TITLE "%d" AS_TEXT, figures.range / RANGE_UNIT,
                  figures.range % RANGE_UNIT, site_cover(battle, kind, GRADE_FIRST, at));
}

void words_tower_name(const Tower *tower, Text *out)
{
    const TowerInfo *info = &tower_info[tower->kind];
    text_addf(out, AS_TITLE "%s %d", info->name, grade_level(tower->grade));
    if (info->grades[tower->grade].name)
        text_addf(out, ": %s", info->grades[tower->grade].name);
}

void words_tower(const Tower *tower, Text *out)
{
    const TowerInfo *info = &tower_info[tower->kind];
    const char *speciality = info->grades[tower->grade].description;
    text_addf(out, "%s\n" AS_DIM, speciality ? speciality : info->description);
    almanac_figures(&tower->figures, out);
    if (tower->damage > 0)
        text_addf(out, "\n" AS_DIM "%d killed, %d damage dealt", tower->kills, tower->damage);
    text_add(out, "\n");
}

void words_upgrade(const Battle *battle, const Tower *tower, int32_t grade, Text *out)
{
    const GradeInfo *info = &tower_info[tower->kind].grades[grade];
    TowerFigures figures = battle_figures(battle, tower->kind, grade, tower->at);
    if (info->description)
        text_addf(out, "%s ", info->description);
    text_add(out, AS_DIM);
    almanac_figures(&figures, out);
}

static void write_rule(const RuleInfo *rule, const char *ink, Text *out)
{
    text_addf(out, "%s%s\n" AS_DIM "  \t%s\n", ink, rule->name, rule->description);
}

void words_relics(const Setup *setup, Text *out)
{
    for (int32_t relic = 0; relic < RELIC_COUNT; relic++)
        if (setup->relics & relic_bit(relic))
            write_rule(&relic_info[relic], AS_TITLE, out);
    for (int32_t level = LEVEL_NORMAL + 1; level <= setup->level; level++)
        write_rule(&level_info[level], AS_BAD, out);
}

/* What each style of lane looks like from the sea. */
static const char *const lane_looks[LANES_COUNT] = {
    [LANES_SPELUNKY] = "switchbacks", [LANES_ROOMS] = "a ruined fort",
    [LANES_WALK] = "goat tracks",     [LANES_ASTAR] = "valley paths",
    [LANES_DFS] = "a maze",           [LANES_CELLULAR] = "thickets",
    [LANES_BEZIER] = "winding lanes", [LANES_WAYPOINT] = "long straights",
};

static void write_lie_of_land(const Island *island, const Battle *preview, Text *out)
{
    const Routes *routes = preview->routes;
    int32_t style = island_options_of(&island->map).lanes;
    bool fords = false;
    text_addf(out, "%s, %s, %d dock%s, %d route%s", biome_name(biome_of(&island->map)),
              style >= 0 && style < LANES_COUNT ? lane_looks[style] : "old tracks",
              routes->dock_count, routes->dock_count == 1 ? "" : "s", routes->route_count,
              routes->route_count == 1 ? "" : "s");
    for (int32_t i = 0; i < routes->route_count; i++)
        fords |= routes->routes[i].fords;
    text_addf(out, "%s\n" AS_DIM "Tides " AS_TEXT "\t", fords ? ", a ford" : "");
    size_t bare = out->length;
    for (int32_t wave = 0; wave < preview->waves.count; wave++)
        if (preview->waves.items[wave].tide == TIDE_LOW)
            text_addf(out, "%s %d", out->length == bare ? "low in wave" : "", wave + 1);
    text_add(out, out->length == bare ? "always high\n" : "\n");
}

void words_island(const Island *island, const Battle *preview, Text *out)
{
    int32_t totals[PIRATE_COUNT] = {0};
    count_kinds(preview->crews.items, preview->crews.count, totals);
    write_lie_of_land(island, preview, out);
    const char *gap = AS_DIM "Crews " AS_TEXT "\t";
    for (int32_t kind = 0; kind < CAPTAIN_FIRST; kind++) {
        if (totals[kind] > 0) {
            text_addf(out, "%s%s", gap, pirate_info[kind].plural);
            gap = ", ";
        }
    }
    text_add(out, "\n");
    if (island->captain != NONE)
        text_addf(out, AS_DIM "Led by" AS_BAD " \t%s. " AS_TEXT "%s\n",
                  pirate_info[island->captain].name, pirate_info[island->captain].description);
    const PrizeInfo *prize = &prize_info[island->prize];
    const RuleInfo *relic = island->relic != NONE ? &relic_info[island->relic] : NULL;
    text_addf(out, AS_DIM "Prize " AS_GOLD "\t%s. " AS_TEXT "%s\n",
              relic ? relic->name : prize->name, relic ? relic->description : prize->description);
    if (relic && prize->danger != 100)
        text_addf(out, AS_DIM "Risk  " AS_TEXT "\tcrews have %+d%% health\n", prize->danger - 100);
}
