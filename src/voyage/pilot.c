/* A bot's choices between islands, and the loop that plays a game out. */
#include "voyage/pilot.h"

enum { WHIM_PERCENT = 25 }; /* of the random bot's choices pass, redraw or leave */

Pilot pilot_board(Game *game, Strategy strategy)
{
    if (strategy.kind == BOT_ONLY && !setup_carries(&game->setup, strategy.tower)) {
        game->setup.kit[game->setup.kit_count - 1] = strategy.tower;
        game->battle.setup.kit[game->setup.kit_count - 1] = strategy.tower;
    }
    uint64_t seed = map_seed(&game_island(game)->map);
    return (Pilot){strategy, bot_new(strategy, seed), mem_zeroed(1, sizeof(Valuer)),
                   rng_stream(seed, "pilot")};
}

void pilot_free(Pilot *pilot)
{
    bot_free(pilot->bot);
    if (pilot->valuer)
        valuer_free(pilot->valuer);
    free(pilot->valuer);
    *pilot = (Pilot){0};
}

/* One that the game would take, or else `otherwise`. */
static GameOrder draw_choice(Pilot *pilot, const Game *game, GameVerb verb, GameVerb otherwise)
{
    GameOrder drawn = {.verb = otherwise};
    int32_t open = 0;
    for (GameOrder order = {.verb = verb}; order.choice < OFFERS_MAX; order.choice++)
        if (game_order_check(game, &order, NULL) && rng_below(&pilot->rng, ++open) == 0)
            drawn = order;
    return drawn;
}

static GameOrder choose_at_random(Pilot *pilot, const Game *game)
{
    if (game->stage == STAGE_CHART)
        return draw_choice(pilot, game, GAME_SAIL, GAME_SAIL);
    if (game->stage == STAGE_PORT)
        return rng_percent(&pilot->rng, WHIM_PERCENT)
                   ? (GameOrder){.verb = GAME_LEAVE}
                   : draw_choice(pilot, game, GAME_BUY, GAME_LEAVE);
    GameOrder whim = {.verb = (GameVerb)rng_between(&pilot->rng, GAME_PASS, GAME_REDRAW)};
    if (rng_percent(&pilot->rng, WHIM_PERCENT) && game_order_check(game, &whim, NULL))
        return whim;
    return draw_choice(pilot, game, GAME_PICK, GAME_PASS);
}

static GameOrder last_offer(const Game *game)
{
    GameOrder order = {.verb = GAME_PICK, .choice = game->offer_count - 1};
    return game_order_check(game, &order, NULL) ? order : (GameOrder){.verb = GAME_PASS};
}

/* False while it is still thinking. The greedy bot and the shopper sail past ports and encounters.
 */
static bool choose(Pilot *pilot, const Game *game, GameOrder *order)
{
    Strategy strategy = pilot->strategy;
    bool drafting = game_has_draft(game);
    if (strategy.kind == BOT_RANDOM)
        *order = choose_at_random(pilot, game);
    else if (drafting && strategy.kind == BOT_SHOPPER)
        *order = last_offer(game);
    else if (drafting && !strategy_uses(strategy, MECHANIC_DRAFTS))
        *order = draw_choice(pilot, game, GAME_PICK, GAME_PASS);
    else if (!strategy_plans(strategy))
        *order = draw_choice(pilot, game, GAME_SAIL, GAME_SAIL);
    else if (game->stage == STAGE_PORT && !strategy_uses(strategy, MECHANIC_PORT))
        *order = (GameOrder){.verb = GAME_LEAVE};
    else
        return valuer_choose(pilot->valuer, pilot->bot, game, order);
    return true;
}

Move pilot_move(Pilot *pilot, Game *game, GameOrder *order)
{
    if (game_work(game))
        return MOVE_THINK;
    if (game_is_at_sea(game) || (game_has_draft(game) && game->battle.phase == PHASE_BUILD))
        return choose(pilot, game, order) ? MOVE_ORDER : MOVE_THINK;
    *order = (GameOrder){.verb = battle_is_over(&game->battle) ? GAME_LEAVE : GAME_FIGHT};
    if (order->verb == GAME_LEAVE)
        return MOVE_ORDER;
    return bot_move(pilot->bot, &game->battle, &order->order);
}

bool pilot_step(Pilot *pilot, Game *game)
{
    GameOrder order;
    Move move = pilot_move(pilot, game, &order);
    if (move == MOVE_TURN)
        game_turn(game, NULL);
    return move != MOVE_ORDER || game_order(game, &order, NULL, NULL);
}

void pilot_play(Game *game, Strategy strategy)
{
    Pilot pilot = pilot_board(game, strategy);
    while (!game_is_over(game))
        pilot_step(&pilot, game);
    pilot_free(&pilot);
}
