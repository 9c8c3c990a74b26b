/* Words for the waves: who comes, and how it will go. */
#include "battle/query.h"
#include "view/overlay.h"
#include "view/words.h"

static const char *tide_name(const Wave *wave)
{
    return wave->tide == TIDE_LOW ? "low" : "high";
}

static void write_totals(const Battle *battle, int32_t wave, bool by_name, Text *out)
{
    int32_t count, totals[PIRATE_COUNT] = {0};
    const Crew *crews = battle_crews(battle, wave, &count);
    for (int32_t i = 0; i < count; i++)
        totals[crews[i].kind] += crews[i].count;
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

/* A guardian with no way from his cache is moved to the first dock at the launch. */
static void write_lair(const Battle *battle, const Crew *crew, Text *out)
{
    Tile tile = map_tile(&battle->map, crew->from);
    if (tile == TILE_DOCK ||
        (tile == TILE_CACHE && crew_direction(battle, crew, false, crew->from) == NOWHERE))
        text_add(out, "by sea to dock 1\n");
    else
        text_addf(out, "from the cache at %d,%d\n", crew->from.x, crew->from.y);
}

static void write_crew(const Battle *battle, const Crew *crew, Text *out)
{
    text_addf(out, AS_KEY "%c " AS_TITLE "\t", pirate_info[crew->kind].initial);
    pirate_add_count(out, crew->kind, crew->count);
    text_addf(out, AS_TEXT ", health %d, ", crew_health(battle, crew));
    if (crew->route == NONE) {
        write_lair(battle, crew, out);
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
