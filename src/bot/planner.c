/* Draws up plans and judges them. */
#include "bot/planner.h"

#include "battle/query.h"
#include "bot/gambits.h"
#include "bot/trial.h"

enum {
    PLANS_USUAL = 16,
    PLANS_IN_TROUBLE = 60, /* while every plan so far loses a chest */
    REINFORCE_PERIOD = 25,
    SHOPPING_EFFORT = 1000,
    CHEST_COST = 100000,
    GNAWED_GOLD_COST = 3,
};

/* The first trials are fixed: the model's own plan, and then the same after each venture. */
enum { TRY_PLAIN, TRY_DIG, TRY_STILL, TRY_TASTES };

void planner_free(Planner *planner)
{
    battle_free(&planner->trial);
}

void planner_restart(Planner *planner)
{
    planner->tried = planner->ventures.count = 0;
    planner->fighting = false;
}

bool plan_reinforcement(const Plan *plan, Shopper *shopper, const Battle *battle, Order *order)
{
    return plan->reinforces && battle_wave(battle)->turns % REINFORCE_PERIOD == 0 &&
           shopper_choose(shopper, battle, &(Taste){0}, order);
}

static bool add_order(Planner *planner, Order order)
{
    Plan *plan = &planner->plan;
    if (plan->count == PLAN_ORDERS_MAX || !order_apply(&planner->trial, &order, NULL, NULL))
        return false;
    plan->orders[plan->count++] = order;
    return true;
}

static Taste draw_taste(Rng *rng)
{
    Taste taste = {.whim = rng_between(rng, 5, 30)};
    for (int32_t kind = 0; kind < TOWER_COUNT; kind++) {
        int32_t liking = rng_percent(rng, 20) ? 200 : 0;
        for (int32_t grade = 0; grade < GRADE_COUNT; grade++)
            taste.liking[kind][grade] = liking + rng_between(rng, -50, 80);
    }
    taste.rng.state = rng_next(rng);
    return taste;
}

static void add_gambit(Planner *planner, Shopper *shopper, Gambit *gambit, int32_t odds)
{
    Order order;
    if (rng_percent(&planner->rng, odds) && gambit(shopper, &planner->trial, &planner->rng, &order))
        add_order(planner, order);
}

static bool in_trouble(const Planner *planner)
{
    return planner->tried > TRY_PLAIN && planner->best.lost > 0;
}

/* False if this trial was to be of a venture, and there is none to try. */
static bool draw_up(Planner *planner, Shopper *shopper, const Battle *battle)
{
    battle_copy(&planner->trial, battle);
    planner->plan = (Plan){.reinforces = in_trouble(planner)};
    for (int32_t i = 0; i < planner->ventures.count; i++)
        add_order(planner, planner->ventures.orders[i]);
    Taste taste = {0};
    if (planner->tried == TRY_DIG || planner->tried == TRY_STILL) {
        add_gambit(planner, shopper, planner->tried == TRY_DIG ? gambit_dig : gambit_still, 100);
        if (planner->plan.count == planner->ventures.count)
            return false;
    } else if (planner->tried >= TRY_TASTES) {
        taste = draw_taste(&planner->rng);
        add_gambit(planner, shopper, gambit_sell, in_trouble(planner) ? 10 : 0);
        add_gambit(planner, shopper, gambit_barricade, 20);
        add_gambit(planner, shopper, gambit_upgrade, 25);
    }
    Order order;
    while (shopper_choose(shopper, &planner->trial, &taste, &order) && add_order(planner, order))
        continue;
    for (int32_t i = 0; i < 3 && planner->tried >= TRY_TASTES; i++)
        add_gambit(planner, shopper, gambit_aim, 25);
    return true;
}

/* A plan that has lost more chests than the best is cut short. True when the trial is over. */
static bool fight(Planner *planner, Shopper *shopper)
{
    Battle *trial = &planner->trial;
    int32_t bearable = planner->tried == TRY_PLAIN ? INT32_MAX : planner->best.lost;
    for (int32_t effort = 0; effort < SLICE_EFFORT; effort += trial_step(trial)) {
        if (trial->phase != PHASE_WAVE || battle_wave(trial)->lost > bearable)
            return true;
        Order order;
        while (plan_reinforcement(&planner->plan, shopper, trial, &order)) {
            order_apply(trial, &order, NULL, NULL);
            effort += SHOPPING_EFFORT;
        }
    }
    return false;
}

/* The trial tells how this wave went, and the model how well the towers will serve afterwards. */
static void judge(Planner *planner, Shopper *shopper, int32_t wave)
{
    const Wave *tally = &planner->trial.waves.items[wave];
    Firepower firepower = appraise_defence(&shopper->outlook, &planner->trial);
    int64_t strain = 1 + appraise_strain(&shopper->outlook, &firepower);
    int64_t danger = 1 + tally->walked;
    if (planner->tried == TRY_PLAIN) {
        planner->first_danger = danger;
        planner->first_strain = strain;
    }
    planner->plan.lost = tally->lost;
    planner->plan.cost = (int64_t)tally->lost * CHEST_COST + tally->gnawed * GNAWED_GOLD_COST +
                         danger * 1000 / planner->first_danger +
                         strain * 500 / planner->first_strain;
}

/* A venture pays later, so it is taken whenever it costs no chest now. */
static void keep_if_better(Planner *planner)
{
    const Plan *plan = &planner->plan;
    bool venture = planner->tried == TRY_DIG || planner->tried == TRY_STILL;
    bool better = venture ? plan->lost == 0 : plan->cost < planner->best.cost;
    if (planner->tried != TRY_PLAIN && !better)
        return;
    planner->best = *plan;
    if (venture) {
        int32_t index = planner->ventures.count++;
        planner->ventures.orders[index] = plan->orders[index];
    }
}

bool planner_work(Planner *planner, Shopper *shopper, const Battle *battle)
{
    if (!planner->fighting) {
        if (planner->tried >= (in_trouble(planner) ? PLANS_IN_TROUBLE : PLANS_USUAL))
            return true;
        planner->fighting = draw_up(planner, shopper, battle);
        planner->tried += !planner->fighting;
        if (planner->fighting)
            trial_launch(&planner->trial);
    } else if (fight(planner, shopper)) {
        judge(planner, shopper, battle->wave);
        keep_if_better(planner);
        planner->fighting = false;
        planner->tried++;
    }
    return false;
}
