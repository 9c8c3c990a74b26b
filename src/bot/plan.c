#include "bot/plan.h"

#include "bot/random_orders.h"

enum { BARRICADE_PERCENT = 35, UPGRADE_PERCENT = 25, FAVOURITE_PERCENT = 20 };

bool plan_add(Plan *plan, Battle *battle, Order order)
{
    if (plan->count == PLAN_ORDERS_MAX || !order_apply(battle, &order, NULL, NULL))
        return false;
    plan->orders[plan->count++] = order;
    return true;
}

void plan_replay(const Plan *plan, int32_t first, Battle *battle)
{
    for (int32_t i = first; i < plan->count; i++)
        order_apply(battle, &plan->orders[i], NULL, NULL);
}

void plan_spend(Plan *plan, Battle *battle, Buyer *buyer, Bias *bias)
{
    Order order;
    while (buyer_choose(buyer, battle, bias, &order) && plan_add(plan, battle, order))
        continue;
}

static Bias draw_bias(Rng *rng)
{
    Bias bias = {.noise = rng_between(rng, 5, 30)};
    for (int32_t kind = 0; kind < TOWER_COUNT; kind++) {
        int32_t percent = rng_percent(rng, FAVOURITE_PERCENT) ? 200 : 0;
        for (int32_t grade = 0; grade < GRADE_COUNT; grade++)
            bias.percent[kind][grade] = percent + rng_between(rng, -50, 80);
    }
    bias.rng.state = rng_next(rng);
    return bias;
}

void plan_spend_otherwise(Plan *plan, Battle *battle, Buyer *buyer, Rng *rng)
{
    Order order;
    while (rng_percent(rng, BARRICADE_PERCENT) && random_barricade(buyer, battle, rng, &order) &&
           plan_add(plan, battle, order))
        continue;
    if (rng_percent(rng, UPGRADE_PERCENT) && random_upgrade(buyer, battle, rng, &order))
        plan_add(plan, battle, order);
    Bias bias = draw_bias(rng);
    plan_spend(plan, battle, buyer, &bias);
}
