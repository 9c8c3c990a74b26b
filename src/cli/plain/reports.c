#include "cli/plain/reports.h"

#include <stdio.h>
#include <string.h>

#include "battle/query.h"
#include "bot/sites.h"
#include "view/almanac.h"
#include "view/battlefield.h"
#include "view/overlay.h"
#include "view/words.h"
#include "view/words_island.h"

enum { RULER_STEP = 5 };

bool report_if_past(const Game *game, Topic topic, Text *out)
{
    const char *island = map_name(&game->battle.map);
    if (topic != TOPIC_GAME && game_is_at_sea(game))
        text_addf(out, "You are at sea, and have left %s behind.\n", island);
    else if (topic == TOPIC_BATTLE && battle_is_over(&game->battle))
        text_addf(out, "The battle for %s is over.\n", island);
    else
        return false;
    return true;
}

void report_if_empty(size_t start, const char *words, Text *out)
{
    if (out->length == start)
        text_addf(out, "%s\n", words);
}

void report_status(const Game *game, Text *out)
{
    words_status(game, out);
    text_add(out, ".\n");
}

void report_fleet(const Game *game, Text *out)
{
    const Setup *setup = &game->battle.setup;
    words_island_terms(&game->battle, out);
    if (setup->captain != NONE)
        text_addf(out, "%s leads the last wave.\n", pirate_info[setup->captain].name);
}

void report_boss_ashore(const Game *game, Text *out)
{
    const Pirate *boss = battle_boss(&game->battle);
    if (!boss || pirate_is_hidden(&game->battle, boss))
        return;
    Point at = pirate_tile(boss);
    text_addf(out, "%d,%d: ", at.x, at.y);
    words_pirate(boss, out);
    text_add(out, "\n");
    if (boss_warning(boss) != PLOY_NONE)
        text_addf(out, "In %d turns, %s: %s\n", boss->statuses[STATUS_WINDUP],
                  ploy_info[boss_warning(boss)].name, ploy_info[boss_warning(boss)].description);
}

void report_fleet_and_boss(const Game *game, Text *out)
{
    const Setup *setup = &game->battle.setup;
    size_t start = out->length;
    report_fleet(game, out);
    if (setup->captain != NONE)
        almanac_ploys(setup->captain, "Ploys ", out);
    report_boss_ashore(game, out);
    for (int32_t i = 0; setup->fleet != NONE && i < fleet_info[setup->fleet].count; i++) {
        const PirateInfo *kind = &pirate_info[fleet_info[setup->fleet].kinds[i]];
        text_addf(out, "%s: %s\n", kind->name, kind->description);
    }
    report_if_empty(start, "This island has no fleet, law or boss of its own.", out);
}

/* A row's number can stand in for a first column of water, so that 40 tiles fit 80 columns. */
static bool is_margin_free(const Battle *battle)
{
    for (Point at = {0, 0}; at.y < battle->map.height; at.y++)
        if (!tile_is_water(map_tile(&battle->map, at)) || battle_tower_at(battle, at))
            return false;
    return battle->map.height <= 100;
}

/* A listener cannot see the marks on the map, so their places are told too. */
static void write_marks(const Battle *battle, Text *out)
{
    const char *name = NULL;
    for (Point at = {0, 0}; at.y < battle->map.height; at.y++) {
        for (at.x = 0; at.x < battle->map.width; at.x++) {
            if (!terrain_law_name(battle, at) || battlefield_is_fogged(battle, at))
                continue;
            Point first = at;
            while (at.x + 1 < battle->map.width && terrain_law_name(battle, point_step(at, EAST)))
                at.x++;
            if (!name)
                text_addf(out, "The law marks %s at", name = terrain_law_name(battle, first));
            text_addf(out, " %d", first.x);
            if (at.x > first.x)
                text_addf(out, "-%d", at.x);
            text_addf(out, ",%d", at.y);
        }
    }
    text_add(out, name ? ".\n" : "");
    for (int32_t i = 0; i < battle->charges.count; i++)
        if (battle->charges.items[i].kind == POWDER_KEG)
            text_addf(out, "A keg lies at %d,%d.\n", battle->charges.items[i].at.x,
                      battle->charges.items[i].at.y);
}

void report_map(const Game *game, Text *out)
{
    const Battle *battle = &game->battle;
    int margin = is_margin_free(battle) ? 0 : 4;
    text_addf(out, "%*s0", margin, "");
    for (int32_t x = RULER_STEP, digits = 1; x < battle->map.width; x += RULER_STEP) {
        text_addf(out, "%*s%d", 2 * RULER_STEP - digits, "", x);
        digits = snprintf(NULL, 0, "%d", x);
    }
    text_add(out, "\n");
    Text picture = {0};
    battlefield_print(battle, &picture);
    const char *row = picture.bytes;
    for (int32_t y = 0; y < battle->map.height; y++) {
        int length = (int)strcspn(row, "\n"), hidden = margin ? 0 : int_min(2, length);
        text_addf(out, "%-*d%.*s\n", length > hidden ? int_max(margin, 2) : 0, y, length - hidden,
                  row + hidden);
        row += length + 1;
    }
    text_free(&picture);
    write_marks(battle, out);
}

/* It is the way as it is now, round bends and barricades. */
static void write_way(const Battle *battle, const Crew *crew, const char *note, Text *out)
{
    Track track = {0};
    crew_track(battle, crew, false, &track);
    const Point *tiles = track.items, hoard = battle->routes->hoard;
    text_addf(out, ", %d tiles%s: from ", track.count, note);
    if (crew->route != NONE)
        text_addf(out, "dock %d at ", battle->routes->routes[crew->route].dock + 1);
    text_addf(out, "%d,%d", crew->from.x, crew->from.y);
    for (int32_t i = 1, corners = 0; i + 1 < track.count; i++)
        if (!point_equal(point_sub(tiles[i], tiles[i - 1]), point_sub(tiles[i + 1], tiles[i])))
            text_addf(out, "%s %d,%d", corners++ ? "" : " by", tiles[i].x, tiles[i].y);
    text_addf(out, " to the hoard at %d,%d.\n", hoard.x, hoard.y);
    free(track.items);
}

static void write_ways_off_lane(const Battle *battle, Text *out)
{
    int32_t count;
    const Crew *crews = battle_crews(battle, battle->wave, &count);
    for (int32_t i = 0; i < count; i++) {
        bool untold = pirate_info[crews[i].kind].gait != GAIT_LANE || crews[i].route == NONE;
        for (int32_t other = 0; other < i; other++)
            untold &= crews[other].kind != crews[i].kind ||
                      !crews_share_way(battle, &crews[i], &crews[other]);
        if (!untold)
            continue;
        text_add(out, pirate_info[crews[i].kind].name);
        write_way(battle, &crews[i], "", out);
    }
}

/* A ford's route is told as it runs in a wave that has it open. */
static int32_t wave_at_low_tide(const Battle *battle)
{
    for (int32_t wave = 0; wave < battle->waves.count; wave++)
        if (battle->waves.items[wave].tide == TIDE_LOW)
            return wave;
    return battle->wave;
}

void report_routes(const Game *game, Text *out)
{
    const Battle *battle = &game->battle;
    for (int32_t i = 0; i < battle->routes->route_count; i++) {
        const Route *route = &battle->routes->routes[i];
        Crew walker = {.wave = route->fords ? wave_at_low_tide(battle) : battle->wave,
                       .kind = PIRATE_DECKHAND,
                       .route = i,
                       .from = route->tiles[0]};
        text_addf(out, "Route %c", overlay_route_mark(i));
        write_way(battle, &walker, route->fords ? ", at low tide only" : "", out);
    }
    write_ways_off_lane(battle, out);
}

static void write_place(const Battle *battle, Point at, Text *out)
{
    text_addf(out, "%d,%d: ", at.x, at.y);
    words_tile(battle, at, out);
    text_add(out, "\n");
}

void report_caches(const Game *game, Text *out)
{
    const Battle *battle = &game->battle;
    size_t start = out->length;
    for (int32_t i = 0; i < (int32_t)map_area(&battle->map); i++) {
        Point at = map_point(&battle->map, i);
        Cache cache;
        if (!battle_cache(battle, at, &cache) || battlefield_is_fogged(battle, at))
            continue;
        text_addf(out, "%d,%d: ", at.x, at.y);
        words_cache(&cache, out);
        text_add(out, "\n");
    }
    report_if_empty(start, "No cache is in sight.", out);
}

void report_kit(const Game *game, Text *out)
{
    text_add(out, "You can build ");
    for (int32_t i = 0; i < game->setup.kit_count; i++)
        text_addf(out, "%s %dg, ", tower_id(game->setup.kit[i]),
                  game_price(game, game->setup.kit[i]));
    text_addf(out, "%s %dg.\n", tower_id(TOWER_BARRICADE), game_price(game, TOWER_BARRICADE));
}

void report_manifest(const Game *game, Text *out)
{
    words_manifest(&game->battle, game->battle.wave, out);
}

void report_waves(const Game *game, Text *out)
{
    size_t start = out->length;
    for (int32_t wave = game->battle.wave + 1; wave < game->battle.waves.count; wave++)
        words_manifest(&game->battle, wave, out);
    report_if_empty(start, "This is the last wave.", out);
}

void report_forecast(const Forecast *forecast, Text *out)
{
    words_forecast(forecast, out);
    text_addf(out, ".\nMargin %+d%%.\n", forecast->margin.percent);
}

void report_verdict(const Forecast *forecast, Text *out)
{
    text_addf(out, "%s, margin %+d%%.\n", forecast_verdict(forecast).text,
              forecast->margin.percent);
}

void report_fates(const Battle *battle, const Forecast *forecast, Text *out)
{
    int32_t count;
    const Crew *crews = battle_crews(battle, battle->wave, &count);
    for (int32_t i = 0; i < count; i++) {
        const Fate *fate = &forecast->fates.items[i];
        if (fate->fallen + fate->thieves == 0)
            continue;
        pirate_add_count(out, crews[i].kind, crews[i].elite, crews[i].count);
        text_add(out, ":");
        if (fate->fallen > 0)
            text_addf(out, " %d will fall, the last at %d,%d.", fate->fallen, fate->last_fall.x,
                      fate->last_fall.y);
        if (fate->thieves > 0)
            text_addf(out, " %d will get away, with up to %d of %d health.", fate->thieves,
                      fate->health, fate->full);
        text_add(out, "\n");
    }
}

void report_deeds(const Game *game, Text *out)
{
    Text lines = {0};
    words_towers_work(&game->battle, &lines);
    if (lines.length > 0)
        text_addf(out, "Each tower's share of the damage:\n%s", lines.bytes);
    text_free(&lines);
}

void report_towers(const Game *game, Text *out)
{
    size_t start = out->length;
    for (int32_t i = 0; i < game->battle.towers.count; i++)
        write_place(&game->battle, game->battle.towers.items[i].at, out);
    report_if_empty(start, "You have built nothing here.", out);
}

void report_pirates(const Game *game, Text *out)
{
    size_t start = out->length;
    for (int32_t i = 0; i < game->battle.pirates.count; i++) {
        const Pirate *pirate = &game->battle.pirates.items[i];
        Point at = pirate_tile(pirate);
        if (pirate_is_hidden(&game->battle, pirate))
            continue;
        text_addf(out, "%d,%d: ", at.x, at.y);
        words_pirate(pirate, out);
        text_add(out, "\n");
    }
    report_if_empty(start, "No pirate is in sight.", out);
}

static void write_card(const Battle *battle, const Tower *tower, Text *out)
{
    words_tower(tower, out);
    words_tower_refits(battle, tower->kind, out);
    if (figures_take_aim(&tower->figures))
        text_addf(out, "Aim: %s%s\n", aim_id(tower->aim),
                  tower->drilling ? ", once this wave is over" : "");
    if (battle_is_over(battle))
        return;
    for (int32_t grade = 0; grade < GRADE_COUNT; grade++) {
        if (!grade_follows(tower->kind, tower->grade, grade))
            continue;
        Order upgrade = order_upgrade(tower, grade);
        text_addf(out, "%s, for %dg: ", order_text(&upgrade).text,
                  battle_upgrade_price(battle, tower, grade));
        words_upgrade(battle, tower, grade, out);
        text_add(out, "\n");
    }
    text_addf(out, "Sells for %dg\n", battle_sale_value(battle, tower));
}

void report_tile(const Battle *battle, Point at, Text *out)
{
    write_place(battle, at, out);
    const Tower *tower = battle_tower_at(battle, at);
    if (tower)
        write_card(battle, tower, out);
    for (int32_t i = 0; i < battle->setup.kit_count && !battle_is_over(battle); i++) {
        if (site_check(battle, battle->setup.kit[i], at, NULL)) {
            text_addf(out, "%s: ", tower_id(battle->setup.kit[i]));
            words_site(battle, battle->setup.kit[i], at, out);
            words_site_notes(battle, battle->setup.kit[i], at, out);
            text_add(out, "\n");
        }
    }
}
