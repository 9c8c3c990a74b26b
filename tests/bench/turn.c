/* Times a turn: on a first and a last island, with a horde, in a pile-up and on the largest map. */
#include <stdio.h>

#include "battle/query.h"
#include "rules/defence.h"
#include "rules/wave.h"
#include "support/games.h"
#include "support/skirmish.h"
#include "support/stopwatch.h"

enum { ROUNDS = 7, HORDE_TURNS = 48, HORDE_TOWERS = 200, HORDE_SIDE = 128, HORDE_LANE = 3 };

typedef struct {
    Battle start, work;
    int32_t turns;
} Trial;

static void trial_copy(void *context)
{
    Trial *trial = context;
    battle_copy(&trial->work, &trial->start);
}

static void trial_play(void *context)
{
    Trial *trial = context;
    trial_copy(trial);
    for (int32_t i = 0; i < trial->turns; i++)
        battle_step(&trial->work, NULL);
}

static Setup setup_at(int32_t depth, int32_t scale)
{
    Setup setup = setup_default();
    setup.depth = depth;
    setup.scale = scale;
    return setup;
}

static void trial_start(Trial *trial, Map map, Setup setup)
{
    *trial = (Trial){0};
    if (!battle_start(&trial->start, &map, &setup, NULL))
        abort();
    battle_grant(&trial->start, relic_named("treasure-map"));
    map_free(&map);
}

static void trial_free(Trial *trial)
{
    battle_free(&trial->start);
    battle_free(&trial->work);
}

/* Every kind and grade in turn, beside the first `tiles` of the route. */
static void towers_line(Battle *battle, int32_t count, int32_t tiles, int32_t kinds)
{
    Rng rng = {1};
    const Route *route = &battle->routes->routes[0];
    while (battle->towers.count < count) {
        Point at = route->tiles[rng_below(&rng, tiles)];
        int32_t spread = rng_percent(&rng, 90) ? 2 : 20;
        at.x += rng_between(&rng, -spread, spread);
        at.y += rng_between(&rng, -spread, spread);
        int32_t nth = battle->towers.count;
        Tower tower = {.kind = nth % kinds, .grade = nth / kinds % GRADE_COUNT, .at = at};
        if (site_check(battle, TOWER_MUSKET, at, NULL))
            defence_insert(battle, nth, tower);
    }
}

/* Times the wave that is awaited, from its launch to its end. */
static void bench_wave(Trial *trial, const char *which)
{
    wave_launch(&trial->start, NULL);
    int64_t pirates = 0;
    for (trial_copy(trial); trial->work.phase == PHASE_WAVE; trial->turns++) {
        battle_step(&trial->work, NULL);
        pirates += trial->work.pirates.count;
    }
    char what[80];
    snprintf(what, sizeof what, "%s: %d towers, %d relics, %d ashore", which,
             trial->start.towers.count, trial->start.relics.count, (int)(pirates / trial->turns));
    stopwatch_row(what, stopwatch_best(trial_play, trial, ROUNDS) / trial->turns, "a turn");
    stopwatch_row("copying that battle", stopwatch_best(trial_copy, trial, ROUNDS), "");
    trial_free(trial);
}

static void bench_first_island(void)
{
    Trial trial;
    trial_start(&trial, map_of_everything(), setup_at(0, 100));
    towers_line(&trial.start, 12, trial.start.routes->routes[0].length, 4);
    trial.start.wave = WAVE_COUNT - 2;
    bench_wave(&trial, "first island");
}

static void bench_last_island(void)
{
    enum { TOWERS = 14, RELICS = 25 };
    Trial trial;
    Setup setup = setup_at(VOYAGE_LENGTH - 1, 400);
    setup.captain = FLAGSHIP_FIRST;
    setup.fleet = 0;
    trial_start(&trial, map_generated(1), setup);
    Battle *battle = &trial.start;
    for (int32_t i = 1; i < RELICS; i++)
        battle_grant(battle, i * relic_count() / RELICS);
    towers_line(battle, TOWERS, battle->routes->routes[0].length, TOWER_GUARDHOUSE);
    battle->wave = WAVE_COUNT - 1;
    bench_wave(&trial, "last island");
}

/* Pirates of every kind, too tough to die, on the first `tiles` of a long wide lane. */
static double horde_time(int32_t pirates, int32_t tiles)
{
    Trial trial;
    trial_start(&trial, map_winding(HORDE_SIDE, HORDE_LANE), setup_at(0, SCALE_MAX));
    Battle *battle = &trial.start;
    towers_line(battle, HORDE_TOWERS, int_max(tiles, 30), TOWER_BARRICADE);
    wave_launch(battle, NULL);
    Rng rng = {2};
    for (int32_t i = 0; i < pirates; i++)
        pirate_land(battle, i % CAPTAIN_FIRST, 0,
                    battle->routes->routes[0].tiles[10 + rng_below(&rng, tiles)]);
    trial.turns = HORDE_TURNS;
    double time = stopwatch_best(trial_play, &trial, ROUNDS) / HORDE_TURNS / pirates;
    if (trial.work.pirates.count < pirates * 9 / 10)
        printf("only %d pirates were left\n", trial.work.pirates.count);
    trial_free(&trial);
    return time;
}

static void bench_horde(const char *how, int32_t tiles)
{
    char what[80];
    for (int32_t pirates = 1000; pirates <= 10000; pirates *= 10) {
        snprintf(what, sizeof what, "%d pirates %s, %d towers", pirates, how, HORDE_TOWERS);
        stopwatch_row(what, horde_time(pirates, tiles), "a pirate");
    }
}

static void bench_largest(void)
{
    Trial trial;
    Map map = map_winding(MAP_PLAY_SIDE_MAX, 1);
    double began = stopwatch_now();
    trial_start(&trial, map, setup_at(0, 100));
    stopwatch_row("starting a battle at 512x512", stopwatch_now() - began, "");
    Battle *battle = &trial.start;
    battle->wave = WAVE_COUNT - 1;
    wave_launch(battle, NULL);
    pirate_land(battle, PIRATE_MONKEY, 0, battle->routes->docks[0]);
    double worst = 0;
    for (int32_t turn = 0; turn < 400; turn++) {
        began = stopwatch_now();
        towers_line(battle, turn / 10, 200, TOWER_BARRICADE);
        battle_step(battle, NULL);
        double time = stopwatch_now() - began;
        worst = time > worst ? time : worst;
    }
    stopwatch_row("its slowest turn, building as it runs", worst, "");
    trial_free(&trial);
}

int main(void)
{
    stopwatch_heading("A turn");
    bench_first_island();
    bench_last_island();
    bench_horde("in a column", 1500);
    bench_horde("on one tile", 1);
    bench_largest();
    return 0;
}
