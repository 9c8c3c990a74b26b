/* Weighs every build and upgrade that is open against its price. */
#include "bot/buyer.h"

#include "battle/query.h"

enum {
    SITES_WEIGHED = 5,
    MARKED_SITES_MOST = 40,
    REINFORCE_PERIOD = 25, /* turns */
    /* Gold is saved for a dearer purchase when nothing affordable is worth this share of it. */
    SETTLE_PERCENT = 35,
    SETTLE_IN_WAVE_PERCENT = 85, /* higher, since bounties are coming in */
};

/* The purchases that have been compared so far. */
typedef struct {
    const Battle *battle;
    const Threats *threats;
    const Ratings *ratings;
    Bias *bias;
    Firepower firepower;
    int64_t risk;
    int64_t best_of_all, best_affordable; /* risk removed for each piece of gold */
    Order order;
} Comparison;

void buyer_free(Buyer *buyer)
{
    threats_free(&buyer->threats);
    ratings_free(&buyer->ratings);
}

void buyer_reconsider(Buyer *buyer)
{
    memset(buyer->threats.shortlists, 0, sizeof buyer->threats.shortlists);
    buyer->shortlisted = 0;
}

void buyer_retarget(Buyer *buyer, const Battle *battle)
{
    Horizon horizon = strategy_plans(buyer->strategy)       ? HORIZON_ISLAND
                      : buyer->strategy.kind == BOT_SHOPPER ? HORIZON_WAVE
                                                            : HORIZON_NEXT_WAVE;
    threats_start(&buyer->threats, battle, horizon);
    buyer_reconsider(buyer);
}

void buyer_restart(Buyer *buyer, const Battle *battle)
{
    ratings_renew(&buyer->ratings, battle);
    buyer_retarget(buyer, battle);
}

/* Rates one more of the kit's kinds against one more threat. False if none was left. */
static bool rate_next(Buyer *buyer, const Battle *battle)
{
    for (int32_t i = 0; i < battle->setup.kit_count; i++) {
        int32_t kind = battle->setup.kit[i];
        if (!strategy_allows(buyer->strategy, battle, kind))
            continue;
        for (int32_t threat = 0; threat < buyer->threats.count; threat++)
            if (ratings_measure(&buyer->ratings, kind, buyer->threats.items[threat].crew.kind))
                return true;
    }
    return false;
}

/* What a new tower on the site would take off the risk, in ten-thousandths. */
static int32_t site_worth(const Buyer *buyer, const Battle *battle, Tower tower,
                          const Firepower *firepower)
{
    tower.figures = battle_figures(battle, tower.kind, tower.grade, tower.at);
    Firepower after = appraise_tower(&buyer->threats, &buyer->ratings, battle, &tower);
    for (int32_t i = 0; i < buyer->threats.count; i++)
        after.against[i] += firepower->against[i];
    int64_t before = 1 + appraise_risk(&buyer->threats, firepower);
    return (int32_t)(10000 - 10000 * appraise_risk(&buyer->threats, &after) / before);
}

static void shortlist_insert(Shortlist *shortlist, Site site)
{
    for (int32_t i = 0; i < shortlist->count; i++)
        if (point_equal(shortlist->sites[i].at, site.at))
            return;
    shortlist->count = sites_rank(shortlist->sites, shortlist->count, SHORTLIST_MAX, site);
}

/* Cover is not all: ground that a spade or the law has touched may make a tower hit harder. */
static void shortlist_refine(Buyer *buyer, const Battle *battle, int32_t kind,
                             const Firepower *firepower)
{
    Shortlist *shortlist = &buyer->threats.shortlists[kind], by_cover = *shortlist;
    Tower tower = {.kind = kind};
    shortlist->count = 0;
    for (int32_t i = 0; i < by_cover.count; i++) {
        tower.at = by_cover.sites[i].at;
        shortlist_insert(shortlist, (Site){tower.at, site_worth(buyer, battle, tower, firepower)});
    }
    Rect area = strategy_area(buyer->strategy, battle);
    int32_t marked = 0;
    FOR_EACH_POINT(at, area) {
        if (!(battle_spot(battle, at)->flags & (SPOT_DUG | SPOT_LAW)) ||
            !site_check(battle, kind, at, NULL) || ++marked > MARKED_SITES_MOST)
            continue;
        tower.at = at;
        shortlist_insert(shortlist, (Site){at, site_worth(buyer, battle, tower, firepower)});
    }
}

int64_t buyer_risk(Buyer *buyer, const Battle *battle)
{
    Firepower firepower = appraise_defence(&buyer->threats, &buyer->ratings, battle);
    return appraise_risk(&buyer->threats, &firepower);
}

bool buyer_prepare(Buyer *buyer, const Battle *battle)
{
    if (threats_trace(&buyer->threats, battle) || rate_next(buyer, battle))
        return false;
    if (buyer->shortlisted == battle->setup.kit_count)
        return true;
    int32_t kind = battle->setup.kit[buyer->shortlisted++];
    if (strategy_allows(buyer->strategy, battle, kind)) {
        Firepower firepower = appraise_defence(&buyer->threats, &buyer->ratings, battle);
        int64_t needs[THREATS_MAX];
        const GradeRatings *rated = &buyer->ratings.grades[kind][GRADE_FIRST];
        appraise_needs(&buyer->threats, &firepower, rated, needs);
        threats_shortlist(&buyer->threats, battle, kind, strategy_area(buyer->strategy, battle),
                          needs);
        if (buyer->strategy.kind > BOT_GREEDY)
            shortlist_refine(buyer, battle, kind, &firepower);
    }
    return false;
}

/* `before` is what the tower on the site gives now. */
static void consider(Comparison *comparison, Order order, int32_t price, const Firepower *before)
{
    Tower tower = {.kind = order.tower, .grade = order.grade, .at = order.at};
    tower.figures = battle_figures(comparison->battle, tower.kind, tower.grade, tower.at);
    Firepower after =
        appraise_tower(comparison->threats, comparison->ratings, comparison->battle, &tower);
    for (int32_t i = 0; i < comparison->threats->count; i++) {
        after.against[i] += comparison->firepower.against[i] - before->against[i];
        after.against[i] = after.against[i] < 0 ? 0 : after.against[i];
    }
    Bias *bias = comparison->bias;
    int32_t favour = 100 + bias->percent[order.tower][order.grade];
    favour += favour * rng_between(&bias->rng, -bias->noise, bias->noise) / 100;
    int64_t worth =
        (comparison->risk - appraise_risk(comparison->threats, &after)) * favour / price;
    if (worth > comparison->best_of_all)
        comparison->best_of_all = worth;
    if (worth > comparison->best_affordable && order_check(comparison->battle, &order, NULL)) {
        comparison->best_affordable = worth;
        comparison->order = order;
    }
}

static void consider_builds(Comparison *comparison, int32_t kind)
{
    const Shortlist *shortlist = &comparison->threats->shortlists[kind];
    int32_t price = battle_price(comparison->battle, kind);
    for (int32_t i = 0, weighed = 0; i < shortlist->count && weighed < SITES_WEIGHED; i++) {
        Point at = shortlist->sites[i].at;
        if (!site_check(comparison->battle, kind, at, NULL))
            continue;
        consider(comparison, order_build(kind, at), price, &(Firepower){0});
        weighed++;
    }
}

static void consider_upgrades(Comparison *comparison, const Tower *tower)
{
    if (tower->grade >= GRADE_SPECIAL_A)
        return;
    Firepower before =
        appraise_tower(comparison->threats, comparison->ratings, comparison->battle, tower);
    for (int32_t grade = GRADE_SECOND; grade < GRADE_COUNT; grade++)
        if (grade_follows(tower->kind, tower->grade, grade))
            consider(comparison, order_upgrade(tower, grade),
                     battle_upgrade_price(comparison->battle, tower, grade), &before);
}

bool buyer_choose(Buyer *buyer, const Battle *battle, Bias *bias, Order *order)
{
    Comparison comparison = {
        .battle = battle, .threats = &buyer->threats, .ratings = &buyer->ratings, .bias = bias};
    comparison.firepower = appraise_defence(&buyer->threats, &buyer->ratings, battle);
    comparison.risk = appraise_risk(&buyer->threats, &comparison.firepower);
    for (int32_t i = 0; i < battle->setup.kit_count; i++)
        consider_builds(&comparison, battle->setup.kit[i]);
    for (int32_t i = 0; i < battle->towers.count; i++)
        consider_upgrades(&comparison, &battle->towers.items[i]);
    *order = comparison.order;
    bool last_chance = battle_at_last_wave(battle) || battle->towers.count == 0;
    int32_t settle = battle->phase == PHASE_WAVE ? SETTLE_IN_WAVE_PERCENT : SETTLE_PERCENT;
    int64_t least = last_chance ? 0 : comparison.best_of_all / 100 * settle;
    return comparison.best_affordable > least;
}

bool buyer_reinforce(Buyer *buyer, const Battle *battle, Order *order)
{
    return battle_wave(battle)->turns % REINFORCE_PERIOD == 0 &&
           buyer_choose(buyer, battle, &(Bias){0}, order);
}
