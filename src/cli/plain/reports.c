#include "cli/plain/reports.h"

#include <stdio.h>
#include <string.h>

#include "base/mem.h"
#include "battle/query.h"
#include "battle/records.h"
#include "bot/sites.h"
#include "match/forecaster.h"
#include "view/battlefield.h"
#include "view/overlay.h"
#include "view/words.h"
#include "view/words_game.h"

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

static void write_status(const Game *game, Text *out)
{
    words_status(game, MEDIUM_PLAIN, out);
    text_add(out, ".\n");
}

void report_island(const Game *game, Text *out)
{
    const Map *map = &game->battle.map;
    text_add(out, map_name(map));
    if (game->kind == GAME_VOYAGE)
        text_addf(out, ", island %d of %d", game->visit_count, chart_length(&game->chart));
    if (*game->seed.text)
        text_addf(out, ", seed %s", game->seed.text);
    text_add(out, ". Level: ");
    text_add(out, level_rank(game->setup.level));
    text_addf(out, ". %d by %d tiles. Par keeps %d of %d chests.\n", map->width, map->height,
              game->par.chests, CHESTS_MAX);
}

/* A row's number can stand in for a first column of water, so that 40 tiles fit 80 columns. */
static bool is_margin_free(const Battle *battle)
{
    for (Point at = {0, 0}; at.y < battle->map.height; at.y++)
        if (!tile_is_water(map_tile(&battle->map, at)) || battle_tower_at(battle, at))
            return false;
    return battle->map.height <= 100;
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
}

static void write_corners(const Route *route, Text *out)
{
    const Point *tiles = route->tiles;
    for (int32_t i = 1; i + 1 < route->length; i++)
        if (!point_equal(point_sub(tiles[i], tiles[i - 1]), point_sub(tiles[i + 1], tiles[i])))
            text_addf(out, " %d,%d", tiles[i].x, tiles[i].y);
}

void report_routes(const Game *game, Text *out)
{
    const Routes *routes = game->battle.routes;
    for (int32_t i = 0; i < routes->route_count; i++) {
        const Route *route = &routes->routes[i];
        text_addf(out, "Route %c, %d tiles%s: from dock %d at %d,%d", overlay_route_mark(i),
                  route->length, route->fords ? ", at low tide only" : "", route->dock + 1,
                  route->tiles[0].x, route->tiles[0].y);
        Text corners = {0};
        write_corners(route, &corners);
        text_addf(out, "%s%s to the hoard at %d,%d.\n", corners.length ? " by" : "",
                  text_string(&corners), routes->hoard.x, routes->hoard.y);
        text_free(&corners);
    }
}

static void write_place(const Battle *battle, Point at, Text *out)
{
    text_addf(out, "%d,%d: ", at.x, at.y);
    words_tile(battle, at, out);
    text_add(out, "\n");
}

static void say_if_empty(size_t start, const char *words, Text *out)
{
    if (out->length == start)
        text_addf(out, "%s\n", words);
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
    say_if_empty(start, "No cache is in sight.", out);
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
    say_if_empty(start, "This is the last wave.", out);
}

void report_forecast(const Game *game, Text *out)
{
    Forecaster forecaster = {0};
    const Forecast *forecast = forecaster_finish(&forecaster, game);
    if (forecast)
        words_forecast(forecast, out);
    else
        text_add(out, "There is no forecast");
    text_add(out, ".\n");
    forecaster_free(&forecaster);
}

void report_towers(const Game *game, Text *out)
{
    size_t start = out->length;
    for (int32_t i = 0; i < game->battle.towers.count; i++)
        write_place(&game->battle, game->battle.towers.items[i].at, out);
    say_if_empty(start, "You have built nothing here.", out);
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
    say_if_empty(start, "No pirate is in sight.", out);
}

void report_relics(const Game *game, Text *out)
{
    size_t start = out->length;
    words_relics(game, out);
    say_if_empty(start, "You carry no relic.", out);
}

void report_chart(const Game *game, Text *out)
{
    size_t start = out->length;
    int32_t courses[CHART_BREADTH];
    int32_t count = chart_courses(&game->chart, game_position(game), courses);
    for (int32_t i = 0; i < count; i++) {
        text_addf(out, "%d. ", i + 1);
        words_course(game, courses[i], MEDIUM_PLAIN, out);
    }
    say_if_empty(start, "No island lies beyond this one.", out);
}

static void write_offers(const Game *game, Text *out)
{
    for (int32_t i = 0; i < game->offer_count; i++) {
        text_addf(out, "%d. ", i + 1);
        words_offer(game->offers[i], MEDIUM_PLAIN, out);
        text_add(out, "\n");
    }
}

void report_situation(const Game *game, Text *out)
{
    if (game->stage == STAGE_DRAFT) {
        write_offers(game, out);
        text_add(out, "Take one with: pick N\n");
    } else if (game_is_at_sea(game)) {
        report_chart(game, out);
        text_add(out, "Set your course with: sail N\n");
    } else if (game_is_over(game)) {
        words_outcome(game, MEDIUM_PLAIN, out);
    } else if (battle_is_over(&game->battle)) {
        text_addf(out, "Chests %d, Score %d. Go on with: leave\n", game_chests(game),
                  game_score(game));
    } else if (game->battle.phase == PHASE_WAVE) {
        write_status(game, out);
        text_add(out, "The wave is paused. Go on with: step N, or wait\n");
    } else {
        write_status(game, out);
        report_manifest(game, out);
        if (battle_has_forecast(&game->battle))
            report_forecast(game, out);
    }
}

void report_sites(const Battle *battle, int32_t kind, int32_t most, Text *out)
{
    Site *sites = mem_zeroed((size_t)most, sizeof *sites);
    int32_t count = sites_best(battle, kind, sites, most);
    text_addf(out, "%s %dg:", tower_id(kind), battle_price(battle, kind));
    for (int32_t i = 0; i < count; i++)
        text_addf(out, "%s %d,%d covers %d", i > 0 ? ";" : "", sites[i].at.x, sites[i].at.y,
                  sites[i].cover);
    text_add(out, count > 0 ? "\n" : " no free site covers the lane\n");
    if (kind != TOWER_BARRICADE && !setup_carries(&battle->setup, kind))
        text_add(out, "You do not carry that tower.\n");
    free(sites);
}

static void write_card(const Battle *battle, const Tower *tower, Text *out)
{
    words_tower(tower, out);
    if (figures_take_aim(&tower->figures))
        text_addf(out, "Aim: %s\n", aim_id(tower->aim));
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
            text_add(out, "\n");
        }
    }
}
