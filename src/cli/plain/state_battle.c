#include "cli/plain/state_battle.h"

#include "battle/order_text.h"
#include "battle/query.h"
#include "view/battlefield.h"

static json_t *pair_encode(Point at)
{
    return json_pack("[ii]", at.x, at.y);
}

static json_t *elite_encode(int32_t elite)
{
    return elite == ELITE_NONE ? json_null() : json_string(elite_id(elite));
}

static json_t *upgrades_encode(const Battle *battle, const Tower *tower)
{
    json_t *upgrades = json_array();
    for (int32_t grade = 0; grade < GRADE_COUNT; grade++) {
        Order upgrade = order_upgrade(tower, grade);
        if (grade_follows(tower->kind, tower->grade, grade))
            json_array_append_new(upgrades,
                                  json_pack("{ss si}", "order", order_text(&upgrade).text, "price",
                                            battle_upgrade_price(battle, tower, grade)));
    }
    return upgrades;
}

static json_t *tower_encode(const Battle *battle, const Tower *tower)
{
    return json_pack("{ss si si si ss? ss si si si si si so}", "kind", tower_id(tower->kind), "x",
                     tower->at.x, "y", tower->at.y, "level", grade_level(tower->grade),
                     "speciality", tower_info[tower->kind].grades[tower->grade].id, "aim",
                     aim_id(tower->aim), "reach", tower->figures.range, "damage", tower->damage,
                     "kills", tower->kills, "wave_damage", tower->damage - tower->damage_before,
                     "sells_for", battle_sale_value(battle, tower), "upgrades",
                     upgrades_encode(battle, tower));
}

static json_t *pirate_encode(const Pirate *pirate)
{
    json_t *statuses = json_array();
    for (StatusKind status = 0; status < STATUS_COUNT; status++)
        if (status_info[status].word && pirate_feels(pirate, status))
            json_array_append_new(statuses, json_string(status_info[status].word));
    Point at = pirate_tile(pirate);
    Ploy ploy = boss_warning(pirate);
    return json_pack("{ss so si si si si si so ss?}", "kind", pirate_id(pirate->kind), "elite",
                     elite_encode(pirate->elite), "x", at.x, "y", at.y, "health", pirate->health,
                     "full_health", pirate->full_health, "chests", pirate->chests, "statuses",
                     statuses, "ploy", ploy == PLOY_NONE ? NULL : ploy_info[ploy].id);
}

static json_t *manifest_encode(const Battle *battle, int32_t wave)
{
    int32_t count;
    const Crew *crews = battle_crews(battle, wave, &count);
    json_t *manifest = json_array();
    for (int32_t i = 0; i < count; i++) {
        const Crew *crew = &crews[i];
        json_array_append_new(
            manifest, json_pack("{ss so si si sb si si si sb}", "kind", pirate_id(crew->kind),
                                "elite", elite_encode(crew->elite), "count", crew->count, "health",
                                crew_health(battle, crew), "flies",
                                pirate_info[crew->kind].gait == GAIT_FLY, "x", crew->from.x, "y",
                                crew->from.y, "delay", crew->delay, "dared", crew->dare > 0));
    }
    return manifest;
}

static json_t *dare_encode(const Battle *battle)
{
    if (!order_check(battle, &(Order){.verb = VERB_DARE}, NULL))
        return json_null();
    Dare dare = dare_next(battle);
    return json_pack("{ss so si si si si si si si}", "kind", pirate_id(dare.kind), "elite",
                     elite_encode(dare.elite), "count", dare.count, "last_count", dare.last_count,
                     "health_percent", dare.health, "waves", dare.waves, "gold", dare.gold,
                     "doubloons", dare.doubloons, "points", dare.points);
}

json_t *forecast_encode(const Battle *battle, const Forecast *forecast)
{
    if (!forecast)
        return json_null();
    const Wave *end = &forecast->tally, *now = battle_wave(battle);
    return json_pack("{si si si si sb}", "chests", end->lost - now->lost, "gold",
                     end->gnawed - now->gnawed, "get_in", end->reached - now->reached, "margin",
                     forecast->margin.percent, "defeat", forecast->fatal);
}

json_t *fates_encode(const Forecast *forecast)
{
    json_t *fates = json_array();
    for (int32_t i = 0; i < forecast->fates.count; i++) {
        const Fate *fate = &forecast->fates.items[i];
        json_t *last_fall = fate->fallen > 0 ? pair_encode(fate->last_fall) : json_null();
        json_array_append_new(fates, json_pack("{si so si si si}", "fallen", fate->fallen,
                                               "last_fall", last_fall, "thieves", fate->thieves,
                                               "chests", fate->chests, "health", fate->health));
    }
    return fates;
}

json_t *state_of_battle(const Game *game, const Forecast *forecast)
{
    const Battle *battle = &game->battle;
    json_t *towers = json_array(), *pirates = json_array(), *kegs = json_array();
    bool ashore = !game_is_at_sea(game);
    for (int32_t i = 0; i < battle->towers.count && ashore; i++)
        json_array_append_new(towers, tower_encode(battle, &battle->towers.items[i]));
    for (int32_t i = 0; i < battle->pirates.count; i++)
        if (!pirate_is_hidden(battle, &battle->pirates.items[i]))
            json_array_append_new(pirates, pirate_encode(&battle->pirates.items[i]));
    for (int32_t i = 0; i < battle->charges.count && ashore; i++)
        if (battle->charges.items[i].kind == POWDER_KEG)
            json_array_append_new(kegs, pair_encode(battle->charges.items[i].at));
    json_t *manifest =
        battle_is_over(battle) ? json_array() : manifest_encode(battle, battle->wave);
    return json_pack("{so so so so so so}", "towers", towers, "pirates", pirates, "kegs", kegs,
                     "manifest", manifest, "dare", dare_encode(battle), "forecast",
                     forecast_encode(battle, forecast));
}

static json_t *row_encode(const Battle *battle, int32_t y, bool heights)
{
    Text row = {0};
    for (Point at = {0, y}; at.x < battle->map.width; at.x++) {
        char known = heights ? (char)('0' + battle_height(battle, at))
                             : tile_info[map_tile(&battle->map, at)].glyph[0];
        *text_extend(&row, 1) = battlefield_is_fogged(battle, at) ? '?' : known;
    }
    json_t *string = json_string(text_string(&row));
    text_free(&row);
    return string;
}

json_t *map_datum(const Game *game)
{
    const Battle *battle = &game->battle;
    json_t *rows = json_array(), *heights = json_array(), *marked = json_array();
    for (int32_t y = 0; y < battle->map.height; y++) {
        json_array_append_new(rows, row_encode(battle, y, false));
        json_array_append_new(heights, row_encode(battle, y, true));
        for (Point at = {0, y}; at.x < battle->map.width; at.x++)
            if (battle_spot_has(battle, at, SPOT_LAW) && !battlefield_is_fogged(battle, at))
                json_array_append_new(marked, pair_encode(at));
    }
    return json_pack("{ss si si so so so so}", "name", map_name(&battle->map), "width",
                     battle->map.width, "height", battle->map.height, "hoard",
                     pair_encode(battle->routes->hoard), "rows", rows, "heights", heights, "law",
                     marked);
}

json_t *routes_datum(const Game *game)
{
    int32_t count;
    const Crew *crews = battle_crews(&game->battle, game->battle.wave, &count);
    json_t *routes = json_array();
    Track track = {0};
    for (int32_t i = 0; i < count; i++) {
        json_t *tiles = json_array();
        crew_track(&game->battle, &crews[i], false, &track);
        for (int32_t step = 0; step < track.count; step++)
            json_array_append_new(tiles, pair_encode(track.items[step]));
        json_array_append_new(routes, tiles);
    }
    free(track.items);
    return routes;
}

json_t *caches_datum(const Game *game)
{
    const Battle *battle = &game->battle;
    json_t *caches = json_array();
    for (int32_t i = 0; i < (int32_t)map_area(&battle->map); i++) {
        Point at = map_point(&battle->map, i);
        Cache cache;
        if (battle_cache(battle, at, &cache) && !battlefield_is_fogged(battle, at))
            json_array_append_new(
                caches, json_pack("{si si si si si ss sb}", "x", at.x, "y", at.y, "gold",
                                  cache.gold, "doubloons", cache.doubloons, "chests", cache.chests,
                                  "guardian", pirate_id(cache.guardian), "digging", cache.digging));
    }
    return caches;
}

json_t *later_waves_datum(const Game *game)
{
    json_t *waves = json_array();
    for (int32_t wave = game->battle.wave + 1; wave < game->battle.waves.count; wave++)
        json_array_append_new(waves, manifest_encode(&game->battle, wave));
    return waves;
}
