/* Measures what each wave could be against the greedy bot, sets the waves, and proves them. */
#include "bot/par.h"

#include "base/mem.h"
#include "bot/bot.h"
#include "bot/trial.h"

/* The share of what the bot could just bear that each wave is given, in percent. */
static const int32_t wave_pressure[WAVE_COUNT] = {55, 62, 68, 72, 76, 80, 84, 88};

enum {
    RATIO_LEAST = 5, /* a ratio is a wave's strength, in percent of what it was before sizing */
    RATIO_MOST = 1500,
    STRIDE_PERCENT = 130,
    PRECISION_PERCENT = 108,
    RATIO_SPREAD_PERCENT = 125,
    SHRINK_PERCENT = 75,
    PROOFS_MAX = 8,
};

typedef enum { TASK_SHOP, TASK_PROBE, TASK_PROVE, TASK_DONE } Task;

struct Sizing {
    Task task;
    Bot *bot;
    Battle first;  /* as it started */
    Battle battle; /* the bot's game */
    Battle trial;
    Battle borne; /* the end of the strongest trial of this wave that was borne */
    int32_t ratios[WAVE_COUNT];
    int32_t probe, held, broke; /* ratios: on trial, the highest borne, the lowest not; or 0 */
    int32_t proofs;
    Proof proof;
};

Sizing *sizing_new(const Map *map, const Setup *setup)
{
    Sizing *sizing = mem_zeroed(1, sizeof *sizing);
    battle_start(&sizing->first, map, setup, NULL);
    battle_copy(&sizing->battle, &sizing->first);
    sizing->bot = bot_new((Strategy){BOT_GREEDY, NONE}, 0);
    return sizing;
}

void sizing_free(Sizing *sizing)
{
    if (!sizing)
        return;
    bot_free(sizing->bot);
    battle_free(&sizing->first);
    battle_free(&sizing->battle);
    battle_free(&sizing->trial);
    battle_free(&sizing->borne);
    free(sizing->proof.items);
    free(sizing);
}

static int32_t strength_at(const Sizing *sizing, int32_t wave, int32_t ratio)
{
    return int_clamp(sizing->first.waves.items[wave].strength * ratio / 100, 1, SCALE_MAX);
}

static void set_waves(const Sizing *sizing, Battle *battle)
{
    for (int32_t wave = 0; wave < WAVE_COUNT; wave++)
        battle->waves.items[wave].strength = strength_at(sizing, wave, sizing->ratios[wave]);
}

static void start_probe(Sizing *sizing, int32_t ratio)
{
    Battle *trial = &sizing->trial;
    sizing->probe = int_clamp(ratio, RATIO_LEAST, RATIO_MOST);
    battle_copy(trial, &sizing->battle);
    battle_wave(trial)->strength = strength_at(sizing, trial->wave, sizing->probe);
    trial_launch(trial);
    sizing->task = TASK_PROBE;
}

static void start_proof(Sizing *sizing)
{
    battle_copy(&sizing->battle, &sizing->first);
    set_waves(sizing, &sizing->battle);
    sizing->proof.count = 0;
    sizing->proofs++;
    sizing->task = TASK_PROVE;
}

static void shop(Sizing *sizing)
{
    Order order;
    int32_t wave = sizing->battle.wave;
    if (bot_move(sizing->bot, &sizing->battle, &order) == MOVE_THINK)
        return;
    if (order.verb != VERB_LAUNCH) {
        order_apply(&sizing->battle, &order, NULL, NULL);
        return;
    }
    sizing->held = sizing->broke = 0;
    start_probe(sizing, wave ? sizing->ratios[wave - 1] : 100);
}

static int32_t median_ratio(const Sizing *sizing)
{
    int32_t median = RATIO_MOST;
    for (int32_t wave = 0; wave < WAVE_COUNT; wave++) {
        int32_t no_higher = 0;
        for (int32_t other = 0; other < WAVE_COUNT; other++)
            no_higher += sizing->ratios[other] <= sizing->ratios[wave];
        if (no_higher > WAVE_COUNT / 2)
            median = int_min(median, sizing->ratios[wave]);
    }
    return median;
}

/* A wave that happened to suit the bot's towers is not raised far above the rest for it. */
static void apply_pressure(Sizing *sizing)
{
    int32_t most = median_ratio(sizing) * RATIO_SPREAD_PERCENT / 100;
    for (int32_t wave = 0; wave < WAVE_COUNT; wave++)
        sizing->ratios[wave] = int_min(sizing->ratios[wave], most) * wave_pressure[wave] / 100;
}

static void finish_wave(Sizing *sizing)
{
    int32_t wave = sizing->battle.wave;
    sizing->ratios[wave] = sizing->held;
    battle_copy(&sizing->battle, &sizing->borne);
    sizing->task = TASK_SHOP;
    if (!battle_is_over(&sizing->battle))
        return;
    while (++wave < WAVE_COUNT)
        sizing->ratios[wave] = RATIO_LEAST;
    apply_pressure(sizing);
    start_proof(sizing);
}

/* Strides until the limit is bracketed, then halves the bracket. The weakest wave must be borne. */
static void probe(Sizing *sizing)
{
    bool weakest = sizing->probe == RATIO_LEAST;
    if (!trial_work(&sizing->trial, weakest ? INT32_MAX : 0))
        return;
    if (weakest || sizing->trial.waves.items[sizing->battle.wave].lost == 0) {
        sizing->held = sizing->probe;
        battle_copy(&sizing->borne, &sizing->trial);
    } else {
        sizing->broke = sizing->probe;
    }
    int32_t held = sizing->held, broke = sizing->broke;
    if (weakest || held == RATIO_MOST || (broke && broke <= held * PRECISION_PERCENT / 100 + 1))
        finish_wave(sizing);
    else if (!broke)
        start_probe(sizing, held * STRIDE_PERCENT / 100);
    else if (!held)
        start_probe(sizing, broke * 100 / STRIDE_PERCENT);
    else
        start_probe(sizing, (held + broke) / 2);
}

static void finish_proof(Sizing *sizing)
{
    if (sizing->battle.phase == PHASE_WON || sizing->proofs == PROOFS_MAX) {
        sizing->task = TASK_DONE;
        return;
    }
    for (int32_t wave = 0; wave < WAVE_COUNT; wave++)
        sizing->ratios[wave] = sizing->ratios[wave] * SHRINK_PERCENT / 100;
    start_proof(sizing);
}

static void prove(Sizing *sizing)
{
    Battle *battle = &sizing->battle;
    Proof *proof = &sizing->proof;
    Order order;
    if (battle_is_over(battle)) {
        finish_proof(sizing);
    } else if (battle->phase == PHASE_WAVE) {
        trial_work(battle, INT32_MAX);
    } else if (bot_move(sizing->bot, battle, &order) == MOVE_ORDER) {
        order_apply(battle, &order, NULL, NULL);
        proof->items = mem_reserve(proof->items, &proof->capacity, proof->count + 1, sizeof order);
        proof->items[proof->count++] = order;
    }
}

bool sizing_work(Sizing *sizing)
{
    if (sizing->task == TASK_SHOP)
        shop(sizing);
    else if (sizing->task == TASK_PROBE)
        probe(sizing);
    else if (sizing->task == TASK_PROVE)
        prove(sizing);
    return sizing->task == TASK_DONE;
}

Par sizing_apply(const Sizing *sizing, Battle *battle, Proof *proof)
{
    set_waves(sizing, battle);
    free(proof->items);
    proof->count = proof->capacity = sizing->proof.count;
    proof->items = mem_clone(sizing->proof.items, (size_t)proof->count, sizeof(Order));
    int32_t total = 0;
    for (int32_t wave = 0; wave < WAVE_COUNT; wave++)
        total += sizing->ratios[wave];
    return (Par){sizing->battle.chests, sizing->battle.turn, total / WAVE_COUNT};
}
