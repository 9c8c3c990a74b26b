#include "view/words_wave.h"

#include <ctype.h>

#include "battle/query.h"
#include "view/overlay.h"

static const char *tide_name(const Wave *wave)
{
    return wave->tide == TIDE_LOW ? "low" : "high";
}

/* Bosses come first, since they must not be the ones who are left out. */
void words_crews(const Battle *battle, int32_t wave, int32_t columns, Text *out)
{
    enum { REST_COLUMNS = 13 }; /* " and 999 more" */
    int32_t count, left = 0, totals[PIRATE_COUNT][ELITE_COUNT] = {0};
    const Crew *crews = battle_crews(battle, wave, &count);
    for (int32_t i = 0; i < count; i++) {
        totals[crews[i].kind][crews[i].elite] += crews[i].count;
        left += crews[i].count;
    }
    size_t start = out->length;
    for (int32_t i = 0; i < PIRATE_COUNT * (int32_t)ELITE_COUNT; i++) {
        int32_t kind = (CAPTAIN_FIRST + i / ELITE_COUNT) % PIRATE_COUNT, elite = i % ELITE_COUNT;
        int32_t total = totals[kind][elite];
        size_t before = out->length;
        if (total == 0)
            continue;
        text_add(out, before > start ? ", " : "");
        pirate_add_count(out, kind, elite, total);
        int32_t width = (int32_t)(out->length - start) + (left > total ? REST_COLUMNS : 0);
        if (before > start && width > columns) {
            text_truncate(out, before);
            text_addf(out, " and %d more", left);
            return;
        }
        left -= total;
    }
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
    static const char *const off_lane[GAIT_COUNT] = {[GAIT_COUNTRY] = "across country",
                                                     [GAIT_WADE] = "through the shallows",
                                                     [GAIT_FLY] = "by air"};
    const PirateInfo *info = &pirate_info[crew->kind];
    bool capital = crew->elite != ELITE_NONE || pirate_kind_is_boss(crew->kind);
    text_addf(out, AS_KEY "%c " AS_TITLE "\t", capital ? toupper(info->initial) : info->initial);
    pirate_add_count(out, crew->kind, crew->elite, crew->count);
    text_addf(out, AS_TEXT "%s, health %d, ", crew->dare ? " (dared)" : "",
              crew_health(battle, crew));
    if (crew->route == NONE) {
        write_lair(battle, crew, out);
        return;
    }
    const Route *route = &battle->routes->routes[crew->route];
    if (battle->routes->dock_count > 1)
        text_addf(out, "dock %d, ", route->dock + 1);
    if (info->gait == GAIT_LANE)
        text_addf(out, "route %c%s\n", overlay_route_mark(crew->route),
                  route->fords ? " (ford)" : "");
    else
        text_addf(out, "%s\n", off_lane[info->gait]);
}

/* Crews that differ only in when they land are one line to the player. */
static bool is_same_line(const Battle *battle, const Crew *a, const Crew *b)
{
    bool same_way = a->route == b->route || pirate_info[a->kind].gait != GAIT_LANE;
    return a->kind == b->kind && a->elite == b->elite && !a->dare == !b->dare && same_way &&
           point_equal(a->from, b->from) && crew_health(battle, a) == crew_health(battle, b);
}

static void write_peculiarities(int32_t kind, uint32_t elites, Text *out)
{
    const PirateInfo *info = &pirate_info[kind];
    text_addf(out, AS_DIM "  \t%s\n", info->description);
    for (int32_t elite = ELITE_NONE + 1; elite < ELITE_COUNT; elite++)
        if (elites >> elite & 1)
            text_addf(out, "  \t%s: " AS_DIM "%s\n", elite_id(elite),
                      elite_info[elite].description);
    int32_t ploys = pirate_kind_ploys(kind);
    for (int32_t i = 0; i < ploys; i++)
        text_addf(out, AS_BAD "  \tAt %d%% health, %s: " AS_DIM "%s\n",
                  100 * (ploys - i) / (ploys + 1), ploy_info[info->ploys[i]].name,
                  ploy_info[info->ploys[i]].description);
}

static void write_kind(const Battle *battle, const Crew *crews, int32_t count, int32_t kind,
                       Text *out)
{
    uint32_t elites = 0;
    for (int32_t i = 0; i < count; i++) {
        Crew line = crews[i];
        bool first = line.kind == kind;
        elites |= (uint32_t)first << line.elite;
        for (int32_t other = 0; first && other < count; other++) {
            if (other != i && is_same_line(battle, &crews[i], &crews[other])) {
                first = other > i;
                line.count += crews[other].count;
            }
        }
        if (first)
            write_crew(battle, &line, out);
    }
    if (elites)
        write_peculiarities(kind, elites, out);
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
        words_crews(battle, wave, INT32_MAX, out);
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

static const char *verdict_ink(const Forecast *forecast)
{
    const Wave *tally = &forecast->tally;
    return tally->lost > 0 ? AS_BAD : tally->reached > 0 ? AS_GOLD : AS_GOOD;
}

/* Rats take no chests, so they are not thieves even when they find no gold to gnaw. */
static int32_t thieves_caught(const Forecast *forecast)
{
    int32_t thieves = 0;
    for (int32_t kind = 0; kind < PIRATE_COUNT && forecast->tally.lost == 0; kind++)
        thieves += pirate_info[kind].carries > 0 ? forecast->through[kind] : 0;
    return thieves;
}

void words_verdict(const Forecast *forecast, Brevity brevity, bool with_margin, Text *out)
{
    int32_t caught = thieves_caught(forecast), gnawed = forecast->tally.gnawed;
    bool holds = forecast->tally.lost == 0 && !forecast->fatal;
    text_add(out, verdict_ink(forecast));
    text_add(out, holds ? "holds" : forecast->fatal ? "defeat" : forecast_verdict(forecast).text);
    if (with_margin)
        text_addf(out, " (%+d%%)", forecast->margin.percent);
    if (holds && caught > 0 && brevity <= (gnawed > 0 ? BREVITY_FULL : BREVITY_SHORT))
        text_addf(out, ", %d %s caught", caught, caught == 1 ? "thief" : "thieves");
    if (holds && gnawed > 0 && brevity < BREVITY_TERSE)
        text_addf(out, ", rats gnaw %d gold", gnawed);
}

void words_margin(const Margin *margin, Text *out)
{
    if (margin->percent >= 0)
        text_addf(out, "The pirates could be %d%% tougher and take no chest.", margin->percent);
    else if (margin->percent > MARGIN_LEAST)
        text_addf(out, "The pirates would have to be %d%% weaker to take no chest.",
                  -margin->percent);
    else
        text_add(out, "Even the weakest pirates would take a chest.");
}

void words_forecast(const Forecast *forecast, Text *out)
{
    ForecastText culprits = forecast_culprits(forecast);
    text_addf(out, "Forecast: %s%s", verdict_ink(forecast), forecast_verdict(forecast).text);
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
