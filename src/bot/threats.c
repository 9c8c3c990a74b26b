/* Traces the ways of the coming crews, and shortlists sites beside them. */
#include "bot/threats.h"

#include <string.h>

#include "base/mem.h"
#include "battle/query.h"

/* What each wave counts for. A boss counts besides, since he has to be built for in good time. */
enum { AWAITED_SHARE = 1000, NEXT_SHARE = 400, LATER_SHARE = 250, BOSS_SHARE = 500 };

static void threats_clear(Threats *threats, const Map *map)
{
    if (threats->area != map_area(map)) {
        threats_free(threats);
        threats->area = map_area(map);
        threats->tile_numbers = mem_resize(NULL, threats->area, sizeof(int32_t));
        threats->weights = mem_resize(NULL, threats->area, 1);
    }
    memset(threats->tile_numbers, 0, threats->area * sizeof(int32_t));
    memset(threats->weights, 0, threats->area);
    memset(threats->shortlists, 0, sizeof threats->shortlists);
    threats->tiles.count = threats->count = threats->traced = 0;
}

static PathTile *tile_for(Threats *threats, const Map *map, Point at)
{
    int32_t *number = &threats->tile_numbers[map_index(map, at)];
    if (!*number) {
        LIST_ADD(threats->tiles, (PathTile){.at = at});
        *number = threats->tiles.count;
    }
    return &threats->tiles.items[*number - 1];
}

bool threats_trace(Threats *threats, const Battle *battle)
{
    if (threats->traced == threats->count)
        return false;
    int32_t threat = threats->traced++;
    const Crew *crew = &threats->items[threat].crew;
    Point at = crew->from;
    for (Direction step = NORTH; step != NOWHERE; at = point_step(at, step)) {
        tile_for(threats, &battle->map, at)->passing |= UINT32_C(1) << threat;
        step = crew_direction(battle, crew, false, at);
    }
    return true;
}

void threats_retrace(Threats *threats, const Battle *battle)
{
    for (int32_t i = 0; i < threats->tiles.count; i++)
        threats->tile_numbers[map_index(&battle->map, threats->tiles.items[i].at)] = 0;
    threats->tiles.count = threats->traced = 0;
    while (threats_trace(threats, battle))
        continue;
}

static void add_crew(Threats *threats, const Battle *battle, const Crew *crew, int32_t share)
{
    Gait gait = pirate_info[crew->kind].gait;
    Tide tide = way_tide(battle, gait, crew->route, (Tide)battle->waves.items[crew->wave].tide);
    for (int32_t i = 0; i < threats->count; i++) {
        Threat *known = &threats->items[i];
        if (known->crew.kind == crew->kind && known->crew.route == crew->route &&
            known->tide == (int32_t)tide) {
            known->share += share;
            return;
        }
    }
    if (threats->count < THREATS_MAX)
        threats->items[threats->count++] = (Threat){*crew, (int32_t)tide, share};
}

static int64_t crew_bulk(const Battle *battle, const Crew *crew, Horizon horizon)
{
    bool usual = horizon == HORIZON_NEXT_WAVE;
    return (int64_t)crew->count *
           (usual ? pirate_info[crew->kind].health : crew_health(battle, crew));
}

static void add_wave(Threats *threats, const Battle *battle, int32_t wave, Horizon horizon)
{
    int32_t count, ahead = wave - battle->wave;
    int32_t share = ahead == 0 ? AWAITED_SHARE : ahead == 1 ? NEXT_SHARE : LATER_SHARE;
    const Crew *crews = battle_crews(battle, wave, &count);
    int64_t bulk = 1;
    for (int32_t i = 0; i < count; i++)
        bulk += crew_bulk(battle, &crews[i], horizon);
    for (const Crew *crew = crews; crew < crews + count; crew++) {
        bool feared = horizon == HORIZON_ISLAND && pirate_kind_is_boss(crew->kind);
        int32_t own = (int32_t)(share * crew_bulk(battle, crew, horizon) / bulk);
        add_crew(threats, battle, crew, 1 + own + (feared ? BOSS_SHARE : 0));
    }
}

void threats_start(Threats *threats, const Battle *battle, Horizon horizon)
{
    threats_clear(threats, &battle->map);
    int32_t waves = horizon == HORIZON_ISLAND ? WAVE_COUNT : horizon == HORIZON_WAVE ? 1 : 2;
    for (int32_t wave = battle->wave; wave < int_min(battle->wave + waves, battle->waves.count);
         wave++)
        add_wave(threats, battle, wave, horizon);
}

void threats_stress(Threats *threats, uint32_t kinds)
{
    for (int32_t i = 0; i < threats->count; i++)
        threats->items[i].share *= kinds >> threats->items[i].crew.kind & 1 ? 2 : 1;
}

int64_t path_tile_fire(const PathTile *tile)
{
    int64_t fire = 0;
    for (uint32_t passing = tile->passing; passing;)
        fire += tile->defence[threats_take(&passing)].fire;
    return fire;
}

void threats_shortlist(Threats *threats, const Battle *battle, int32_t kind, Rect area,
                       const int64_t needs[THREATS_MAX])
{
    int64_t total = 1;
    for (int32_t i = 0; i < threats->count; i++)
        total += needs[i];
    for (int32_t i = 0; i < threats->tiles.count; i++) {
        const PathTile *tile = &threats->tiles.items[i];
        int64_t need = 0;
        for (uint32_t passing = tile->passing; passing;)
            need += needs[threats_take(&passing)];
        threats->weights[map_index(&battle->map, tile->at)] = (uint8_t)(need * UINT8_MAX / total);
    }
    Shortlist *shortlist = &threats->shortlists[kind];
    shortlist->count =
        sites_weighed(battle, kind, threats->weights, area, shortlist->sites, SHORTLIST_MAX);
}

void threats_free(Threats *threats)
{
    free(threats->tiles.items);
    free(threats->tile_numbers);
    free(threats->weights);
    *threats = (Threats){0};
}
