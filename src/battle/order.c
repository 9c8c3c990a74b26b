#include "battle/order.h"

#include "battle/derive.h"
#include "rules/caches.h"
#include "rules/charges.h"
#include "rules/dares.h"
#include "rules/defence.h"
#include "rules/figures.h"
#include "rules/land.h"
#include "rules/prices.h"
#include "rules/spades.h"
#include "rules/wave.h"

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
    return site_check(battle, order->tower, order->at, error) &&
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
    if (!site_is_seen(battle, order->at, error))
        return false;
    if (!battle_cache(battle, order->at, &cache))
        return FAIL(error, "There is no cache there.");
    if (cache.digging)
        return FAIL(error, "That cache will be dug at the launch.");
    return battle->crews.count < CREWS_MAX || FAIL(error, "No more can be dug on this island.");
}

bool order_scar(const Battle *battle, const Order *order, Scar *scar, Error *error)
{
    ScarKind kind = order->verb == VERB_BEND    ? SCAR_BENT
                    : order->verb == VERB_MOUND ? SCAR_MOUNDED
                                                : SCAR_FELLED;
    return spade_plan(battle, kind, order->at, scar, error);
}

static bool spade_check(const Battle *battle, const Order *order, Error *error)
{
    if (battle->stores.spades == 0)
        return FAIL(error, "You have no spade left.");
    return order_scar(battle, order, &(Scar){0}, error);
}

static bool dare_check(const Battle *battle, const Order *order, Error *error)
{
    (void)order;
    if (dare_is_taken(battle))
        return FAIL(error, "There is one dare to a wave, and you have taken it.");
    return battle->crews.count + battle->waves.count <= CREWS_MAX ||
           FAIL(error, "No more crews can come to this island.");
}

static bool fire_check(const Battle *battle, const Order *order, Error *error)
{
    if (order->powder < 0 || order->powder >= POWDER_COUNT ||
        !setup_has_order(&battle->setup, order->powder))
        return FAIL(error, "Your ship does not have that order.");
    if (battle->phase != PHASE_WAVE)
        return FAIL(error, "Powder is fired during a wave.");
    if (battle->stores.powder == 0)
        return FAIL(error, "You have no powder left.");
    return charge_check(battle, order->powder, order->at, error);
}

static bool undo_check(const Battle *battle, const Order *order, Error *error)
{
    (void)order;
    if (battle->undos.count == 0)
        return FAIL(error, "There is nothing to undo since the last wave.");
    return battle->undos.items[battle->undos.count - 1].doubloons <= battle->stores.doubloons ||
           FAIL(error, "That dare stands, since you have spent its doubloons.");
}

static void build_apply(Battle *battle, const Order *order)
{
    int32_t price = battle_price(battle, order->tower);
    battle->gold -= price;
    tally_add(&battle->spent, price);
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
    tally_add(&battle->spent, price);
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

/*
 * Once the fighting has begun, a new aim takes a wave to learn. Any change stirs a wave that is
 * nearly held, so the best play would otherwise be to try every aim on every tower.
 */
static void aim_apply(Battle *battle, const Order *order)
{
    Tower *tower = battle_tower_at(battle, order->at);
    int32_t present = (int32_t)tower_aim(tower);
    tower->aim = order->aim;
    tower->drilling = battle->wave > 0 && order->aim != present;
    tower->former_aim = tower->drilling ? present : 0;
}

static void dig_apply(Battle *battle, const Order *order)
{
    cache_order_dig(battle, order->at);
}

static void spade_apply(Battle *battle, const Order *order)
{
    Scar scar;
    if (order_scar(battle, order, &scar, NULL))
        spade_spend(battle, scar);
}

static void dare_apply(Battle *battle, const Order *order)
{
    (void)order;
    int32_t doubloons = battle->stores.doubloons;
    dare_take(battle);
    battle->undos.items[battle->undos.count - 1].doubloons = battle->stores.doubloons - doubloons;
}

static void fire_apply(Battle *battle, const Order *order)
{
    charge_lay(battle, order->powder, order->at);
}

/* It assumes nothing about what is on the tile, since the record may have come from a save. */
static void tower_put_back(Battle *battle, const Undo *undo)
{
    const Tower *standing = battle_tower_at(battle, undo->tower.at);
    if (standing)
        defence_remove(battle, standing);
    if (undo->verb == VERB_BUILD || battle->towers.count == TOWERS_MAX)
        return;
    defence_insert(battle, int_min(undo->index, battle->towers.count), undo->tower);
    Tower *tower = battle_tower_at(battle, undo->tower.at);
    tower->health = tower_full_health(tower);
}

static void undo_apply(Battle *battle, const Order *order)
{
    (void)order;
    Undo undo = battle->undos.items[--battle->undos.count];
    battle->spent = int_max(battle->spent - int_max(undo.gold - battle->gold, 0), 0);
    battle->gold = undo.gold;
    battle->stores.doubloons -= undo.doubloons;
    if (undo.verb == VERB_DIG)
        cache_cancel_dig(battle, undo.tower.at);
    else if (undo.verb == VERB_DARE)
        dare_withdraw(battle);
    else if (verb_has((Verb)undo.verb, VERB_SPENDS_SPADE))
        spade_undo(battle);
    else
        tower_put_back(battle, &undo);
}

/* The launch has neither, since it is always allowed between waves and it makes events. */
static const struct {
    bool (*check)(const Battle *battle, const Order *order, Error *error);
    void (*apply)(Battle *battle, const Order *order);
} verbs[VERB_COUNT] = {
    [VERB_BUILD] = {build_check, build_apply}, [VERB_UPGRADE] = {upgrade_check, upgrade_apply},
    [VERB_SELL] = {tower_check, sell_apply},   [VERB_AIM] = {aim_check, aim_apply},
    [VERB_DIG] = {dig_check, dig_apply},       [VERB_BEND] = {spade_check, spade_apply},
    [VERB_MOUND] = {spade_check, spade_apply}, [VERB_CLEAR] = {spade_check, spade_apply},
    [VERB_DARE] = {dare_check, dare_apply},    [VERB_FIRE] = {fire_check, fire_apply},
    [VERB_UNDO] = {undo_check, undo_apply},
};

static bool is_undoable(const Battle *battle, const Order *order)
{
    return battle->phase == PHASE_BUILD && verb_has(order->verb, VERB_UNDOABLE);
}

bool order_check(const Battle *battle, const Order *order, Error *error)
{
    const char *not_in_wave = verb_info[order->verb].not_in_wave;
    if (battle_is_over(battle))
        return FAIL(error, "The battle is over.");
    if (battle->phase == PHASE_WAVE && not_in_wave)
        return FAIL(error, "%s", not_in_wave);
    if (is_undoable(battle, order) && battle->undos.count == UNDOS_MAX)
        return FAIL(error, "Undo holds no more than %d orders. Undo one, or launch.", UNDOS_MAX);
    return order->verb == VERB_LAUNCH || verbs[order->verb].check(battle, order, error);
}

static void undo_record(Battle *battle, const Order *order)
{
    Point at = verb_has(order->verb, VERB_HAS_TILE) ? order->at : battle->routes->hoard;
    Undo undo = {.tower.at = at, .verb = (int32_t)order->verb, .gold = battle->gold};
    const Tower *tower = battle_tower_at(battle, at);
    if (tower) {
        undo.tower = *tower;
        undo.index = (int32_t)(tower - battle->towers.items);
    }
    LIST_ADD(battle->undos, undo);
}

bool order_apply(Battle *battle, const Order *order, Events *events, Error *error)
{
    if (!order_check(battle, order, error))
        return false;
    if (order->verb == VERB_LAUNCH) {
        wave_launch(battle, events);
        battle_derive_if_stale(battle);
        return true;
    }
    if (is_undoable(battle, order))
        undo_record(battle, order);
    verbs[order->verb].apply(battle, order);
    battle_derive_if_stale(battle);
    /* An order in a wave cannot be undone, so its tower lifts the fog at once. */
    const Tower *tower = battle_tower_at(battle, order->at);
    if (battle->phase == PHASE_WAVE && tower)
        land_scout(battle, tower);
    return true;
}
