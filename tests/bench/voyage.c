/* Times what the player waits for: a new voyage, a new island, the forecast and the best sites. */
#include <stdio.h>

#include "base/mem.h"
#include "bot/forecast.h"
#include "bot/sites.h"
#include "gen/island.h"
#include "support/games.h"
#include "support/stopwatch.h"

enum { ROUNDS = 3, VOYAGES = 10, PLANNED_VOYAGES = 3, SITES = 20 };

typedef struct {
    double total, worst;
    int32_t count;
} Times;

/* Returns the time now, from which to time the next. */
static double times_add(Times *times, double since)
{
    double now = stopwatch_now();
    times->total += now - since;
    times->worst = now - since > times->worst ? now - since : times->worst;
    times->count++;
    return now;
}

static void times_print(const char *what, const Times *times)
{
    char label[80];
    snprintf(label, sizeof label, "%s, mean", what);
    stopwatch_row(label, times->total / times->count, "");
    snprintf(label, sizeof label, "%s, worst of %d", what, times->count);
    stopwatch_row(label, times->worst, "");
}

typedef struct {
    Times islands, sizing_slices, forecasts, forecast_slices;
    Forecast forecast;
} Waits;

static void time_sizing(Game *game, double since, Waits *waits)
{
    double slice = stopwatch_now();
    for (bool more = true; more; slice = times_add(&waits->sizing_slices, slice))
        more = game_work(game);
    times_add(&waits->islands, since);
}

static void time_forecast(const Battle *battle, Waits *waits)
{
    double start = stopwatch_now(), slice = start;
    forecast_start(&waits->forecast, battle);
    for (bool ready = false; !ready; slice = times_add(&waits->forecast_slices, slice))
        ready = forecast_work(&waits->forecast);
    times_add(&waits->forecasts, start);
}

static void time_game(Game *game, Waits *waits)
{
    Pilot pilot = pilot_board(game, (Strategy){.kind = BOT_GREEDY});
    for (double since = stopwatch_now(); !game_is_over(game);) {
        if (game->stage == STAGE_SIZING)
            time_sizing(game, since, waits);
        GameOrder order;
        Move move = pilot_move(&pilot, game, &order);
        if (move == MOVE_TURN)
            game_turn(game, NULL);
        if (move != MOVE_ORDER)
            continue;
        if (order.verb == GAME_FIGHT && order.order.verb == VERB_LAUNCH)
            time_forecast(&game->battle, waits);
        since = stopwatch_now();
        game_order(game, &order, NULL, NULL);
    }
    pilot_free(&pilot);
}

static void waits_print(Waits *waits)
{
    times_print("a new island with its par", &waits->islands);
    times_print("a slice of that", &waits->sizing_slices);
    times_print("a forecast", &waits->forecasts);
    times_print("a slice of that", &waits->forecast_slices);
    forecast_free(&waits->forecast);
}

static void start_voyages(void *context)
{
    (void)context;
    for (int32_t number = 0; number < VOYAGES; number++) {
        Game game = games_voyage(number, LEVEL_NORMAL);
        game_free(&game);
    }
}

static void rank_sites(void *battle)
{
    Site sites[SITES];
    sites_best(battle, TOWER_CANNON, sites, SITES);
}

static void bench_voyages(void)
{
    stopwatch_heading("Voyages");
    stopwatch_row("starting one, with its chart",
                  stopwatch_best(start_voyages, NULL, ROUNDS) / VOYAGES, "");
    Waits waits = {0};
    for (int32_t number = 0; number < VOYAGES; number++) {
        Game game = games_voyage(number, LEVEL_EASY);
        if (number == 0)
            stopwatch_row("the best sites", stopwatch_best(rank_sites, &game.battle, ROUNDS), "");
        time_game(&game, &waits);
        game_free(&game);
    }
    waits_print(&waits);
}

/* --watch makes the planner's moves between frames. Sizing is left out, as it is timed above. */
static void bench_planner(void)
{
    Times moves = {0};
    for (int32_t number = 0; number < PLANNED_VOYAGES; number++) {
        Game game = games_voyage(number, LEVEL_NORMAL);
        Pilot pilot = pilot_board(&game, (Strategy){.kind = BOT_PLANNER});
        while (!game_is_over(&game)) {
            game_finish_work(&game);
            double since = stopwatch_now();
            pilot_step(&pilot, &game);
            times_add(&moves, since);
        }
        pilot_free(&pilot);
        game_free(&game);
    }
    stopwatch_row("the planner's voyage", moves.total / PLANNED_VOYAGES, "");
    times_print("a move of that", &moves);
}

static bool bench_largest_skirmish(void)
{
    IslandOptions options = island_options_default();
    options.seed = (Seed){"large"};
    options.width = options.height = MAP_PLAY_SIDE_MAX;
    Map map;
    Game game;
    if (!island_generate(&options, &map, NULL) ||
        !game_start_skirmish(&game, &map, LEVEL_NORMAL, NONE, NULL))
        return false;
    stopwatch_heading("A skirmish at 512x512");
    stopwatch_row("the best sites", stopwatch_best(rank_sites, &game.battle, ROUNDS), "");
    Waits waits = {0};
    time_game(&game, &waits);
    waits_print(&waits);
    game_free(&game);
    map_free(&map);
    return true;
}

int main(void)
{
    bench_voyages();
    bench_planner();
    return !bench_largest_skirmish();
}
