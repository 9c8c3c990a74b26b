#include "voyage/port.h"

#include "voyage/draft.h"

enum {
    CHESTS_PER_DOUBLOON = 2,
    GOLD_PER_DOUBLOON = 40,
    GOLD_DOUBLOONS_MAX = 5,
    PRICE_TOWER = 8,
    PRICE_ORDER = 9,
    PRICE_POWDER = 5,
    PRICE_SPADE = 5,
    PRICE_RANSOM = 12,
};

static const int32_t sort_prices[SORT_COUNT] = {
    [SORT_COMMON] = 17, [SORT_RARE] = 26, [SORT_CURSED] = 20, [SORT_REFIT] = 14};

Wages port_wages(const Battle *battle)
{
    return (Wages){battle->chests / CHESTS_PER_DOUBLOON, battle->waves.count,
                   int_min(battle->gold / GOLD_PER_DOUBLOON, GOLD_DOUBLOONS_MAX)};
}

static void stock(Game *game, Offer offer, int32_t price)
{
    int32_t percent = battle_stat(&game->battle, STAT_PORT_PRICE, 100);
    offer.stores.doubloons = -((price * percent + 50) / 100);
    game->offers[game->offer_count++] = offer;
}

static void stock_goods(Game *game, Rng *rng, Goods goods)
{
    Offer offer = draft_goods(game, rng, goods, NONE);
    if (offer.relic != NONE)
        stock(game, offer, sort_prices[relic_at(offer.relic)->sort]);
    else if (offer_has_goods(&offer))
        stock(game, offer, offer.tower != NONE ? PRICE_TOWER : PRICE_ORDER);
}

static void stock_stores(Game *game, Stores stores, int32_t chests, int32_t price)
{
    Offer offer = offer_of_nothing();
    offer.stores = stores;
    offer.chests = chests;
    stock(game, offer, price);
}

void port_open(Game *game)
{
    static const Goods shelves[] = {GOODS_RELIC, GOODS_RELIC, GOODS_REFIT, GOODS_REFIT,
                                    GOODS_REFIT, GOODS_TOWER, GOODS_ORDER};
    Rng rng = draft_begin(game);
    for (int32_t i = 0; i < COUNT_OF(shelves); i++)
        stock_goods(game, &rng, shelves[i]);
    Offer pawn = draft_goods(game, &rng, GOODS_RARE, NONE);
    pawn.chests = -1;
    if (offer_has_goods(&pawn))
        stock(game, pawn, sort_prices[SORT_RARE] - PRICE_RANSOM);
    stock_stores(game, (Stores){.powder = 1}, 0, PRICE_POWDER);
    stock_stores(game, (Stores){.spades = 1}, 0, PRICE_SPADE);
    stock_stores(game, (Stores){0}, 1, PRICE_RANSOM);
}
