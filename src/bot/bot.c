/* What each bot does between waves and during them. */
#include "bot/bot.h"

#include "base/mem.h"
#include "bot/planner.h"
#include "bot/random_orders.h"

enum { RANDOM_DRAWS = 30 };

struct Bot {
    Buyer buyer;
    Planner planner;
    Rng rng;
    bool preparing;  /* it has begun work on the awaited wave */
    bool reinforces; /* it buys during the wave that it last launched */
    int32_t given;   /* how many of the plan's orders it has given */
};

Bot *bot_new(Strategy strategy, uint64_t seed)
{
    Bot *bot = mem_zeroed(1, sizeof *bot);
    bot->buyer.strategy = strategy;
    bot->rng = rng_stream(seed, "bot");
    bot->planner.rng = rng_stream(seed, "planner");
    return bot;
}

void bot_free(Bot *bot)
{
    if (!bot)
        return;
    buyer_free(&bot->buyer);
    planner_free(&bot->planner);
    free(bot);
}

static bool draw_purchase(Bot *bot, const Battle *battle, Order *order)
{
    for (int32_t i = 0; i < RANDOM_DRAWS; i++) {
        RandomOrder *draw = rng_percent(&bot->rng, 70) ? random_build : random_upgrade;
        if (draw(&bot->buyer, battle, &bot->rng, order) && order_check(battle, order, NULL))
            return true;
    }
    return false;
}

static bool next_purchase(Bot *bot, const Battle *battle, Order *order)
{
    if (bot->buyer.strategy.kind == BOT_RANDOM)
        return draw_purchase(bot, battle, order);
    if (bot->buyer.strategy.kind == BOT_GREEDY) {
        bot->preparing = false; /* each purchase changes what is needed, so it looks afresh */
        return buyer_choose(&bot->buyer, battle, &(Bias){0}, order);
    }
    if (bot->given == bot->planner.best.count)
        return false;
    *order = bot->planner.best.orders[bot->given++];
    return true;
}

static Move prepare(Bot *bot, const Battle *battle, Order *order)
{
    if (!bot->preparing) {
        bot->preparing = true;
        bot->given = 0;
        buyer_restart(&bot->buyer, battle);
        planner_restart(&bot->planner);
    }
    if (!buyer_prepare(&bot->buyer, battle))
        return MOVE_THINK;
    if (bot->buyer.strategy.kind >= BOT_PLANNER &&
        !planner_work(&bot->planner, &bot->buyer, battle))
        return MOVE_THINK;
    if (!next_purchase(bot, battle, order)) {
        *order = (Order){.verb = VERB_LAUNCH};
        bot->reinforces = bot->buyer.strategy.kind == BOT_GREEDY || bot->planner.best.reinforces;
        bot->preparing = false;
    }
    return MOVE_ORDER;
}

Move bot_move(Bot *bot, const Battle *battle, Order *order)
{
    if (battle->phase == PHASE_BUILD)
        return prepare(bot, battle, order);
    return bot->reinforces && buyer_reinforce(&bot->buyer, battle, order) ? MOVE_ORDER : MOVE_TURN;
}
