#include "view/words_wave.h"

#include "battle/query.h"
#include "view/overlay.h"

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
            pirate_add_count(out, kind, ELITE_NONE, totals[kind]);
        else
            text_addf(out, "%d%c", totals[kind], pirate_info[kind].initial);
        gap = by_name ? ", " : " ";
    }
}

void words_crews(const Battle *battle, int32_t wave, Text *out)
{
    write_totals(battle, wave, false, out);
}

void words_next_wave(const Battle *battle, Text *out)
{
    text_addf(out, AS_DIM "Wave %d: " AS_TITLE, battle->wave + 1);
    write_totals(battle, battle->wave, true, out);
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
    pirate_add_count(out, crew->kind, ELITE_NONE, crew->count);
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
        write_totals(battle, wave, true, out);
        text_add(out, "\n");
    }
}

static bool can_hit_fliers(const Battle *battle)
{
    for (int32_t i = 0; i < battle->towers.count; i++)
        if (figures_wound_fliers(&battle->towers.items[i].figures))
            return true;
    return false;
}

bool words_warning(const Battle *battle, Text *out)
{
    for (int32_t i = 0; i < battle->crews.count && battle->phase == PHASE_BUILD; i++) {
        const Crew *crew = &battle->crews.items[i];
        const PirateInfo *pirate = &pirate_info[crew->kind];
        int32_t ahead = crew->wave - battle->wave;
        if (ahead == 0 && crew->kind >= CAPTAIN_FIRST)
            text_addf(out, AS_BAD "%s: " AS_TEXT "%s", pirate->name, pirate->description);
        else if ((ahead == 0 || ahead == 1) && pirate->gait == GAIT_FLY && !can_hit_fliers(battle))
            text_addf(out,
                      AS_BAD "Wave %d has %s" AS_TEXT
                             ", and nothing that you have built hits fliers.",
                      crew->wave + 1, pirate->plural);
        else
            continue;
        return true;
    }
    return false;
}

void words_verdict(const Forecast *forecast, Text *out)
{
    const Wave *tally = &forecast->tally;
    const char *ink = tally->lost > 0 ? AS_BAD : tally->reached > 0 ? AS_GOLD : AS_GOOD;
    text_addf(out, "%s%s", ink, forecast_verdict(forecast).text);
}

void words_forecast(const Forecast *forecast, Text *out)
{
    ForecastText culprits = forecast_culprits(forecast);
    text_add(out, "Forecast: ");
    words_verdict(forecast, out);
    if (*culprits.text)
        text_addf(out, AS_TEXT " (%s reach%s the hoard)", culprits.text,
                  forecast->tally.reached == 1 ? "es" : "");
}

bool words_event(const Event *event, Text *out)
{
    size_t start = out->length;
    bool bad = event->kind == EVENT_THEFT || event->kind == EVENT_LOSS || event->kind == EVENT_GNAW;
    text_add(out, bad ? AS_BAD : AS_TITLE);
    if (event_describe(event, out))
        return true;
    text_truncate(out, start);
    return false;
}
