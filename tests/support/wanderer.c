#include "support/wanderer.h"

#include "bot/sites.h"
#include "support/skirmish.h"

enum { TRIES_FOR_A_TILE = 300, WAVE_ORDER_PERCENT = 2 };

static Order good_build(const Battle *battle, Rng *rng)
{
    Site site = {0};
    if (battle->setup.kit_count == 0)
        return order_build(TOWER_BARRICADE, site.at);
    int32_t kind = battle->setup.kit[rng_below(rng, battle->setup.kit_count)];
    sites_best(battle, kind, &site, 1);
    return order_build(kind, site.at);
}

static Order any_upgrade(const Battle *battle, Rng *rng)
{
    const Tower *tower = &battle->towers.items[rng_below(rng, battle->towers.count)];
    int32_t speciality = GRADE_SPECIAL_A + rng_below(rng, 2);
    return order_upgrade(tower, tower->grade == GRADE_FIRST ? GRADE_SECOND : speciality);
}

static Order somewhere(const Battle *battle, Order order, Rng *rng)
{
    for (int32_t i = 0; i < TRIES_FOR_A_TILE; i++) {
        order.at = map_point(&battle->map, rng_below(rng, (int32_t)map_area(&battle->map)));
        if (order_check(battle, &order, NULL))
            break;
    }
    return order;
}

static Order battle_order(const Battle *battle, Rng *rng)
{
    static const int32_t odds[VERB_COUNT] = {
        [VERB_BUILD] = 120, [VERB_UPGRADE] = 90, [VERB_SELL] = 2,  [VERB_AIM] = 4,
        [VERB_DIG] = 2,     [VERB_BEND] = 6,     [VERB_MOUND] = 3, [VERB_CLEAR] = 3,
        [VERB_DARE] = 2,    [VERB_FIRE] = 20,    [VERB_UNDO] = 6,  [VERB_LAUNCH] = 8};
    Order order = {.verb = (Verb)rng_weighted(rng, odds, VERB_COUNT)};
    if (order.verb == VERB_BUILD)
        return rng_percent(rng, 3) ? somewhere(battle, order_build(TOWER_BARRICADE, order.at), rng)
                                   : good_build(battle, rng);
    if (order.verb == VERB_UPGRADE)
        return battle->towers.count > 0 ? any_upgrade(battle, rng) : good_build(battle, rng);
    int32_t orders[POWDER_ORDERS_MAX];
    if (order.verb == VERB_FIRE)
        order.powder = orders[rng_below(rng, setup_orders(&battle->setup, orders))];
    if (order.verb == VERB_AIM)
        order.aim = rng_below(rng, AIM_COUNT);
    return verb_has(order.verb, VERB_HAS_TILE) ? somewhere(battle, order, rng) : order;
}

static GameOrder any_order(const Game *game, Rng *rng)
{
    static const int32_t odds[GAME_VERBS] = {
        [GAME_LEAVE] = 4, [GAME_PICK] = 12, [GAME_PASS] = 1,  [GAME_REDRAW] = 2,
        [GAME_BUY] = 20,  [GAME_SAIL] = 3,  [GAME_ONWARD] = 1};
    int32_t fighting = game->battle.phase == PHASE_WAVE ? 50 : 95;
    if (!battle_is_over(&game->battle) && rng_percent(rng, fighting))
        return game_order_of(battle_order(&game->battle, rng));
    GameOrder order = {.verb = (GameVerb)rng_weighted(rng, odds, GAME_VERBS)};
    order.choice = rng_below(rng, int_max(game->offer_count, CHART_BREADTH));
    return order;
}

static void note(Wanderer *wanderer, const Game *game, const GameOrder *order)
{
    wanderer->game_verbs |= 1U << order->verb;
    if (order->verb == GAME_FIGHT)
        wanderer->verbs |= 1U << order->order.verb;
    wanderer->picked_in_wave |= order->verb == GAME_PICK && game->battle.phase == PHASE_WAVE;
    wanderer->picked_between_waves |= order->verb == GAME_PICK && game->battle.phase == PHASE_BUILD;
}

bool wanderer_move(Wanderer *wanderer, const Game *game, GameOrder *order)
{
    do {
        if (game->battle.phase == PHASE_WAVE && !rng_percent(&wanderer->rng, WAVE_ORDER_PERCENT))
            return false;
        *order = any_order(game, &wanderer->rng);
    } while (!game_order_check(game, order, NULL));
    note(wanderer, game, order);
    return true;
}

void wanderer_play(Wanderer *wanderer, Game *game, int32_t moves)
{
    for (GameOrder order; moves > 0 && game->stage != STAGE_SIZING && !game_is_over(game);
         moves--) {
        if (wanderer_move(wanderer, game, &order))
            game_order(game, &order, NULL, NULL);
        else
            game_turn(game, NULL);
    }
}

bool wanderer_has_tried_all(const Wanderer *wanderer)
{
    return wanderer->verbs == (1U << VERB_COUNT) - 1 &&
           (wanderer->game_verbs | 1U << GAME_ONWARD) == (1U << GAME_VERBS) - 1 &&
           wanderer->picked_in_wave && wanderer->picked_between_waves;
}
