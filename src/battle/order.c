/* Whether an order can act, and what it does. */
#include "battle/order.h"

#include "battle/rules.h"

static bool footing_check(const Battle *battle, int32_t kind, Point at, Error *error)
{
    Tile tile = map_tile(&battle->map, at);
    switch (tower_info[kind].footing) {
    case FOOTING_LANE:
        return tile == TILE_LANE || FAIL(error, "A barricade goes on the lane, and not on a ford.");
    case FOOTING_SHALLOWS:
        return tile == TILE_SHALLOWS || FAIL(error, "That is built in the shallows (~).");
    case FOOTING_GROUND:
        break;
    }
    if (tile_is_buildable(tile) ||
        (tile == TILE_JUNGLE && battle_has_relic(battle, RELIC_MACHETE)) ||
        (tile == TILE_SHALLOWS && battle_has_relic(battle, RELIC_STILTS)))
        return true;
    if (tile == TILE_CACHE)
        return FAIL(error, "Dig the cache before you build on it.");
    return FAIL(error, "Towers go on open ground, not on the %s.", tile_info[tile].name);
}

static bool is_trodden(const Battle *battle, Point at)
{
    for (int32_t i = 0; i < battle->pirates.count; i++) {
        const Pirate *pirate = &battle->pirates.items[i];
        if (!pirate_flies(pirate) &&
            (point_equal(pirate->anchor, at) || point_equal(pirate_tile(pirate), at)))
            return true;
    }
    return false;
}

/* Marines need a lane to hold, and a still needs one for its carts. */
static bool needs_lane(int32_t kind)
{
    const TowerFigures *figures = &tower_info[kind].grades[GRADE_FIRST].figures;
    return figures->attack == ATTACK_MARINES || (figures->traits & TRAIT_EARNS);
}

static bool is_over_vault(const Battle *battle, int32_t kind, Point at)
{
    return kind != TOWER_BARRICADE && point_chebyshev(at, battle->routes->hoard) <= VAULT_TILES;
}

/* Every route passes the hoard, so with no limit the whole defence would be built round it. */
static bool vault_is_full(const Battle *battle)
{
    int32_t towers = 0;
    for (int32_t i = 0; i < battle->towers.count; i++)
        towers += is_over_vault(battle, battle->towers.items[i].kind, battle->towers.items[i].at);
    return towers >= VAULT_TOWERS;
}

static bool seen_check(const Battle *battle, Point at, Error *error)
{
    if (!map_contains(&battle->map, at))
        return FAIL(error, "%d,%d is off the map.", at.x, at.y);
    return battle_spot_has(battle, at, SPOT_SEEN) ||
           FAIL(error, "That is in the fog. A tower nearby lifts it at the next launch.");
}

static bool place_check(const Battle *battle, int32_t kind, Point at, Error *error)
{
    if (!seen_check(battle, at, error) || !footing_check(battle, kind, at, error))
        return false;
    if (battle_spot(battle, at)->tower)
        return FAIL(error, "Something is built there already.");
    if (point_chebyshev(at, battle->routes->hoard) <= HOARD_CLEARANCE)
        return FAIL(error, "Nothing is built within two tiles of the hoard.");
    if (is_over_vault(battle, kind, at) && vault_is_full(battle))
        return FAIL(error, "The vault bears only three towers within five tiles of the hoard.");
    Point lane;
    if (needs_lane(kind) && !land_nearest_lane(battle, at, LANESIDE_TILES, &lane))
        return FAIL(error, "That must stand within two tiles of a lane.");
    if (battle_spot_has(battle, at, SPOT_FIRE))
        return FAIL(error, "That ground is on fire.");
    if (is_trodden(battle, at))
        return FAIL(error, "A pirate is in the way.");
    if (kind != TOWER_BARRICADE && site_cuts_off(battle, at))
        return FAIL(error, "That would cut a dock off from the hoard.");
    return true;
}

static bool wall_check(const Battle *battle, int32_t kind, Point at, Error *error)
{
    return kind == TOWER_BARRICADE || !site_walls_in(battle, at) ||
           FAIL(error, "That would wall a pirate in.");
}

bool site_check(const Battle *battle, int32_t kind, Point at, Error *error)
{
    return place_check(battle, kind, at, error) && wall_check(battle, kind, at, error);
}

static bool gold_check(const Battle *battle, int32_t price, Error *error)
{
    return price <= battle->gold ||
           FAIL(error, "That costs %d gold, and you have %d.", price, battle->gold);
}

static bool build_check(const Battle *battle, const Order *order, Error *error)
{
    if (order->tower != TOWER_BARRICADE && !setup_carries(&battle->setup, order->tower))
        return FAIL(error, "You do not carry that tower.");
    if (order->tower == TOWER_BARRICADE && battle->phase == PHASE_WAVE)
        return FAIL(error, "Barricades go up between waves.");
    if (battle->towers.count == TOWERS_MAX)
        return FAIL(error, "An island holds no more than %d towers.", TOWERS_MAX);
    return place_check(battle, order->tower, order->at, error) &&
           gold_check(battle, battle_price(battle, order->tower), error);
}

static bool tower_check(const Battle *battle, const Order *order, Error *error)
{
    return battle_tower_at(battle, order->at) || FAIL(error, "There is no tower there.");
}

static bool upgrade_check(const Battle *battle, const Order *order, Error *error)
{
    const Tower *tower = battle_tower_at(battle, order->at);
    if (!tower)
        return tower_check(battle, order, error);
    const GradeInfo *grades = tower_info[tower->kind].grades;
    if (tower->grade >= GRADE_SPECIAL_A || grades[tower->grade + 1].cost == 0)
        return FAIL(error, "That cannot be upgraded any further.");
    if (tower->grade == GRADE_FIRST && order->grade != GRADE_SECOND)
        return FAIL(error, "It must reach level 2 before it takes a speciality.");
    if (tower->grade == GRADE_SECOND &&
        (order->tower != tower->kind || order->grade < GRADE_SPECIAL_A ||
         order->grade >= GRADE_COUNT))
        return FAIL(error, "Choose its speciality: %s or %s.", grades[GRADE_SPECIAL_A].id,
                    grades[GRADE_SPECIAL_B].id);
    return gold_check(battle, battle_upgrade_price(battle, tower, order->grade), error);
}

static bool aim_check(const Battle *battle, const Order *order, Error *error)
{
    const Tower *tower = battle_tower_at(battle, order->at);
    if (!tower)
        return tower_check(battle, order, error);
    if (!figures_take_aim(&tower->figures))
        return FAIL(error, "That tower does not pick a target.");
    return (order->aim >= 0 && order->aim < AIM_COUNT) || FAIL(error, "There is no such aim.");
}

static bool dig_check(const Battle *battle, const Order *order, Error *error)
{
    Cache cache;
    if (!seen_check(battle, order->at, error))
        return false;
    if (!battle_cache(battle, order->at, &cache))
        return FAIL(error, "There is no cache there.");
    if (cache.digging)
        return FAIL(error, "That cache will be dug at the launch.");
    return battle->crews.count < CREWS_MAX || FAIL(error, "No more can be dug on this island.");
}

static bool undo_check(const Battle *battle, const Order *order, Error *error)
{
    (void)order;
    return battle->undos.count > 0 || FAIL(error, "There is nothing to undo since the last wave.");
}

static void build_apply(Battle *battle, const Order *order)
{
    int32_t price = battle_price(battle, order->tower);
    battle->gold -= price;
    defence_insert(battle, battle->towers.count,
                   (Tower){.kind = order->tower, .at = order->at, .paid = price});
    Tower *tower = battle_tower_at(battle, order->at);
    tower->health = tower_full_health(tower);
}

static void upgrade_apply(Battle *battle, const Order *order)
{
    Tower *tower = battle_tower_at(battle, order->at);
    int32_t price = battle_upgrade_price(battle, tower, order->grade);
    battle->gold -= price;
    tally_add(&tower->paid, price);
    tower->grade = order->grade;
    defence_refresh(battle, order->at);
    tower->health = tower_full_health(tower);
}

static void sell_apply(Battle *battle, const Order *order)
{
    const Tower *tower = battle_tower_at(battle, order->at);
    tally_add(&battle->gold, battle_sale_value(battle, tower));
    defence_remove(battle, tower);
}

static void aim_apply(Battle *battle, const Order *order)
{
    battle_tower_at(battle, order->at)->aim = order->aim;
}

/* The guardian's line in the manifest is the only record that the cache is to be dug. */
static void dig_apply(Battle *battle, const Order *order)
{
    Cache cache;
    battle_cache(battle, order->at, &cache);
    int32_t count;
    int32_t index = (int32_t)(battle_crews(battle, battle->wave, &count) - battle->crews.items);
    Crew guardian = {
        .wave = battle->wave, .kind = cache.guardian, .count = 1, .route = NONE, .from = order->at};
    LIST_INSERT(battle->crews, index + count, guardian);
}

/* It assumes nothing about what is on the tile, since the record may have come from a save. */
static void undo_apply(Battle *battle, const Order *order)
{
    (void)order;
    Undo undo = battle->undos.items[--battle->undos.count];
    battle->gold = undo.gold;
    if (undo.verb == VERB_DIG) {
        int32_t digger = land_digger(battle, undo.tower.at);
        if (digger != NONE)
            LIST_REMOVE(battle->crews, digger);
        return;
    }
    const Tower *standing = battle_tower_at(battle, undo.tower.at);
    if (standing)
        defence_remove(battle, standing);
    if (undo.verb != VERB_BUILD && battle->towers.count < TOWERS_MAX)
        defence_insert(battle, int_min(undo.index, battle->towers.count), undo.tower);
}

static const struct {
    bool (*check)(const Battle *battle, const Order *order, Error *error);
    void (*apply)(Battle *battle, const Order *order);
    const char *refusal; /* during a wave, unless it is NULL */
} verbs[VERB_COUNT] = {
    [VERB_BUILD] = {build_check, build_apply, NULL},
    [VERB_UPGRADE] = {upgrade_check, upgrade_apply, NULL},
    [VERB_SELL] = {tower_check, sell_apply, "Towers are sold between waves."},
    [VERB_AIM] = {aim_check, aim_apply, "Towers are aimed between waves."},
    [VERB_DIG] = {dig_check, dig_apply, "Caches are dug between waves."},
    [VERB_UNDO] = {undo_check, undo_apply, "Nothing can be undone during a wave."},
    [VERB_LAUNCH] = {NULL, NULL, "This wave is not over yet."},
};

/* Whether the order can be carried out at all. */
static bool verb_check(const Battle *battle, const Order *order, Error *error)
{
    if (battle_is_over(battle))
        return FAIL(error, "The battle is over.");
    if (battle->phase == PHASE_WAVE && verbs[order->verb].refusal)
        return FAIL(error, "%s", verbs[order->verb].refusal);
    return order->verb == VERB_LAUNCH || verbs[order->verb].check(battle, order, error);
}

static bool is_undoable(const Battle *battle, const Order *order)
{
    return battle->phase == PHASE_BUILD && order->verb != VERB_UNDO && order->verb != VERB_LAUNCH;
}

/* Whether it would do harm that the player cannot mean. A recording may have done so already. */
static bool harm_check(const Battle *battle, const Order *order, Error *error)
{
    if (is_undoable(battle, order) && battle->undos.count == UNDOS_MAX)
        return FAIL(error, "Undo holds no more than %d orders. Undo one, or launch.", UNDOS_MAX);
    return order->verb != VERB_BUILD || wall_check(battle, order->tower, order->at, error);
}

bool order_check(const Battle *battle, const Order *order, Error *error)
{
    return verb_check(battle, order, error) &&
           (order->recorded || harm_check(battle, order, error));
}

static void undo_record(Battle *battle, const Order *order)
{
    Undo undo = {.tower.at = order->at, .verb = (int32_t)order->verb, .gold = battle->gold};
    const Tower *tower = battle_tower_at(battle, order->at);
    if (tower) {
        undo.tower = *tower;
        undo.index = (int32_t)(tower - battle->towers.items);
    }
    /* Only a recorded order gets here with no room. */
    if (battle->undos.count == UNDOS_MAX)
        LIST_REMOVE(battle->undos, 0);
    LIST_ADD(battle->undos, undo);
}

bool order_apply(Battle *battle, const Order *order, Events *events, Error *error)
{
    if (!order_check(battle, order, error))
        return false;
    if (order->verb == VERB_LAUNCH) {
        wave_launch(battle, events);
        return true;
    }
    if (is_undoable(battle, order))
        undo_record(battle, order);
    verbs[order->verb].apply(battle, order);
    /* What is built during a wave is built for good, so it may look about at once. */
    if (battle->phase == PHASE_WAVE)
        land_scout(battle, battle_tower_at(battle, order->at));
    return true;
}
