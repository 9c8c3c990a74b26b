/* Weighs every build and upgrade that is open against its price. */
#include "bot/shopper.h"

#include "battle/query.h"

enum {
    CAMP_RADIUS = 5,
    SITES_WEIGHED = 5,
    /* Gold is saved for a dearer purchase when nothing affordable is worth this share of it. */
    SETTLE_PERCENT = 35,
    SETTLE_IN_WAVE_PERCENT = 85, /* when more is coming in */
};

typedef struct {
    const Battle *battle;
    const Outlook *outlook;
    Taste *taste;
    Firepower firepower;
    int64_t strain;
    int64_t best_of_all, best_affordable; /* strain eased for each piece of gold */
    Order order;
} Choice;

void shopper_free(Shopper *shopper)
{
    outlook_free(&shopper->outlook);
}

bool shopper_may_build(const Shopper *shopper, const Battle *battle, int32_t kind)
{
    if (shopper->strategy.kind == BOT_ONLY && kind != shopper->strategy.tower)
        return false;
    return kind == TOWER_BARRICADE || setup_carries(&battle->setup, kind);
}

Rect shopper_area(const Shopper *shopper, const Battle *battle)
{
    if (shopper->strategy.kind == BOT_CAMPER)
        return range_bounds(battle->routes->hoard, CAMP_RADIUS * RANGE_UNIT, battle->map.width,
                            battle->map.height);
    return (Rect){0, 0, battle->map.width, battle->map.height};
}

void shopper_restart(Shopper *shopper, const Battle *battle)
{
    outlook_start(&shopper->outlook, battle);
    shopper->shortlisted = 0;
}

bool shopper_survey(Shopper *shopper, const Battle *battle)
{
    if (outlook_trace(&shopper->outlook, battle))
        return false;
    if (shopper->shortlisted == battle->setup.kit_count)
        return true;
    int32_t kind = battle->setup.kit[shopper->shortlisted++];
    if (shopper_may_build(shopper, battle, kind)) {
        Firepower firepower = appraise_defence(&shopper->outlook, battle);
        int64_t needs[THREATS_MAX];
        const TowerFigures *figures = &tower_info[kind].grades[GRADE_FIRST].figures;
        appraise_needs(&shopper->outlook, &firepower, figures, needs);
        outlook_shortlist(&shopper->outlook, battle, kind, shopper_area(shopper, battle), needs);
    }
    return false;
}

/* `before` is what the tower on the site gives now. */
static void consider(Choice *choice, Order order, int32_t price, const Firepower *before)
{
    TowerFigures figures = battle_figures(choice->battle, order.tower, order.grade, order.at);
    Firepower after = appraise_tower(choice->outlook, choice->battle, &figures, order.at);
    for (int32_t i = 0; i < choice->outlook->threat_count; i++) {
        after.against[i] += choice->firepower.against[i] - before->against[i];
        after.against[i] = after.against[i] < 0 ? 0 : after.against[i];
    }
    Taste *taste = choice->taste;
    int32_t bias = 100 + taste->liking[order.tower][order.grade];
    bias += bias * rng_between(&taste->rng, -taste->whim, taste->whim) / 100;
    int64_t worth = (choice->strain - appraise_strain(choice->outlook, &after)) * bias / price;
    if (worth > choice->best_of_all)
        choice->best_of_all = worth;
    if (worth > choice->best_affordable && order_check(choice->battle, &order, NULL)) {
        choice->best_affordable = worth;
        choice->order = order;
    }
}

static void consider_builds(Choice *choice, int32_t kind)
{
    const Shortlist *shortlist = &choice->outlook->shortlists[kind];
    int32_t price = battle_price(choice->battle, kind);
    for (int32_t i = 0, weighed = 0; i < shortlist->count && weighed < SITES_WEIGHED; i++) {
        Point at = shortlist->sites[i].at;
        if (!site_check(choice->battle, kind, at, NULL))
            continue;
        consider(choice, order_build(kind, at), price, &(Firepower){0});
        weighed++;
    }
}

static void consider_upgrades(Choice *choice, const Tower *tower)
{
    if (tower->grade >= GRADE_SPECIAL_A)
        return;
    Firepower before = appraise_tower(choice->outlook, choice->battle, &tower->figures, tower->at);
    for (int32_t grade = GRADE_SECOND; grade < GRADE_COUNT; grade++)
        if (grade_follows(tower->kind, tower->grade, grade))
            consider(choice, order_upgrade(tower, grade),
                     battle_upgrade_price(choice->battle, tower, grade), &before);
}

bool shopper_choose(Shopper *shopper, const Battle *battle, Taste *taste, Order *order)
{
    Choice choice = {.battle = battle, .outlook = &shopper->outlook, .taste = taste};
    choice.firepower = appraise_defence(&shopper->outlook, battle);
    choice.strain = appraise_strain(&shopper->outlook, &choice.firepower);
    for (int32_t i = 0; i < battle->setup.kit_count; i++)
        consider_builds(&choice, battle->setup.kit[i]);
    for (int32_t i = 0; i < battle->towers.count; i++)
        consider_upgrades(&choice, &battle->towers.items[i]);
    *order = choice.order;
    bool last_chance = battle->wave == battle->waves.count - 1 || battle->towers.count == 0;
    int32_t settle = battle->phase == PHASE_WAVE ? SETTLE_IN_WAVE_PERCENT : SETTLE_PERCENT;
    int64_t least = last_chance ? 0 : choice.best_of_all / 100 * settle;
    return choice.best_affordable > least;
}
