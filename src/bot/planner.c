/* Draws up plans and judges them. */
#include "bot/planner.h"

#include "battle/query.h"
#include "bot/random_orders.h"
#include "bot/trial.h"

enum {
    PLANS_USUAL = 16,
    PLANS_IN_TROUBLE = 60, /* while every plan so far loses a chest */
    PURCHASE_EFFORT = 1000,
    CHEST_COST = 100000,
    GNAWED_GOLD_COST = 3,
};

/* The order of the plans: the buyer's own, the same after each investment, then biased ones. */
enum { PLAN_PLAIN, PLAN_DIG, PLAN_INVEST, PLAN_BIASED };

void planner_free(Planner *planner)
{
    battle_free(&planner->trial);
}

void planner_restart(Planner *planner)
{
    planner->tried = planner->investments.count = 0;
    planner->fighting = false;
}

static bool add_order(Planner *planner, Order order)
{
    Plan *plan = &planner->plan;
    if (plan->count == PLAN_ORDERS_MAX || !order_apply(&planner->trial, &order, NULL, NULL))
        return false;
    plan->orders[plan->count++] = order;
    return true;
}

static Bias draw_bias(Rng *rng)
{
    Bias bias = {.noise = rng_between(rng, 5, 30)};
    for (int32_t kind = 0; kind < TOWER_COUNT; kind++) {
        int32_t percent = rng_percent(rng, 20) ? 200 : 0;
        for (int32_t grade = 0; grade < GRADE_COUNT; grade++)
            bias.percent[kind][grade] = percent + rng_between(rng, -50, 80);
    }
    bias.rng.state = rng_next(rng);
    return bias;
}

static void add_random_order(Planner *planner, Buyer *buyer, RandomOrder *draw, int32_t odds)
{
    Order order;
    if (rng_percent(&planner->rng, odds) && draw(buyer, &planner->trial, &planner->rng, &order))
        add_order(planner, order);
}

static bool in_trouble(const Planner *planner)
{
    return planner->tried > PLAN_PLAIN && planner->best.lost > 0;
}

/* False if this plan was to start with an investment, and none is to be had. */
static bool draft_plan(Planner *planner, Buyer *buyer, const Battle *battle)
{
    battle_copy(&planner->trial, battle);
    planner->plan = (Plan){.reinforces = in_trouble(planner)};
    for (int32_t i = 0; i < planner->investments.count; i++)
        add_order(planner, planner->investments.orders[i]);
    Bias bias = {0};
    if (planner->tried == PLAN_DIG || planner->tried == PLAN_INVEST) {
        add_random_order(planner, buyer,
                         planner->tried == PLAN_DIG ? random_dig : random_investment, 100);
        if (planner->plan.count == planner->investments.count)
            return false;
    } else if (planner->tried >= PLAN_BIASED) {
        bias = draw_bias(&planner->rng);
        add_random_order(planner, buyer, random_sell, in_trouble(planner) ? 10 : 0);
        add_random_order(planner, buyer, random_barricade, 20);
        add_random_order(planner, buyer, random_upgrade, 25);
    }
    Order order;
    while (buyer_choose(buyer, &planner->trial, &bias, &order) && add_order(planner, order))
        continue;
    for (int32_t i = 0; i < 3 && planner->tried >= PLAN_BIASED; i++)
        add_random_order(planner, buyer, random_aim, 25);
    return true;
}

/* A plan that has lost more chests than the best is cut short. True when the trial is over. */
static bool fight(Planner *planner, Buyer *buyer)
{
    Battle *trial = &planner->trial;
    int32_t allowed = planner->tried == PLAN_PLAIN ? INT32_MAX : planner->best.lost;
    for (int32_t effort = 0; effort < SLICE_EFFORT; effort += trial_step(trial)) {
        if (trial->phase != PHASE_WAVE || battle_wave(trial)->lost > allowed)
            return true;
        Order order;
        while (planner->plan.reinforces && buyer_reinforce(buyer, trial, &order)) {
            order_apply(trial, &order, NULL, NULL);
            effort += PURCHASE_EFFORT;
        }
    }
    return false;
}

/* The trial tells how this wave went, and the appraisal how well the towers will serve afterwards.
 */
static void judge(Planner *planner, Buyer *buyer, int32_t wave)
{
    const Wave *tally = &planner->trial.waves.items[wave];
    Firepower firepower = appraise_defence(&buyer->threats, &buyer->ratings, &planner->trial);
    int64_t risk = 1 + appraise_risk(&buyer->threats, &firepower);
    int64_t danger = 1 + tally->walked;
    if (planner->tried == PLAN_PLAIN) {
        planner->first_danger = danger;
        planner->first_risk = risk;
    }
    planner->plan.lost = tally->lost;
    planner->plan.cost = (int64_t)tally->lost * CHEST_COST + tally->gnawed * GNAWED_GOLD_COST +
                         danger * 1000 / planner->first_danger + risk * 500 / planner->first_risk;
}

/* An investment pays later, so it is taken whenever it costs no chest now. */
static void keep_if_better(Planner *planner)
{
    const Plan *plan = &planner->plan;
    bool investment = planner->tried == PLAN_DIG || planner->tried == PLAN_INVEST;
    bool better = investment ? plan->lost == 0 : plan->cost < planner->best.cost;
    if (planner->tried != PLAN_PLAIN && !better)
        return;
    planner->best = *plan;
    if (investment) {
        int32_t index = planner->investments.count++;
        planner->investments.orders[index] = plan->orders[index];
    }
}

bool planner_work(Planner *planner, Buyer *buyer, const Battle *battle)
{
    if (!planner->fighting) {
        if (planner->tried >= (in_trouble(planner) ? PLANS_IN_TROUBLE : PLANS_USUAL))
            return true;
        planner->fighting = draft_plan(planner, buyer, battle);
        planner->tried += !planner->fighting;
        if (planner->fighting)
            trial_launch(&planner->trial);
    } else if (fight(planner, buyer)) {
        judge(planner, buyer, battle->wave);
        keep_if_better(planner);
        planner->fighting = false;
        planner->tried++;
    }
    return false;
}
