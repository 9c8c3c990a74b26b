/* What each bot does between waves and during them. */
#include "bot/bot.h"

#include "base/mem.h"
#include "bot/planner.h"
#include "bot/random_orders.h"

/* Of the random bot. */
enum {
    RANDOM_DRAWS = 30,
    WHIM_PERCENT = 40,        /* of its orders are not purchases */
    RANDOM_FIRE_PERIOD = 400, /* turns, on average */
};

struct Bot {
    Buyer buyer;
    Planner planner;
    Rng rng;
    bool preparing;  /* it has begun work on the awaited wave */
    Tactics tactics; /* for the wave that it last launched */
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

Strategy bot_strategy(const Bot *bot)
{
    return bot->buyer.strategy;
}

/* Ratings are slow to make, so those of the last wave serve, though a relic has been gained since.
 */
Buyer *bot_lend_buyer(Bot *bot, const Battle *battle)
{
    bot->preparing = false;
    if (!bot->buyer.ratings.testbed.empty.arena)
        ratings_renew(&bot->buyer.ratings, battle);
    return &bot->buyer;
}

/* It goes on until a purchase has been refused many times, which is when the gold has run out. */
static bool draw_order(Bot *bot, const Battle *battle, Order *order)
{
    static RandomOrder *const whims[] = {random_dig,  random_barricade, random_sell,  random_aim,
                                         random_bend, random_mound,     random_clear, random_dare};
    RandomOrder *whim = whims[rng_below(&bot->rng, COUNT_OF(whims))];
    int32_t whim_draws = rng_percent(&bot->rng, WHIM_PERCENT) ? RANDOM_DRAWS : 0;
    for (int32_t i = 0; i < whim_draws + RANDOM_DRAWS; i++) {
        RandomOrder *purchase = rng_percent(&bot->rng, 70) ? random_build : random_upgrade;
        if ((i < whim_draws ? whim : purchase)(&bot->buyer, battle, &bot->rng, order) &&
            order_check(battle, order, NULL))
            return true;
    }
    return false;
}

static bool next_order(Bot *bot, const Battle *battle, Order *order)
{
    if (bot->buyer.strategy.kind == BOT_RANDOM)
        return draw_order(bot, battle, order);
    if (bot->buyer.strategy.kind == BOT_GREEDY) {
        bot->preparing = false; /* each purchase changes what is needed, so it looks afresh */
        bot->tactics.reinforces = true;
        return buyer_choose(&bot->buyer, battle, &(Bias){0}, order);
    }
    const Candidate *best = &bot->planner.best;
    bot->tactics = best->attempt.tactics;
    if (bot->given == best->plan.count)
        return false;
    *order = best->plan.orders[bot->given++];
    return true;
}

static Move prepare(Bot *bot, const Battle *battle, Order *order)
{
    bool searches = bot->buyer.strategy.kind >= BOT_SHOPPER;
    if (!bot->preparing) {
        bot->preparing = true;
        bot->given = 0;
        buyer_restart(&bot->buyer, battle);
        if (searches)
            planner_restart(&bot->planner, battle);
    }
    if (!(searches ? planner_work(&bot->planner, &bot->buyer) : buyer_prepare(&bot->buyer, battle)))
        return MOVE_THINK;
    if (!next_order(bot, battle, order)) {
        *order = (Order){.verb = VERB_LAUNCH};
        bot->preparing = false;
    }
    return MOVE_ORDER;
}

static bool act_in_wave(Bot *bot, const Battle *battle, Order *order)
{
    if (bot->buyer.strategy.kind != BOT_RANDOM)
        return tactics_order(&bot->tactics, &bot->buyer, battle, order);
    return rng_below(&bot->rng, RANDOM_FIRE_PERIOD) == 0 &&
           random_fire(&bot->buyer, battle, &bot->rng, order) && order_check(battle, order, NULL);
}

Move bot_move(Bot *bot, const Battle *battle, Order *order)
{
    if (battle->phase == PHASE_BUILD)
        return prepare(bot, battle, order);
    return act_in_wave(bot, battle, order) ? MOVE_ORDER : MOVE_TURN;
}
