#include "voyage/pilot_offers.h"

#include "rules/tuning.h"
#include "voyage/deals.h"

/* Worth is counted in hundredths, so that these can be fractions. */
enum {
    DOUBLOON_WORTH = 100, /* for each island that what it buys will serve on */
    POWDER_WORTH = 600,
    SPADE_WORTH = 450,
    SPADE_FALL_PERCENT = 4, /* for each that is held, since the best places go first */
    GOLD_WORTH = 6,
    CARRIED_WORTH = 400,
    CHESTS_WORTH = 12000, /* one more is worth this, divided by how many there then are */
    DANGER_WORTH = 120,
    LAST_DANGER_WORTH = 200,
    CAPTAIN_DANGER = 15,
    REDRAW_WORTH = 1400, /* for each island: what the best of a fresh draft is taken to be */
    REDRAWS_MOST = 2,
    ISLAND_WAVES = 6,
};

/* The present island counts while it is being fought on. */
static int32_t islands_left(const Game *game)
{
    int32_t last = game->chart.islands[game->chart.count - 1].depth;
    return last - game_island(game)->depth + !battle_is_over(&game->battle);
}

static int32_t worth_if(Strategy strategy, Mechanic mechanic, int32_t worth)
{
    return strategy_uses(strategy, mechanic) ? worth : 0;
}

/* Doubloons that are kept are spent in the next port, and are worthless after the last. */
static int32_t doubloon_worth(const Game *game, Strategy strategy)
{
    bool port_next = game->stage == STAGE_DRAFT;
    return worth_if(strategy, MECHANIC_PORT, DOUBLOON_WORTH * (islands_left(game) - !port_next));
}

static int32_t chests_worth(int32_t held, int32_t change)
{
    int32_t after = int_clamp(held + change, 0, CHESTS_MAX), worth = 0;
    for (int32_t chests = int_min(held, after) + 1; chests <= int_max(held, after); chests++)
        worth += CHESTS_WORTH / chests;
    return change < 0 ? -worth : worth;
}

/* The next island's own charges need room too. */
static int32_t powder_gained(const Game *game, int32_t change)
{
    int32_t held = game->battle.stores.powder;
    int32_t room = POWDER_MAX - (game_is_at_sea(game) ? POWDER_PER_ISLAND : 0);
    return int_min(held + change, room) - int_min(held, room);
}

/* Of all that an offer gives and takes, besides its goods and its doubloons. */
static int32_t numbers_worth(const Game *game, Strategy strategy, const Offer *offer)
{
    int32_t danger_worth = islands_left(game) == 1 ? LAST_DANGER_WORTH : DANGER_WORTH;
    int32_t spade_worth = more_by(SPADE_WORTH, -SPADE_FALL_PERCENT * game->battle.stores.spades);
    return worth_if(strategy, MECHANIC_POWDER,
                    POWDER_WORTH * powder_gained(game, offer->stores.powder)) +
           worth_if(strategy, MECHANIC_SPADES, spade_worth * offer->stores.spades) +
           chests_worth(game->setup.chests, offer->chests) + GOLD_WORTH * offer->gold -
           danger_worth * offer->danger;
}

static int32_t yield_worth(const Game *game, Strategy strategy, const Yield *yield)
{
    int32_t stores = GOLD_WORTH * yield->gold +
                     doubloon_worth(game, strategy) / 2 * yield->doubloons +
                     worth_if(strategy, MECHANIC_POWDER, POWDER_WORTH * yield->powder) +
                     worth_if(strategy, MECHANIC_SPADES, SPADE_WORTH * yield->spades);
    return islands_left(game) *
           (100 * (yield->strength - 100) - CARRIED_WORTH * yield->carried + stores / 100);
}

/* A longer island pays more doubloons, in wages and for dares. */
static Offer island_as_offer(const Game *game, const Island *island)
{
    Offer offer = offer_of_relic(island->prize == PRIZE_RELIC ? island->relic : NONE);
    offer.chests = island->prize == PRIZE_CHESTS ? 2 : 0;
    offer.stores.doubloons = 2 * island->waves;
    offer.danger = prize_info[island->prize].danger - 100;
    offer.danger += island->captain != NONE ? CAPTAIN_DANGER : 0;
    offer.gone = islands_left(game) == 1; /* its prize would come too late */
    return offer;
}

static void list_offers(Valuer *valuer, const Game *game)
{
    int32_t courses[CHART_BREADTH];
    bool sailing = game->stage == STAGE_CHART;
    valuer->count =
        sailing ? chart_courses(&game->chart, game_position(game), courses) : game->offer_count;
    for (int32_t i = 0; i < valuer->count; i++) {
        Offer *offer = &valuer->offers[i];
        *offer =
            sailing ? island_as_offer(game, &game->chart.islands[courses[i]]) : game->offers[i];
        offer->gone |= !sailing && !deal_check(game, offer, NULL);
        valuer->worths[i] = 0;
    }
    valuer->assayed = NONE;
    valuer->assaying = false;
}

static bool needs_assay(const Offer *offer)
{
    return !offer->gone && (offer_has_goods(offer) || offer->surrendered != NONE);
}

/* The first offer after `last` that needs one, or the count. */
static int32_t next_to_assay(const Valuer *valuer, int32_t last)
{
    int32_t next = last + 1;
    while (next < valuer->count && !needs_assay(&valuer->offers[next]))
        next++;
    return next;
}

static int32_t boss_ahead(const Game *game)
{
    int32_t boss = game->chart.islands[game->chart.count - 1].captain;
    return boss == NONE ? CAPTAIN_FIRST : boss;
}

/* It stays the same from one choice to the next, unless a wave is fought or goods are taken. */
static uint64_t build_key(const Game *game)
{
    const Battle *battle = &game->battle;
    uint64_t key = hash_int(hash_int(HASH_START, game->visit_count), battle->turn);
    for (int32_t i = 0; i < battle->relics.count; i++)
        key =
            hash_int(hash_int(key, battle->relics.items[i].relic), battle->relics.items[i].copies);
    return hash_int(key, battle->setup.kit_count);
}

/* True once every offer has been assayed. */
static bool assay_offers(Valuer *valuer, Bot *bot, const Game *game)
{
    if (!valuer->assaying) {
        if (next_to_assay(valuer, valuer->assayed) >= valuer->count)
            return true;
        if (valuer->build != build_key(game))
            assay_start(&valuer->assay, &game->battle, boss_ahead(game),
                        ISLAND_WAVES * islands_left(game));
        valuer->build = build_key(game);
        valuer->assaying = true;
    }
    Buyer *buyer = bot_lend_buyer(bot, &game->battle);
    if (!assay_work(&valuer->assay, buyer))
        return false;
    if (valuer->assayed != NONE)
        valuer->worths[valuer->assayed] = yield_worth(game, buyer->strategy, &valuer->assay.yield);
    valuer->assayed = next_to_assay(valuer, valuer->assayed);
    valuer->assaying = valuer->assayed < valuer->count;
    if (valuer->assaying) {
        const Offer *offer = &valuer->offers[valuer->assayed];
        assay_try(&valuer->assay,
                  (Change){offer->tower, offer->relic, offer->order, offer->surrendered});
    }
    return false;
}

static int32_t offer_worth(const Valuer *valuer, const Game *game, Strategy strategy, int32_t index)
{
    const Offer *offer = &valuer->offers[index];
    return valuer->worths[index] + numbers_worth(game, strategy, offer) +
           doubloon_worth(game, strategy) * offer->stores.doubloons;
}

/* The order for the offer that is worth most, of those that the game would take. */
static GameOrder choose_best(const Valuer *valuer, const Game *game, Strategy strategy,
                             GameVerb verb, int32_t *most)
{
    GameOrder best = {.verb = GAME_PASS};
    *most = INT32_MIN;
    for (GameOrder order = {.verb = verb}; order.choice < valuer->count; order.choice++) {
        int32_t worth = offer_worth(valuer, game, strategy, order.choice);
        if (worth > *most && game_order_check(game, &order, NULL)) {
            *most = worth;
            best = order;
        }
    }
    return best;
}

static GameOrder choose_in_draft(const Valuer *valuer, const Game *game, Strategy strategy)
{
    int32_t most;
    GameOrder pick = choose_best(valuer, game, strategy, GAME_PICK, &most);
    GameOrder redraw = {.verb = GAME_REDRAW};
    int32_t passed = PASS_DOUBLOONS * doubloon_worth(game, strategy);
    int32_t redrawn = REDRAW_WORTH * islands_left(game) -
                      game_redraw_price(game) * doubloon_worth(game, strategy);
    if (redrawn > int_max(most, passed) && game->redraws < REDRAWS_MOST &&
        game_order_check(game, &redraw, NULL))
        return redraw;
    return most >= passed ? pick : (GameOrder){.verb = GAME_PASS};
}

/* It buys what gains most for each doubloon, while anything is better than keeping them. */
static GameOrder choose_in_port(const Valuer *valuer, const Game *game, Strategy strategy)
{
    GameOrder best = {.verb = GAME_LEAVE};
    int32_t most = 0;
    for (GameOrder order = {.verb = GAME_BUY}; order.choice < valuer->count; order.choice++) {
        int32_t price = int_max(-valuer->offers[order.choice].stores.doubloons, 1);
        int32_t gain = offer_worth(valuer, game, strategy, order.choice) / price;
        if (gain > most && game_order_check(game, &order, NULL)) {
            most = gain;
            best = order;
        }
    }
    return best;
}

bool valuer_choose(Valuer *valuer, Bot *bot, const Game *game, GameOrder *order)
{
    uint64_t key = hash_int(hash_int(HASH_START, game->draws), game->stage);
    if (key != valuer->key) {
        valuer->key = key;
        list_offers(valuer, game);
    }
    if (!assay_offers(valuer, bot, game))
        return false;
    Strategy strategy = bot_strategy(bot);
    if (game_has_draft(game))
        *order = choose_in_draft(valuer, game, strategy);
    else if (game->stage == STAGE_PORT)
        *order = choose_in_port(valuer, game, strategy);
    else
        *order = choose_best(valuer, game, strategy,
                             game->stage == STAGE_CHART ? GAME_SAIL : GAME_PICK, &(int32_t){0});
    return true;
}

void valuer_free(Valuer *valuer)
{
    assay_free(&valuer->assay);
}
