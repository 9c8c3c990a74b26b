#include "view/words_voyage.h"

#include "format/display.h"
#include "gen/options.h"
#include "view/almanac.h"

/* What each style of lane looks like from the sea. */
static const char *const lane_looks[LANES_COUNT] = {
    [LANES_SPELUNKY] = "switchbacks", [LANES_ROOMS] = "a ruined fort",
    [LANES_WALK] = "goat tracks",     [LANES_ASTAR] = "valley paths",
    [LANES_DFS] = "a maze",           [LANES_CELLULAR] = "thickets",
    [LANES_BEZIER] = "winding lanes", [LANES_WAYPOINT] = "long straights",
};

static void write_lie_of_land(const Island *island, const Routes *routes, Text *out)
{
    int32_t style = island_options_of(&island->map).lanes;
    bool fords = false;
    text_addf(out, "%s, %s, %d dock%s, %d route%s", biome_name(biome_of(&island->map)),
              style >= 0 && style < LANES_COUNT ? lane_looks[style] : "old tracks",
              routes->dock_count, routes->dock_count == 1 ? "" : "s", routes->route_count,
              routes->route_count == 1 ? "" : "s");
    for (int32_t i = 0; i < routes->route_count; i++)
        fords |= routes->routes[i].fords;
    text_add(out, fords ? ", a ford" : "");
}

static void write_tides(const Battle *battle, Text *out)
{
    size_t bare = out->length;
    for (int32_t wave = 0; wave < battle->waves.count; wave++)
        if (battle->waves.items[wave].tide == TIDE_LOW)
            text_addf(out, "%s %d", out->length == bare ? "low in wave" : "", wave + 1);
    text_add(out, out->length == bare ? "always high\n" : "\n");
}

static void write_fleet(const Battle *battle, Text *out)
{
    if (battle->setup.fleet != NONE)
        text_addf(out, AS_DIM "Fleet " AS_TITLE "\t%s. " AS_TEXT "%s\n",
                  fleet_info[battle->setup.fleet].name,
                  fleet_info[battle->setup.fleet].description);
    bool comes[PIRATE_COUNT] = {0};
    for (int32_t i = 0; i < battle->crews.count; i++)
        comes[battle->crews.items[i].kind] = true;
    const char *gap = AS_DIM "Crews " AS_TEXT "\t";
    for (int32_t kind = 0; kind < CAPTAIN_FIRST; kind++) {
        if (comes[kind]) {
            text_addf(out, "%s%s", gap, pirate_info[kind].plural);
            gap = ", ";
        }
    }
    text_add(out, "\n");
}

static void write_law_and_boss(const Island *island, Medium medium, Text *out)
{
    if (island->law != NONE)
        text_addf(out, AS_DIM "Law   " AS_KEY "\t%s. " AS_TEXT "%s\n",
                  law_info[island->law].rule.name, law_info[island->law].rule.description);
    if (island->captain == NONE)
        return;
    text_addf(out, AS_DIM "%s" AS_BAD " \t%s. " AS_TEXT "%s\n",
              medium == MEDIUM_PLAIN ? "Led by" : "Boss ", pirate_info[island->captain].name,
              pirate_info[island->captain].description);
    almanac_ploys(island->captain, AS_DIM "Ploy  ", out);
}

/* How many percent tougher than usual its pirates are, or weaker. */
static int32_t island_risk(const Game *game, int32_t island)
{
    return more_by(prize_info[game->chart.islands[island].prize].danger, game->danger_ahead) - 100;
}

static void write_prize_and_risk(const Game *game, int32_t index, Text *out)
{
    const Island *island = &game->chart.islands[index];
    const PrizeInfo *prize = &prize_info[island->prize];
    const Effect *relic = island->relic != NONE ? relic_at(island->relic) : NULL;
    text_addf(out, AS_DIM "Prize " AS_GOLD "\t%s. " AS_TEXT "%s\n",
              relic ? relic->name : prize->name, relic ? relic->description : prize->description);
    int32_t risk = island_risk(game, index);
    if (risk == 0 && game->danger_ahead == 0 && game->gold_ahead == 0)
        return;
    text_addf(out, AS_DIM "Risk  %s\tcrews have %+d%% health", risk > 0 ? AS_BAD : AS_GOOD, risk);
    if (game->danger_ahead != 0)
        text_addf(out, AS_TEXT " (the event: %+d%%)", game->danger_ahead);
    if (game->gold_ahead != 0)
        text_addf(out, AS_TEXT "; %syou land with %+d gold",
                  game->gold_ahead < 0 ? AS_BAD : AS_GOOD, game->gold_ahead);
    text_add(out, "\n");
}

/* The screen has the number of waves beside the island's name, and few lines to spare. */
void words_island_ahead(const Game *game, int32_t island, Medium medium, Text *out)
{
    const Island *ahead = &game->chart.islands[island];
    Battle battle = game_island_battle(game, island);
    text_add(out, medium == MEDIUM_SCREEN ? AS_DIM "Land  " AS_TEXT "\t" : "");
    write_lie_of_land(ahead, battle.routes, out);
    if (medium == MEDIUM_PLAIN)
        text_addf(out, "\nWaves %d\nTides ", battle.waves.count);
    else
        text_add(out, "; tide ");
    write_tides(&battle, out);
    write_fleet(&battle, out);
    write_law_and_boss(ahead, medium, out);
    write_prize_and_risk(game, island, out);
    battle_free(&battle);
}

bool words_voyage_end(const Game *game, Text *out)
{
    int32_t boss = game->chart.islands[game->chart.count - 1].captain;
    if (boss != NONE)
        text_addf(out, AS_BAD "%s" AS_DIM " waits at island %d", pirate_info[boss].name,
                  chart_length(&game->chart));
    return boss != NONE;
}

void words_last_visits(const Game *game, int32_t most, Text *out)
{
    enum { NAME_COLUMNS = 18 };
    text_addf(out, AS_DIM "%*s Kills Lost Par lost Score\n", NAME_COLUMNS, "");
    for (int32_t i = int_max(game->visit_count - most, 0); i < game->visit_count; i++) {
        const Visit *visit = &game->visits[i];
        display_pad(out, map_name(&game->chart.islands[visit->island].map), NAME_COLUMNS);
        text_addf(out, " %5d %s%4d" AS_TEXT " %8d %5d\n", visit->kills,
                  visit->lost > visit->par ? AS_BAD : AS_GOOD, visit->lost, visit->par,
                  visit->score);
    }
}

void words_visits(const Game *game, Text *out)
{
    words_last_visits(game, game->visit_count, out);
}

void words_best_tower(const Game *game, Text *out)
{
    const Visit *top = game->visits;
    for (const Visit *visit = game->visits; visit < game->visits + game->visit_count; visit++)
        top = visit->best.damage > top->best.damage ? visit : top;
    const BestTower *best = &top->best;
    if (best->kind == NONE || best->damage == 0)
        return;
    int32_t grade = int_max(grade_of_code(best->kind, best->code), GRADE_FIRST);
    text_addf(out, AS_DIM "Best tower " AS_TITLE "\t%s" AS_TEXT " on %s: %d damage, %d kill%s\n",
              grade_name(best->kind, grade), map_name(&game->chart.islands[top->island].map),
              best->damage, best->kills, best->kills == 1 ? "" : "s");
}

/* Towers that did the same are ranked in the order of their list. */
static const Tower *tower_ranked_after(const Battle *battle, const Tower *last)
{
    const Tower *next = NULL;
    for (int32_t i = 0; i < battle->towers.count; i++) {
        const Tower *tower = &battle->towers.items[i];
        bool after = !last || tower->damage < last->damage ||
                     (tower->damage == last->damage && tower > last);
        if (after && tower->damage > (next ? next->damage : 0))
            next = tower;
    }
    return next;
}

void words_best_towers(const Battle *battle, int32_t most, Text *out)
{
    enum { BAR = 16 };
    int64_t total = 0;
    for (int32_t i = 0; i < battle->towers.count; i++)
        total += battle->towers.items[i].damage;
    const Tower *tower = NULL;
    for (int32_t rank = 0; rank < most && (tower = tower_ranked_after(battle, tower)); rank++) {
        int32_t percent = (int32_t)((int64_t)tower->damage * 100 / total);
        text_addf(out, AS_KEY "%c%d " AS_TITLE "%-16s " AS_GOOD, tower_info[tower->kind].initial,
                  grade_level(tower->grade), grade_name(tower->kind, tower->grade));
        for (int32_t column = 0; column < BAR; column++)
            text_add(out, column * 100 < percent * BAR ? "#" : AS_DIM ".");
        text_addf(out, AS_TEXT " %3d%%" AS_DIM " of the damage, %d kill%s\n", percent, tower->kills,
                  tower->kills == 1 ? "" : "s");
    }
}
