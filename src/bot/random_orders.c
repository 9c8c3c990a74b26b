#include "bot/random_orders.h"

#include "battle/query.h"

enum { SITE_DRAWS = 40, STRAY_TILES = 4, BARRICADE_DRAWS = 12 };

static const Tower *draw_tower(const Battle *battle, Rng *rng)
{
    return battle->towers.count ? &battle->towers.items[rng_below(rng, battle->towers.count)]
                                : NULL;
}

static const PathTile *draw_tile(const Threats *threats, Rng *rng)
{
    return &threats->tiles.items[rng_below(rng, threats->tiles.count)];
}

static Order draw_upgrade(const Tower *tower, Rng *rng)
{
    int32_t speciality = rng_between(rng, GRADE_SPECIAL_A, GRADE_SPECIAL_B);
    return order_upgrade(tower, tower->grade == GRADE_FIRST ? GRADE_SECOND : speciality);
}

static bool may_build_at(const Buyer *buyer, const Battle *battle, int32_t kind, Point at)
{
    return rect_contains(strategy_area(buyer->strategy, battle), at) &&
           site_check(battle, kind, at, NULL);
}

/* A free site within a few tiles of where somebody will walk. */
static bool draw_site(const Buyer *buyer, const Battle *battle, int32_t kind, Rng *rng, Point *at)
{
    for (int32_t i = 0; i < SITE_DRAWS && buyer->threats.tiles.count; i++) {
        *at = draw_tile(&buyer->threats, rng)->at;
        at->x += rng_between(rng, -STRAY_TILES, STRAY_TILES);
        at->y += rng_between(rng, -STRAY_TILES, STRAY_TILES);
        if (may_build_at(buyer, battle, kind, *at))
            return true;
    }
    return false;
}

bool random_build(Buyer *buyer, const Battle *battle, Rng *rng, Order *order)
{
    *order = order_build(battle->setup.kit[rng_below(rng, battle->setup.kit_count)], (Point){0});
    return draw_site(buyer, battle, order->tower, rng, &order->at) &&
           site_cover(battle, order->tower, GRADE_FIRST, order->at) > 0;
}

bool random_dig(Buyer *buyer, const Battle *battle, Rng *rng, Order *order)
{
    (void)buyer;
    int32_t found = 0;
    for (int32_t index = 0; index < (int32_t)map_area(&battle->map); index++) {
        if (battle->map.tiles[index] != TILE_CACHE)
            continue;
        Order dig = {.verb = VERB_DIG, .at = map_point(&battle->map, index)};
        if (order_check(battle, &dig, NULL) && rng_below(rng, ++found) == 0)
            *order = dig;
    }
    return found > 0;
}

/* Whether more income at each launch repays its price, with a launch to spare. */
static bool repays(const Battle *battle, int32_t income, int32_t price)
{
    return (int64_t)income * int_max(battle->waves.count - battle->wave - 2, 0) > price;
}

static bool upgrade_repays(const Buyer *buyer, const Battle *battle, const Tower *tower,
                           int32_t grade)
{
    const GradeRatings *rated = buyer->ratings.grades[tower->kind];
    return grade_follows(tower->kind, tower->grade, grade) &&
           repays(battle, rated[grade].income - rated[tower->grade].income,
                  battle_upgrade_price(battle, tower, grade));
}

bool random_investment(Buyer *buyer, const Battle *battle, Rng *rng, Order *order)
{
    for (int32_t i = 0; i < battle->towers.count; i++) {
        const Tower *tower = &battle->towers.items[i];
        *order = draw_upgrade(tower, rng);
        if (upgrade_repays(buyer, battle, tower, order->grade))
            return true;
    }
    for (int32_t i = 0; i < battle->setup.kit_count; i++) {
        int32_t kind = battle->setup.kit[i];
        *order = order_build(kind, (Point){0});
        if (strategy_allows(buyer->strategy, battle, kind) &&
            repays(battle, buyer->ratings.grades[kind][GRADE_FIRST].income,
                   battle_price(battle, kind)))
            return draw_site(buyer, battle, kind, rng, &order->at);
    }
    return false;
}

/* Most go under the guns, to hold a crowd there. The rest go anywhere, and may turn it aside. */
bool random_barricade(Buyer *buyer, const Battle *battle, Rng *rng, Order *order)
{
    if (!strategy_allows(buyer->strategy, battle, TOWER_BARRICADE) || !buyer->threats.tiles.count)
        return false;
    appraise_defence(&buyer->threats, &buyer->ratings, battle);
    int64_t best_fire = -1;
    for (int32_t draws = rng_percent(rng, 70) ? BARRICADE_DRAWS : 1; draws > 0; draws--) {
        const PathTile *tile = draw_tile(&buyer->threats, rng);
        if (path_tile_fire(tile) > best_fire &&
            may_build_at(buyer, battle, TOWER_BARRICADE, tile->at)) {
            best_fire = path_tile_fire(tile);
            *order = order_build(TOWER_BARRICADE, tile->at);
        }
    }
    return best_fire >= 0;
}

bool random_upgrade(Buyer *buyer, const Battle *battle, Rng *rng, Order *order)
{
    (void)buyer;
    const Tower *tower = draw_tower(battle, rng);
    if (tower)
        *order = draw_upgrade(tower, rng);
    return tower != NULL;
}

bool random_sell(Buyer *buyer, const Battle *battle, Rng *rng, Order *order)
{
    (void)buyer;
    const Tower *tower = draw_tower(battle, rng);
    if (tower)
        *order = (Order){.verb = VERB_SELL, .at = tower->at};
    return tower != NULL;
}

bool random_aim(Buyer *buyer, const Battle *battle, Rng *rng, Order *order)
{
    (void)buyer;
    const Tower *tower = draw_tower(battle, rng);
    if (tower)
        *order = (Order){.verb = VERB_AIM, .at = tower->at, .aim = rng_below(rng, AIM_COUNT)};
    return tower && order->aim != tower->aim;
}

static bool draw_spadework(const Threats *threats, Verb verb, Rng *rng, Order *order)
{
    if (!threats->tiles.count)
        return false;
    *order = (Order){verb, .at = draw_tile(threats, rng)->at};
    order->at = point_step(order->at, (Direction)rng_below(rng, DIRECTIONS));
    return true;
}

bool random_bend(Buyer *buyer, const Battle *battle, Rng *rng, Order *order)
{
    (void)battle;
    return draw_spadework(&buyer->threats, VERB_BEND, rng, order);
}

bool random_mound(Buyer *buyer, const Battle *battle, Rng *rng, Order *order)
{
    (void)battle;
    return draw_spadework(&buyer->threats, VERB_MOUND, rng, order);
}

bool random_clear(Buyer *buyer, const Battle *battle, Rng *rng, Order *order)
{
    (void)battle;
    return draw_spadework(&buyer->threats, VERB_CLEAR, rng, order);
}

bool random_dare(Buyer *buyer, const Battle *battle, Rng *rng, Order *order)
{
    (void)buyer, (void)battle, (void)rng;
    *order = (Order){.verb = VERB_DARE};
    return true;
}

bool random_fire(Buyer *buyer, const Battle *battle, Rng *rng, Order *order)
{
    (void)buyer;
    int32_t kinds[POWDER_ORDERS_MAX];
    int32_t kind = kinds[rng_below(rng, setup_orders(&battle->setup, kinds))];
    const Tower *tower = draw_tower(battle, rng);
    if (!tower || battle->pirates.count == 0)
        return false;
    const Pirate *pirate = &battle->pirates.items[rng_below(rng, battle->pirates.count)];
    *order =
        order_fire(kind, powder_info[kind].target == TARGET_TOWER ? tower->at : pirate->anchor);
    return true;
}
