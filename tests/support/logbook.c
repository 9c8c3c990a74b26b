#include "support/logbook.h"

#include <stdio.h>

#include "bot/margin.h"
#include "bot/trial.h"
#include "match/tempo.h"
#include "support/games.h"
#include "support/stopwatch.h"
#include "voyage/game_records.h"
#include "voyage/stages.h"

void waters_free(Waters *waters)
{
    for (int32_t i = 0; i < waters->sizings.count; i++)
        sizing_free(waters->sizings.items[i].sizing);
    for (int32_t i = 0; i < waters->starts.count; i++)
        game_free(&waters->starts.items[i]);
    free(waters->sizings.items);
    free(waters->starts.items);
}

static const Game *waters_start(Waters *waters, const Entrant *entrant)
{
    Seed seed;
    snprintf(seed.text, sizeof seed.text, "%d", waters->number);
    int32_t ship = entrant->ship == NONE ? ship_of_seed(seed_hash(&seed)) : entrant->ship;
    for (int32_t i = 0; i < waters->starts.count; i++) {
        const Game *start = &waters->starts.items[i];
        if (start->setup.level == entrant->level && start->setup.ship == ship)
            return start;
    }
    LIST_ADD(waters->starts, (Game){0});
    Game *start = &waters->starts.items[waters->starts.count - 1];
    game_start_voyage(start, &seed, entrant->level, ship);
    return start;
}

static const Sizing *waters_sizing(Waters *waters, const Game *game)
{
    KeptSizing wanted = {game->battle.arena->hash, .setup = stage_par_setup(game)};
    for (int32_t i = 0; i < waters->sizings.count; i++) {
        const KeptSizing *kept = &waters->sizings.items[i];
        if (kept->map == wanted.map && memcmp(&kept->setup, &wanted.setup, sizeof(Setup)) == 0)
            return kept->sizing;
    }
    wanted.sizing = sizing_new(&game_island(game)->map, &wanted.setup);
    while (!sizing_work(wanted.sizing))
        continue;
    LIST_ADD(waters->sizings, wanted);
    return wanted.sizing;
}

/* `order` may be NULL. */
static bool wave_holds(const Battle *battle, const Order *order)
{
    Battle trial = {0};
    battle_copy(&trial, battle);
    bool given = !order || order_apply(&trial, order, NULL, NULL);
    trial_launch(&trial);
    while (given && !trial_work(&trial, 0))
        continue;
    bool holds = given && trial.waves.items[battle->wave].lost == 0;
    battle_free(&trial);
    return holds;
}

static bool aim_rescues(const Battle *battle)
{
    for (int32_t i = 0; i < battle->towers.count; i++) {
        const Tower *tower = &battle->towers.items[i];
        for (Order order = {VERB_AIM, .at = tower->at}; order.aim < AIM_COUNT; order.aim++)
            if (order.aim != tower->aim && wave_holds(battle, &order))
                return true;
    }
    return false;
}

static void note_launch(Logbook *log, const Entrant *entrant, const Battle *battle)
{
    log->waves++;
    if (entrant->margins && battle_at_last_wave(battle))
        log->margins[log->margin_count++] = margin_of(battle);
    if (entrant->aims && !wave_holds(battle, NULL)) {
        log->threatened++;
        log->rescued += aim_rescues(battle);
    }
}

static void give_order(Logbook *log, const Entrant *entrant, Game *game, const GameOrder *given)
{
    const Order *order = &given->order;
    bool fights = given->verb == GAME_FIGHT;
    int32_t gold = game->battle.gold;
    if (fights && order->verb == VERB_LAUNCH)
        note_launch(log, entrant, &game->battle);
    Error error;
    if (!game_order(game, given, NULL, &error)) {
        fprintf(stderr, "seed %s: %s: %s\n", game->seed.text, game_order_text(given).text,
                error.text);
        abort();
    }
    log->purchases += given->verb == GAME_BUY;
    if (!fights)
        return;
    log->orders[order->verb]++;
    if (order->verb <= VERB_UPGRADE) {
        log->gold[order->tower] += gold - game->battle.gold;
        log->built[order->tower][order->grade] = true;
        log->barricades += order->tower == TOWER_BARRICADE;
    }
}

static int32_t fleets_overlap(int32_t one, int32_t other)
{
    int32_t shared = 0;
    for (int32_t kind = 0; kind < PIRATE_COUNT; kind++)
        shared += fleet_has(one, kind) && fleet_has(other, kind);
    return 100 * shared / int_min(fleet_info[one].count, fleet_info[other].count);
}

static int32_t chart_overlap(const Chart *chart)
{
    int32_t most = 0, courses[CHART_BREADTH];
    for (int32_t from = 0; from < chart->count; from++)
        for (int32_t one = chart_courses(chart, from, courses) - 1; one > 0; one--)
            for (int32_t other = 0; other < one; other++)
                most = int_max(most, fleets_overlap(chart->islands[courses[one]].fleet,
                                                    chart->islands[courses[other]].fleet));
    return most;
}

static void note_ending(Logbook *log, const Game *game)
{
    const Battle *battle = &game->battle;
    log->hash = game_hash(game);
    log->won = game_is_won(game);
    log->lost_to_boss = !log->won && pirate_kind_is_boss(battle->culprit);
    log->ship = game->setup.ship;
    log->cleared = game_islands_cleared(game);
    log->choices = game->choices;
    log->overlap = chart_overlap(&game->chart);
    for (int32_t i = 0; i < game->visit_count; i++) {
        log->spent[i] = game->visits[i].spent;
        log->damage[i] = game->visits[i].damage;
        log->chests[i] = game->visits[i].chests;
    }
    for (int32_t i = 0; i < battle->relics.count; i++)
        log->held[battle->relics.items[i].relic] = true;
    for (Family family = 0; family < FAMILY_COUNT; family++)
        log->families[family] = relics_of_family(&battle->relics, family);
}

Logbook logbook_sail(Waters *waters, const Entrant *entrant)
{
    double start = stopwatch_now();
    Logbook log = {0};
    Game game = {0};
    game_copy(&game, waters_start(waters, entrant));
    Pilot pilot = pilot_board(&game, entrant->strategy);
    while (!game_is_over(&game)) {
        if (game.stage == STAGE_SIZING) {
            game.par = sizing_apply(waters_sizing(waters, &game), &game.battle, &game.proof);
            game.stage = STAGE_BATTLE;
        }
        GameOrder order;
        Move move = pilot_move(&pilot, &game, &order);
        if (move == MOVE_ORDER)
            give_order(&log, entrant, &game, &order);
        if (move != MOVE_TURN)
            continue;
        log.wave_milliseconds[log.waves - 1] += tempo_milliseconds(battle_tempo(&game.battle));
        game_turn(&game, NULL);
    }
    note_ending(&log, &game);
    pilot_free(&pilot);
    game_free(&game);
    log.processor_milliseconds = (int32_t)((stopwatch_now() - start) / 1e6);
    return log;
}
