/* A plan: the orders that a bot gives before a launch. Each is drawn up on a copy of the battle. */
#ifndef SKERRY_BOT_PLAN_H
#define SKERRY_BOT_PLAN_H

#include "bot/buyer.h"

enum { PLAN_ORDERS_MAX = 64 };

typedef struct {
    Order orders[PLAN_ORDERS_MAX];
    int32_t count;
} Plan;

/* Gives the order, and adds it to the plan. False if it is refused, or the plan is full. */
bool plan_add(Plan *plan, Battle *battle, Order order);

/* Gives the plan's orders, from `first` on. */
void plan_replay(const Plan *plan, int32_t first, Battle *battle);

/* Adds what the buyer chooses, until it chooses nothing. */
void plan_spend(Plan *plan, Battle *battle, Buyer *buyer, Bias *bias);

/* The same with a bias drawn at random, and perhaps a barricade or an upgrade first. */
void plan_spend_otherwise(Plan *plan, Battle *battle, Buyer *buyer, Rng *rng);

#endif
