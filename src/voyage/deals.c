#include "voyage/deals.h"

static bool payment_check(int32_t change, int32_t held, const char *one, const char *more,
                          Error *error)
{
    return held + change >= 0 || FAIL(error, "That takes %d %s, and you have %d.", -change,
                                      change == -1 ? one : more, held);
}

static bool price_check(const Game *game, const Offer *offer, Error *error)
{
    const Stores *held = &game->battle.stores;
    if (offer->chests < 0 && game->setup.chests + offer->chests < 1)
        return FAIL(error, "That would leave you no chest.");
    if (offer->surrendered != NONE && !relics_find(&game->battle.relics, offer->surrendered))
        return FAIL(error, "You do not have what that takes.");
    return payment_check(offer->stores.doubloons, held->doubloons, "doubloon", "doubloons",
                         error) &&
           payment_check(offer->stores.powder, held->powder, "powder", "powder", error) &&
           payment_check(offer->stores.spades, held->spades, "spade", "spades", error);
}

/* Nobody is let pay for stores that there is no room for, unless something comes with them. */
static bool stores_check(const Game *game, const Offer *offer, Error *error)
{
    if (game->stage < STAGE_PORT || offer_has_goods(offer) || offer->stores.doubloons > 0)
        return true;
    if (offer->chests > 0 && game->setup.chests == CHESTS_MAX)
        return FAIL(error, "You have all %d chests.", CHESTS_MAX);
    if (offer->stores.powder > 0 && game->battle.stores.powder >= POWDER_MAX)
        return FAIL(error, "The magazine holds no more than %d.", POWDER_MAX);
    return offer->stores.spades <= 0 || game->battle.stores.spades < SPADES_MAX ||
           FAIL(error, "You can carry no more than %d spades.", SPADES_MAX);
}

bool deal_check(const Game *game, const Offer *offer, Error *error)
{
    const Setup *setup = &game->setup;
    int32_t orders[POWDER_ORDERS_MAX];
    if (offer->gone)
        return FAIL(error,
                    game->stage == STAGE_PORT ? "That is sold." : "That is not open to you.");
    if (offer->tower != NONE && (setup->kit_count == KIT_MAX || setup_carries(setup, offer->tower)))
        return FAIL(error, "Your kit has no place for that tower.");
    if (offer->order != NONE &&
        (setup_orders(setup, orders) == POWDER_ORDERS_MAX || setup_has_order(setup, offer->order)))
        return FAIL(error, "Your ship has no place for that order.");
    return stores_check(game, offer, error) && price_check(game, offer, error);
}

static void setup_gain(Setup *setup, const Offer *offer)
{
    if (offer->tower != NONE && setup->kit_count < KIT_MAX && !setup_carries(setup, offer->tower))
        setup->kit[setup->kit_count++] = offer->tower;
    if (offer->order != NONE)
        setup->orders |= 1 << offer->order;
}

void deal_make(Game *game, const Offer *offer)
{
    Battle *battle = &game->battle;
    setup_gain(&game->setup, offer);
    setup_gain(&battle->setup, offer);
    if (offer->surrendered != NONE)
        battle_revoke(battle, offer->surrendered);
    if (offer->relic != NONE)
        battle_grant(battle, offer->relic);
    stores_add(&battle->stores, offer->stores);
    game->setup.chests = int_min(game->setup.chests + offer->chests, CHESTS_MAX);
    game->gold_ahead = int_clamp(game->gold_ahead + offer->gold, -AHEAD_MAX, AHEAD_MAX);
    game->danger_ahead =
        int_clamp(game->danger_ahead + offer->danger, DANGER_AHEAD_LEAST, AHEAD_MAX);
}
