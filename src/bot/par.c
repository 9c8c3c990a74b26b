/*
 * Measures what each wave could be against the greedy bot, sets the waves, and proves them.
 *
 * A wave is measured first without its outliers: a crew that leaves the lane, and a captain. Each
 * of those is then added and measured alone, and made frailer if need be. Otherwise one short cut
 * would set the strength of the whole wave, and the rest of it would be no fight.
 */
#include "bot/par.h"

#include "base/mem.h"
#include "bot/bisection.h"
#include "bot/bot.h"
#include "bot/trial.h"
#include "rules/manifest.h"

/* A load is pirates' health, in percent of what it was before sizing. */
enum {
    PRESSURE_FIRST = 55, /* a wave's load, in percent of the highest that the bot held against */
    PRESSURE_RISE = 20,  /* by the last wave of the longest battle */
    FIRST_GUESS = 200,
    LOAD_MOST = 1500,
    LOAD_SPREAD_PERCENT = 115,
    OTHERS_PERCENT = 75,   /* of their load, for the other crews while an outlier is measured */
    OUTLIER_PERCENT = 72,  /* of their load, since another defence may not cover their way */
    BOSS_PERCENT = 90,     /* of his, so that a defence which just holds needs powder for him */
    BOSS_LOAD_TIMES = 10,  /* the most that his load can be, against the crews' */
    BOSS_HEALTH_TIMES = 3, /* the least that his health is, against the toughest of his crew's */
    WEAK_WAVE_LOAD = 25,
    WEAK_MEAN_LOAD = 75,
    GRANT_GOLD = 100,
    GRANTS_MAX = 2,
    EASY_PERCENT = 75,           /* of the usual pressure */
    INFAMY_PERCENT = 5,          /* more pressure for each level */
    MEASURING_SLICES_MAX = 4000, /* only a lane thousands of tiles long takes so many */
    SHRINK_PERCENT = 75,         /* of each load is kept after a proof is lost */
    PROOFS_MAX = 8,
    FRAILTY_MOST = 99,
};

typedef enum { TASK_BUY, TASK_MEASURE, TASK_PROVE, TASK_DONE } Task;

typedef struct {
    int32_t crews;
    int32_t outliers[PIRATE_COUNT]; /* 0 for a kind that has not been measured */
} Loads;

struct Sizing {
    Task task;
    Bot *bot;
    Battle first;  /* as it started */
    Battle battle; /* the bot's game */
    Battle trial;
    Battle last_held; /* the end of the last trial that held */
    Loads loads[WAVE_COUNT];
    int32_t outlier; /* the kind being measured, or NONE for the rest of the wave */
    Bisection bisection;
    int32_t slices, grants, proofs;
    Proof proof;
};

Sizing *sizing_new(const Map *map, const Setup *setup)
{
    Sizing *sizing = mem_zeroed(1, sizeof *sizing);
    battle_start(&sizing->first, map, setup, NULL);
    battle_copy(&sizing->battle, &sizing->first);
    sizing->bot = bot_new((Strategy){.kind = BOT_GREEDY}, 0);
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
    battle_free(&sizing->last_held);
    free(sizing->proof.items);
    free(sizing);
}

static int32_t wave_count(const Sizing *sizing)
{
    return sizing->first.waves.count;
}

static bool is_outlier(int32_t kind)
{
    return kind >= CAPTAIN_FIRST || pirate_info[kind].gait != GAIT_LANE;
}

static Loads loads_scaled(Loads loads, int32_t percent)
{
    loads.crews = int_max(loads.crews * percent / 100, 1);
    for (int32_t kind = 0; kind < PIRATE_COUNT; kind++)
        if (loads.outliers[kind])
            loads.outliers[kind] = int_max(loads.outliers[kind] * percent / 100, 1);
    return loads;
}

/* A saved battle may have a crew that leaves the lane, in a wave where none was measured. */
static int32_t crew_load(const Crew *crew, const Loads *loads)
{
    if (loads->outliers[crew->kind])
        return loads->outliers[crew->kind];
    bool strays = crew->kind < CAPTAIN_FIRST && is_outlier(crew->kind);
    return strays ? loads->crews * OUTLIER_PERCENT / 100 : loads->crews;
}

/* The load, in percent of the crews', that makes a boss much the toughest in his wave. */
static int32_t boss_least_percent(const Battle *battle, const Crew *boss)
{
    int32_t count, toughest = 0;
    const Crew *crews = battle_crews(battle, boss->wave, &count);
    for (const Crew *crew = crews; crew < crews + count; crew++)
        if (crew->kind < CAPTAIN_FIRST)
            toughest = int_max(toughest, percent_of(pirate_info[crew->kind].health,
                                                    elite_info[crew->elite].health));
    return BOSS_HEALTH_TIMES * 100 * toughest / pirate_info[boss->kind].health + 1;
}

/* The wave must not have been loaded already. */
static void load_wave(Battle *battle, int32_t wave, const Loads *loads)
{
    int32_t *strength = &battle->waves.items[wave].strength;
    *strength = int_clamp(percent_of(*strength, loads->crews), 1, STRENGTH_MAX);
    for (int32_t i = 0; i < battle->crews.count; i++) {
        Crew *crew = &battle->crews.items[i];
        if (crew->wave != wave)
            continue;
        int32_t percent = crew_load(crew, loads) * 100 / loads->crews;
        if (pirate_kind_is_boss(crew->kind))
            percent = int_max(percent, boss_least_percent(battle, crew));
        else
            percent = int_min(percent, 100);
        crew->frailty = int_clamp(100 - percent, FRAILTY_LEAST, FRAILTY_MOST);
    }
}

/* A saved battle may have any number of waves. Those beyond the last measured are like it. */
static void load_waves(const Sizing *sizing, Battle *battle)
{
    for (int32_t wave = 0; wave < battle->waves.count; wave++)
        load_wave(battle, wave, &sizing->loads[int_min(wave, wave_count(sizing) - 1)]);
}

static bool awaits_measuring(const Crew *crew, int32_t wave, const Loads *loads)
{
    return crew->wave == wave && is_outlier(crew->kind) && !loads->outliers[crew->kind];
}

static void start_trial(Sizing *sizing)
{
    Battle *trial = &sizing->trial;
    battle_copy(trial, &sizing->battle);
    Loads loads = {.crews = sizing->bisection.load};
    if (sizing->outlier != NONE) {
        loads = loads_scaled(sizing->loads[trial->wave], OTHERS_PERCENT);
        loads.outliers[sizing->outlier] = int_max(sizing->bisection.load * OTHERS_PERCENT / 100, 1);
    }
    load_wave(trial, trial->wave, &loads);
    for (int32_t i = trial->crews.count - 1; i >= 0; i--)
        if (awaits_measuring(&trial->crews.items[i], trial->wave, &loads))
            LIST_REMOVE(trial->crews, i);
    trial_launch(trial);
    sizing->task = TASK_MEASURE;
}

static void start_proof(Sizing *sizing)
{
    battle_copy(&sizing->battle, &sizing->first);
    load_waves(sizing, &sizing->battle);
    sizing->proof.count = 0;
    sizing->proofs++;
    sizing->task = TASK_PROVE;
}

static void buy(Sizing *sizing)
{
    Order order;
    int32_t wave = sizing->battle.wave;
    if (bot_move(sizing->bot, &sizing->battle, &order) == MOVE_THINK)
        return;
    if (order.verb != VERB_LAUNCH) {
        order_apply(&sizing->battle, &order, NULL, NULL);
        return;
    }
    sizing->outlier = NONE;
    sizing->bisection =
        bisection_start(wave ? sizing->loads[wave - 1].crews : FIRST_GUESS, LOAD_MOST);
    start_trial(sizing);
}

static int32_t median_load(const Sizing *sizing)
{
    int32_t median = LOAD_MOST;
    for (int32_t wave = 0; wave < wave_count(sizing); wave++) {
        int32_t no_higher = 0;
        for (int32_t other = 0; other < wave_count(sizing); other++)
            no_higher += sizing->loads[other].crews <= sizing->loads[wave].crews;
        if (no_higher > wave_count(sizing) / 2)
            median = int_min(median, sizing->loads[wave].crews);
    }
    return median;
}

/* The bot was measured under the level's rules, so without this every level would be as hard. */
static int32_t level_pressure(int32_t level)
{
    return level == LEVEL_EASY ? EASY_PERCENT : 100 + INFAMY_PERCENT * level_infamy(level);
}

/* A wave that happened to suit the bot's towers is not raised far above the rest for it. */
static void apply_pressure(Sizing *sizing)
{
    int32_t most = median_load(sizing) * LOAD_SPREAD_PERCENT / 100;
    for (int32_t wave = 0; wave < wave_count(sizing); wave++) {
        Loads *loads = &sizing->loads[wave];
        for (int32_t kind = 0; kind < PIRATE_COUNT; kind++)
            loads->outliers[kind] = percent_of(
                loads->outliers[kind], pirate_kind_is_boss(kind) ? BOSS_PERCENT : OUTLIER_PERCENT);
        loads->crews = int_min(loads->crews, most);
        int32_t pressure = PRESSURE_FIRST + PRESSURE_RISE * manifest_stage(&sizing->first, wave) /
                                                (10 * (WAVE_COUNT - 1));
        *loads =
            loads_scaled(*loads, percent_of(pressure, level_pressure(sizing->first.setup.level)));
    }
}

static int32_t mean_load(const Sizing *sizing)
{
    int32_t total = 0;
    for (int32_t wave = 0; wave < wave_count(sizing); wave++)
        total += sizing->loads[wave].crews;
    return total / wave_count(sizing);
}

static bool waves_are_weak(const Sizing *sizing)
{
    for (int32_t wave = 0; wave < wave_count(sizing); wave++)
        if (sizing->loads[wave].crews < WEAK_WAVE_LOAD)
            return true;
    return mean_load(sizing) < WEAK_MEAN_LOAD;
}

/* An island that is hard to defend starts with more gold, so that its waves need not be feeble. */
static void finish_pass(Sizing *sizing)
{
    apply_pressure(sizing);
    if (!waves_are_weak(sizing) || sizing->grants == GRANTS_MAX) {
        start_proof(sizing);
        return;
    }
    sizing->grants++;
    sizing->first.gold += GRANT_GOLD;
    battle_copy(&sizing->battle, &sizing->first);
    memset(sizing->loads, 0, sizeof sizing->loads);
}

/* Goes on to the wave's next outlier, or else to the next wave, or else to the proof. */
static void finish_measuring(Sizing *sizing)
{
    Battle *battle = &sizing->battle;
    Loads *loads = &sizing->loads[battle->wave];
    *(sizing->outlier == NONE ? &loads->crews : &loads->outliers[sizing->outlier]) =
        sizing->bisection.held;
    for (int32_t i = 0; i < battle->crews.count; i++)
        if (awaits_measuring(&battle->crews.items[i], battle->wave, loads)) {
            sizing->outlier = battle->crews.items[i].kind;
            int32_t times = pirate_kind_is_boss(sizing->outlier) ? BOSS_LOAD_TIMES : 1;
            sizing->bisection = bisection_start(loads->crews, times * loads->crews);
            start_trial(sizing);
            return;
        }
    battle_copy(battle, &sizing->last_held);
    sizing->task = TASK_BUY;
    if (battle_is_over(battle))
        finish_pass(sizing);
}

/* The waves that are left are taken to be like the last, and only the proof corrects them. */
static void give_up_measuring(Sizing *sizing)
{
    for (int32_t wave = sizing->battle.wave; wave < wave_count(sizing); wave++)
        sizing->loads[wave] = (Loads){.crews = wave ? sizing->loads[wave - 1].crews : FIRST_GUESS};
    apply_pressure(sizing);
    start_proof(sizing);
}

static void measure(Sizing *sizing)
{
    if (++sizing->slices > MEASURING_SLICES_MAX) {
        give_up_measuring(sizing);
        return;
    }
    bool weakest = sizing->bisection.load == BISECTION_LEAST;
    if (!trial_work(&sizing->trial, weakest ? INT32_MAX : 0))
        return;
    bool held = sizing->trial.waves.items[sizing->battle.wave].lost == 0;
    if (held || weakest)
        battle_copy(&sizing->last_held, &sizing->trial);
    if (bisection_note(&sizing->bisection, held))
        finish_measuring(sizing);
    else
        start_trial(sizing);
}

static void finish_proof(Sizing *sizing)
{
    if (sizing->battle.phase == PHASE_WON || sizing->proofs == PROOFS_MAX) {
        sizing->task = TASK_DONE;
        return;
    }
    for (int32_t wave = 0; wave < wave_count(sizing); wave++)
        sizing->loads[wave] = loads_scaled(sizing->loads[wave], SHRINK_PERCENT);
    start_proof(sizing);
}

static void prove(Sizing *sizing)
{
    Battle *battle = &sizing->battle;
    Order order;
    if (battle_is_over(battle)) {
        finish_proof(sizing);
    } else if (battle->phase == PHASE_WAVE) {
        trial_work(battle, INT32_MAX);
    } else if (bot_move(sizing->bot, battle, &order) == MOVE_ORDER) {
        order_apply(battle, &order, NULL, NULL);
        LIST_ADD(sizing->proof, order);
    }
}

bool sizing_work(Sizing *sizing)
{
    if (sizing->task == TASK_BUY)
        buy(sizing);
    else if (sizing->task == TASK_MEASURE)
        measure(sizing);
    else if (sizing->task == TASK_PROVE)
        prove(sizing);
    return sizing->task == TASK_DONE;
}

Par sizing_apply(const Sizing *sizing, Battle *battle, Proof *proof)
{
    load_waves(sizing, battle);
    tally_add(&battle->gold, sizing->grants * GRANT_GOLD);
    proof->count = 0;
    for (int32_t i = 0; i < sizing->proof.count; i++)
        LIST_ADD(*proof, sizing->proof.items[i]);
    return (Par){sizing->battle.chests, sizing->battle.turn, mean_load(sizing)};
}
