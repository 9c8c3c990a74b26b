/* Traces the ways of the coming crews, and shortlists sites beside them. */
#include "bot/outlook.h"

#include <string.h>

#include "base/mem.h"
#include "battle/query.h"

/* What the awaited wave and the one after it count for. */
static const int32_t wave_shares[] = {1000, 400};

static void outlook_clear(Outlook *outlook, const Map *map)
{
    if (outlook->area != map_area(map)) {
        outlook_free(outlook);
        outlook->area = map_area(map);
        outlook->station_numbers = mem_resize(NULL, outlook->area, sizeof(int32_t));
        outlook->weights = mem_resize(NULL, outlook->area, 1);
    }
    memset(outlook->station_numbers, 0, outlook->area * sizeof(int32_t));
    memset(outlook->weights, 0, outlook->area);
    memset(outlook->shortlists, 0, sizeof outlook->shortlists);
    outlook->stations.count = outlook->threat_count = outlook->traced = 0;
}

static Station *station_for(Outlook *outlook, const Map *map, Point at)
{
    int32_t *number = &outlook->station_numbers[map_index(map, at)];
    if (!*number) {
        LIST_ADD(outlook->stations, (Station){.at = at});
        *number = outlook->stations.count;
    }
    return &outlook->stations.items[*number - 1];
}

bool outlook_trace(Outlook *outlook, const Battle *battle)
{
    if (outlook->traced == outlook->threat_count)
        return false;
    int32_t threat = outlook->traced++;
    const Crew *crew = &battle->crews.items[outlook->threats[threat].crew];
    Point at = crew->from;
    for (Direction step = NORTH; step != NOWHERE; at = point_step(at, step)) {
        station_for(outlook, &battle->map, at)->threats |= UINT32_C(1) << threat;
        step = crew_direction(battle, crew, false, at);
    }
    return true;
}

static void add_crew(Outlook *outlook, const Battle *battle, const Crew *crew, int32_t share)
{
    Threat threat = {crew->kind, crew->route, battle->waves.items[crew->wave].tide,
                     (int32_t)(crew - battle->crews.items), share};
    for (int32_t i = 0; i < outlook->threat_count; i++) {
        Threat *known = &outlook->threats[i];
        if (known->kind == threat.kind && known->route == threat.route &&
            known->tide == threat.tide) {
            known->share += share;
            return;
        }
    }
    if (outlook->threat_count < THREATS_MAX)
        outlook->threats[outlook->threat_count++] = threat;
}

static int32_t crew_bulk(const Crew *crew)
{
    return crew->count * pirate_info[crew->kind].health;
}

void outlook_start(Outlook *outlook, const Battle *battle)
{
    outlook_clear(outlook, &battle->map);
    int32_t waves = int_min(COUNT_OF(wave_shares), battle->waves.count - battle->wave);
    for (int32_t ahead = 0; ahead < waves; ahead++) {
        int32_t count, bulk = 1;
        const Crew *crews = battle_crews(battle, battle->wave + ahead, &count);
        for (int32_t i = 0; i < count; i++)
            bulk += crew_bulk(&crews[i]);
        for (int32_t i = 0; i < count; i++)
            add_crew(outlook, battle, &crews[i],
                     1 + int_scale(wave_shares[ahead], crew_bulk(&crews[i]), bulk));
    }
}

void outlook_shortlist(Outlook *outlook, const Battle *battle, int32_t kind, Rect area,
                       const int64_t needs[THREATS_MAX])
{
    int64_t total = 1;
    for (int32_t i = 0; i < outlook->threat_count; i++)
        total += needs[i];
    for (int32_t i = 0; i < outlook->stations.count; i++) {
        const Station *station = &outlook->stations.items[i];
        int64_t need = 0;
        for (uint32_t threats = station->threats; threats;)
            need += needs[threats_take(&threats)];
        outlook->weights[map_index(&battle->map, station->at)] =
            (uint8_t)(need * UINT8_MAX / total);
    }
    Shortlist *shortlist = &outlook->shortlists[kind];
    shortlist->count =
        sites_weighed(battle, kind, outlook->weights, area, shortlist->sites, SHORTLIST_MAX);
}

void outlook_free(Outlook *outlook)
{
    free(outlook->stations.items);
    free(outlook->station_numbers);
    free(outlook->weights);
    *outlook = (Outlook){0};
}
