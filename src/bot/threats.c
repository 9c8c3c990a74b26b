/* Traces the ways of the coming crews, and shortlists sites beside them. */
#include "bot/threats.h"

#include <string.h>

#include "base/mem.h"
#include "battle/query.h"

/* What the awaited wave and the one after it count for. */
static const int32_t wave_shares[] = {1000, 400};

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
    const Crew *crew = &battle->crews.items[threats->items[threat].crew];
    Point at = crew->from;
    for (Direction step = NORTH; step != NOWHERE; at = point_step(at, step)) {
        tile_for(threats, &battle->map, at)->passing |= UINT32_C(1) << threat;
        step = crew_direction(battle, crew, false, at);
    }
    return true;
}

static void add_crew(Threats *threats, const Battle *battle, const Crew *crew, int32_t share)
{
    Threat threat = {crew->kind, crew->route, battle->waves.items[crew->wave].tide,
                     (int32_t)(crew - battle->crews.items), share};
    for (int32_t i = 0; i < threats->count; i++) {
        Threat *known = &threats->items[i];
        if (known->kind == threat.kind && known->route == threat.route &&
            known->tide == threat.tide) {
            known->share += share;
            return;
        }
    }
    if (threats->count < THREATS_MAX)
        threats->items[threats->count++] = threat;
}

static int32_t crew_bulk(const Crew *crew)
{
    return crew->count * pirate_info[crew->kind].health;
}

void threats_start(Threats *threats, const Battle *battle)
{
    threats_clear(threats, &battle->map);
    int32_t waves = int_min(COUNT_OF(wave_shares), battle->waves.count - battle->wave);
    for (int32_t ahead = 0; ahead < waves; ahead++) {
        int32_t count, bulk = 1;
        const Crew *crews = battle_crews(battle, battle->wave + ahead, &count);
        for (int32_t i = 0; i < count; i++)
            bulk += crew_bulk(&crews[i]);
        for (int32_t i = 0; i < count; i++)
            add_crew(threats, battle, &crews[i],
                     1 + int_scale(wave_shares[ahead], crew_bulk(&crews[i]), bulk));
    }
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
