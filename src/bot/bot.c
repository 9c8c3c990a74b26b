/* The bots' names, and what each does between waves and during them. */
#include "bot/bot.h"

#include <string.h>

#include "base/mem.h"
#include "battle/records.h"
#include "bot/gambits.h"
#include "bot/planner.h"

#define ONLY_PREFIX "only:"

enum { RANDOM_DRAWS = 30 };

struct Bot {
    Shopper shopper;
    Planner planner;
    Rng rng;
    bool preparing; /* has begun on the wave that is awaited */
    int32_t given;  /* orders of the plan */
};

bool strategy_parse(Strategy *strategy, const char *name, Error *error)
{
    static const char *const names[BOT_ONLY] = {"random", "greedy", "planner", "camper"};
    for (BotKind kind = 0; kind < BOT_ONLY; kind++)
        if (strcmp(name, names[kind]) == 0) {
            *strategy = (Strategy){kind, NONE};
            return true;
        }
    if (strncmp(name, ONLY_PREFIX, strlen(ONLY_PREFIX)) != 0)
        return FAIL(error,
                    "no bot is called '%s': try random, greedy, planner, camper or only:TOWER",
                    name);
    const char *id = name + strlen(ONLY_PREFIX);
    *strategy = (Strategy){BOT_ONLY, NONE};
    if (id_find(tower_id, 0, TOWER_BARRICADE - 1, id, &strategy->tower))
        return true;
    error_set(error, "no kit holds a tower called '%s': try", id);
    for (int32_t kind = 0; error && kind < TOWER_BARRICADE; kind++)
        error_set(error, "%s%s %s", error->text, kind ? "," : "", tower_id(kind));
    return false;
}

Bot *bot_new(Strategy strategy, uint64_t seed)
{
    Bot *bot = mem_zeroed(1, sizeof *bot);
    bot->shopper.strategy = strategy;
    bot->rng = rng_stream(seed, "bot");
    bot->planner.rng = rng_stream(seed, "planner");
    return bot;
}

void bot_free(Bot *bot)
{
    if (!bot)
        return;
    shopper_free(&bot->shopper);
    planner_free(&bot->planner);
    free(bot);
}

static bool draw_purchase(Bot *bot, const Battle *battle, Order *order)
{
    for (int32_t i = 0; i < RANDOM_DRAWS; i++) {
        Gambit *gambit = rng_percent(&bot->rng, 70) ? gambit_build : gambit_upgrade;
        if (gambit(&bot->shopper, battle, &bot->rng, order) && order_check(battle, order, NULL))
            return true;
    }
    return false;
}

static bool next_purchase(Bot *bot, const Battle *battle, Order *order)
{
    if (bot->shopper.strategy.kind == BOT_RANDOM)
        return draw_purchase(bot, battle, order);
    if (bot->shopper.strategy.kind == BOT_GREEDY) {
        bot->preparing = false; /* each purchase changes what is needed, so it looks afresh */
        return shopper_choose(&bot->shopper, battle, &(Taste){0}, order);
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
        shopper_restart(&bot->shopper, battle);
        planner_restart(&bot->planner);
        bot->planner.best.reinforces = bot->shopper.strategy.kind == BOT_GREEDY;
    }
    if (!shopper_survey(&bot->shopper, battle))
        return MOVE_THINK;
    if (bot->shopper.strategy.kind >= BOT_PLANNER &&
        !planner_work(&bot->planner, &bot->shopper, battle))
        return MOVE_THINK;
    if (!next_purchase(bot, battle, order)) {
        *order = (Order){.verb = VERB_LAUNCH};
        bot->preparing = false;
    }
    return MOVE_ORDER;
}

Move bot_move(Bot *bot, const Battle *battle, Order *order)
{
    if (battle->phase == PHASE_BUILD)
        return prepare(bot, battle, order);
    bool buys = plan_reinforcement(&bot->planner.best, &bot->shopper, battle, order);
    return buys ? MOVE_ORDER : MOVE_TURN;
}
