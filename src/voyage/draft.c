#include "voyage/draft.h"

#include "battle/query.h"

enum {
    FAMILIES_MET = 4,
    OWN_PERCENT = 66,   /* of the relics of the ship's own family can be found on a voyage */
    MET_PERCENT = 44,   /* of those of the other families that it meets */
    STRAY_PERCENT = 10, /* and of the rest */
    STOCKED_ODDS = 100,
    LEAN_MOST = 4, /* relics held of a family, each of which adds half to its odds */
    REFITS_PER_TOWER = 3,
    REFIT_COPIES_MOST = 2,
};

static const int32_t sort_odds[SORT_COUNT] = {
    [SORT_COMMON] = 10, [SORT_RARE] = 4, [SORT_CURSED] = 4};

/* Of a draft's third offer. With no goods, it is of stores. */
static const int32_t third_odds[] = {[GOODS_NONE] = 20,
                                     [GOODS_RELIC] = 20,
                                     [GOODS_REFIT] = 25,
                                     [GOODS_TOWER] = 25,
                                     [GOODS_ORDER] = 10};

static uint64_t draft_seed(const Game *game)
{
    return map_seed(&game->chart.islands[0].map);
}

Rng draft_begin(Game *game)
{
    game->offer_count = 0;
    tally_add(&game->draws, 1);
    return rng_stream(hash_int(draft_seed(game), game->draws), "draft");
}

uint32_t draft_families(const Game *game)
{
    Rng rng = rng_stream(draft_seed(game), "families");
    uint32_t all = (1U << FAMILY_COUNT) - 1, met = 1U << ship_info[game->setup.ship].family;
    for (int32_t i = 1; i < FAMILIES_MET; i++)
        met |= 1U << rng_bit(&rng, all & ~met);
    return met;
}

/* One who sails on has used up the voyage's stock, and may find anything. */
static int32_t stocked_percent(const Game *game, uint32_t met, Family family)
{
    if (game->victories > 0)
        return 100;
    if (family == ship_info[game->setup.ship].family)
        return OWN_PERCENT;
    return met >> family & 1 ? MET_PERCENT : STRAY_PERCENT;
}

/* Each voyage has only some of the relics, so that no build can be had every time. */
static bool is_stocked(uint64_t seed, int32_t relic, int32_t percent)
{
    Rng rng = rng_stream(seed, relic_id(relic));
    return rng_percent(&rng, percent);
}

static bool is_on_offer(const Game *game, Offer goods)
{
    for (const Offer *offer = game->offers; offer < game->offers + game->offer_count; offer++)
        if (offer->tower == goods.tower && offer->relic == goods.relic &&
            offer->order == goods.order)
            return true;
    return false;
}

static bool is_prize_ahead(const Game *game, int32_t relic)
{
    for (int32_t i = 0; i < game->chart.count; i++) {
        const Island *island = &game->chart.islands[i];
        if (island->relic == relic &&
            (island->depth > game_island(game)->depth || i == game_position(game)))
            return true;
    }
    return false;
}

static uint32_t build_traits(const Game *game)
{
    uint32_t traits = 0;
    for (int32_t i = 0; i < game->setup.kit_count; i++)
        for (int32_t grade = 0; grade < GRADE_COUNT; grade++)
            traits |= tower_info[game->setup.kit[i]].grades[grade].figures.traits;
    for (int32_t i = 0; i < game->battle.relics.count; i++)
        traits |= relic_at(game->battle.relics.items[i].relic)->gives;
    return traits;
}

/* A voyage lacks one of each tower's refits. They lie together in their table. */
static bool is_refit_stocked(uint64_t seed, int32_t relic)
{
    Rng rng = rng_stream(seed, tower_id((int32_t)relic_at(relic)->tower));
    return relic % REFITS_PER_TOWER != rng_below(&rng, REFITS_PER_TOWER);
}

/* It is likelier for a tower that stands on the island, and likelier again once it is held. */
static int32_t refit_odds(const Game *game, int32_t relic)
{
    int32_t kind = (int32_t)relic_at(relic)->tower;
    const Held *held = relics_find(&game->battle.relics, relic);
    if (!setup_carries(&game->setup, kind) || (held && held->copies >= REFIT_COPIES_MOST))
        return 0;
    bool stands = false;
    for (int32_t i = 0; i < game->battle.towers.count; i++)
        stands |= game->battle.towers.items[i].kind == kind;
    return (stands ? 2 : 1) * (held ? 2 : 1);
}

static bool sort_is_wanted(Sort sort, Goods goods)
{
    if (goods == GOODS_RELIC)
        return sort != SORT_REFIT;
    return (int32_t)sort - SORT_COMMON == (int32_t)goods - GOODS_COMMON;
}

static bool is_of_use(const Game *game, uint32_t traits, int32_t relic)
{
    uint32_t needs = relic_at(relic)->needs;
    return !relics_find(&game->battle.relics, relic) && !is_prize_ahead(game, relic) &&
           (!needs || (needs & traits));
}

/* An encounter has promised a family or a sort, and goes past the stock if it must. */
static int32_t stock_odds(const Game *game, bool stocked)
{
    return stocked ? STOCKED_ODDS : game->stage == STAGE_ENCOUNTER;
}

static int32_t draw_relic(const Game *game, Rng *rng, Goods goods, int32_t family)
{
    uint32_t traits = build_traits(game), met = draft_families(game);
    uint64_t seed = draft_seed(game);
    int32_t *odds = mem_zeroed((size_t)relic_count(), sizeof *odds);
    for (int32_t relic = 0; relic < relic_count(); relic++) {
        Sort sort = relic_at(relic)->sort;
        Family own = relic_family(relic);
        if (!sort_is_wanted(sort, goods) || is_on_offer(game, offer_of_relic(relic)))
            continue;
        if (goods == GOODS_REFIT)
            odds[relic] = is_refit_stocked(seed, relic) ? refit_odds(game, relic) : 0;
        else if (is_of_use(game, traits, relic) && (family == NONE || family == (int32_t)own))
            odds[relic] =
                sort_odds[sort] *
                stock_odds(game, is_stocked(seed, relic, stocked_percent(game, met, own))) *
                (2 + int_min(relics_of_family(&game->battle.relics, own), LEAN_MOST));
    }
    int32_t relic = rng_weighted(rng, odds, relic_count());
    free(odds);
    return relic;
}

static int32_t draw_tower(const Game *game, Rng *rng)
{
    uint32_t kinds = 0;
    Offer offer = offer_of_nothing();
    for (offer.tower = 0; offer.tower < TOWER_BARRICADE && game->setup.kit_count < KIT_MAX;
         offer.tower++)
        if (!setup_carries(&game->setup, offer.tower) && !is_on_offer(game, offer))
            kinds |= 1U << offer.tower;
    return rng_bit(rng, kinds);
}

static int32_t draw_order(const Game *game, Rng *rng)
{
    int32_t held[POWDER_ORDERS_MAX];
    if (setup_orders(&game->setup, held) == POWDER_ORDERS_MAX)
        return NONE;
    uint32_t kinds = 0;
    Offer offer = offer_of_nothing();
    for (offer.order = 0; offer.order < POWDER_COUNT; offer.order++)
        if (!setup_has_order(&game->setup, offer.order) && !is_on_offer(game, offer))
            kinds |= 1U << offer.order;
    return rng_bit(rng, kinds);
}

/* An order comes with a charge, so that it can be tried at once. */
Offer draft_goods(const Game *game, Rng *rng, Goods goods, int32_t family)
{
    Offer offer = offer_of_nothing();
    if (goods == GOODS_TOWER)
        offer.tower = draw_tower(game, rng);
    else if (goods == GOODS_ORDER)
        offer.order = draw_order(game, rng);
    else if (goods != GOODS_NONE)
        offer.relic = draw_relic(game, rng, goods, family);
    offer.stores.powder = offer.order != NONE;
    return offer;
}

/* A long voyage can run out of goods, and is then offered stores. */
static void draft_add(Game *game, Rng *rng, Goods goods)
{
    static const Stores stores[] = {
        {.spades = 3}, {.powder = 2, .spades = 1}, {.doubloons = 6, .powder = 1}};
    const Goods choices[] = {goods, GOODS_RELIC, GOODS_REFIT};
    Offer offer = offer_of_nothing();
    for (int32_t i = 0; i < COUNT_OF(choices) && goods != GOODS_NONE && !offer_has_goods(&offer);
         i++)
        offer = draft_goods(game, rng, choices[i], NONE);
    if (!offer_has_goods(&offer))
        offer.stores = stores[game->offer_count];
    game->offers[game->offer_count++] = offer;
}

/* They are shuffled, so that no place in the list is better than another. */
void draft_open(Game *game)
{
    Rng rng = draft_begin(game);
    int32_t goods[DRAFT_OFFERS] = {GOODS_REFIT, GOODS_RELIC,
                                   rng_weighted(&rng, third_odds, COUNT_OF(third_odds))};
    rng_shuffle(&rng, goods, DRAFT_OFFERS);
    for (int32_t i = 0; i < DRAFT_OFFERS; i++)
        draft_add(game, &rng, (Goods)goods[i]);
}

bool draft_follows(const Battle *battle, int32_t fought)
{
    int32_t waves = battle->waves.count;
    return fought < waves && (fought == (waves + 1) / 4 || fought == (2 * waves + 1) / 3);
}
