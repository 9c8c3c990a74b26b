/* The steps of the planner's work. Each starts a rehearsal or judges one, and names the next step.
 */
#include "bot/planner.h"

#include "battle/query.h"
#include "bot/random_orders.h"

typedef enum {
    STEP_LOOK_AHEAD,
    STEP_JUDGE_OUTLOOK,
    STEP_DIG,
    STEP_TRY_PLAIN,
    STEP_JUDGE_PLAIN,
    STEP_TRY_VENTURE,
    STEP_JUDGE_VENTURE,
    STEP_TRY_STRAINED,
    STEP_JUDGE_STRAINED,
    STEP_JUDGE_PROOF,
    STEP_TRY_RESCUE,
    STEP_JUDGE_RESCUE,
    STEP_LOAD_GUNS,
    STEP_AIM_GUNS,
    STEP_DONE,
} Step;

/* Loads are pirates' health, in percent. */
enum {
    STRAIN_FIRST = 200,
    STRAIN_LEAST = 120,
    STRAIN_MOST = 500,
    STRAIN_STOPPED = 800, /* what it aims for: few enough to tell plans apart */
    PLANS_AT_EASE = 3,
    PLANS_UNEASY = 5,
    RESCUES_USUAL = 10,
    RESCUES_DESPERATE = 60, /* while even powder leaves the battle lost */
    FUTURE_COST = 400,      /* of the appraised risk, beside a showing's cost */
};

void planner_free(Planner *planner)
{
    battle_free(&planner->base);
    battle_free(&planner->ready);
    rehearsal_free(&planner->rehearsal);
    outlook_free(&planner->outlook);
    earthworks_free(&planner->earthworks);
    volley_free(&planner->volley);
}

void planner_restart(Planner *planner, const Battle *battle)
{
    battle_copy(&planner->base, battle);
    planner->step = STEP_LOOK_AHEAD;
    planner->opening.count = 0;
    planner->rehearsal.running = planner->at_ease = false;
    planner->culprits = 0;
    planner->rescues = RESCUES_USUAL;
    planner->spades_kept = battle->stores.spades;
    if (battle->wave == 0 || planner->load == 0)
        planner->load = STRAIN_FIRST;
}

/* A flagship ends the voyage, and with it all use for doubloons and stores. */
static bool is_last_island(const Battle *battle)
{
    int32_t boss = battle->setup.captain;
    return boss != NONE && (pirate_info[boss].habits & HABIT_PLUNDERS);
}

static bool may_dare(const Buyer *buyer, const Battle *battle)
{
    return strategy_uses(buyer->strategy, MECHANIC_DARES) && !is_last_island(battle);
}

static Step look_ahead(Planner *planner, Buyer *buyer)
{
    const Battle *base = &planner->base;
    if (!strategy_plans(buyer->strategy) || battle_at_last_wave(base))
        return STEP_TRY_PLAIN;
    outlook_start(&planner->outlook, buyer, base, may_dare(buyer, base));
    return STEP_JUDGE_OUTLOOK;
}

/* Spades keep, so none is spent while the island looks safe. Later waves get a share of them. */
static Step judge_outlook(Planner *planner, Buyer *buyer)
{
    if (!outlook_work(&planner->outlook, buyer))
        return STEP_JUDGE_OUTLOOK;
    planner->at_ease = planner->outlook.safe;
    planner->culprits = planner->outlook.culprits;
    battle_copy(&planner->earthworks.vision, &planner->outlook.vision);
    threats_stress(&buyer->threats, planner->culprits);
    if (!planner->at_ease || is_last_island(&planner->base))
        planner->spades_kept /= 2;
    return STEP_DIG;
}

static bool may_dig(const Planner *planner, const Buyer *buyer)
{
    return strategy_uses(buyer->strategy, MECHANIC_SPADES) &&
           planner->base.stores.spades > planner->spades_kept;
}

static Step dig(Planner *planner, Buyer *buyer)
{
    if (!may_dig(planner, buyer))
        return STEP_TRY_PLAIN;
    Order order;
    if (earthworks_choose(&planner->earthworks, buyer, &planner->base, &order) &&
        plan_add(&planner->opening, &planner->base, order) && may_dig(planner, buyer))
        return STEP_DIG;
    buyer_restart(buyer, &planner->base);
    threats_stress(&buyer->threats, planner->culprits);
    return STEP_TRY_PLAIN;
}

/* Begins the next plan with the opening, and returns the battle on which to draw up the rest. */
static Battle *draw_up(Planner *planner)
{
    planner->tried = (Candidate){.plan = planner->opening};
    battle_copy(&planner->rehearsal.battle, &planner->base);
    return &planner->rehearsal.battle;
}

/* The same, with all of the best plan. */
static Battle *draw_up_best(Planner *planner)
{
    Battle *battle = draw_up(planner);
    planner->tried.plan = planner->best.plan;
    plan_replay(&planner->best.plan, planner->opening.count, battle);
    return battle;
}

static void add_random_order(Planner *planner, Buyer *buyer, RandomOrder *draw)
{
    Battle *battle = &planner->rehearsal.battle;
    Order order;
    if (draw(buyer, battle, &planner->rng, &order))
        plan_add(&planner->tried.plan, battle, order);
}

/* The appraisal cannot see what a barricade does, so the buyer would never choose one. */
static void draw_up_barricade(Planner *planner, Buyer *buyer)
{
    Battle *battle = draw_up(planner);
    add_random_order(planner, buyer, random_barricade);
    plan_spend(&planner->tried.plan, battle, buyer, &(Bias){0});
}

static void rehearse(Planner *planner, Terms terms)
{
    rehearsal_start(&planner->rehearsal, &planner->rehearsal.battle, terms);
}

/* The rehearsal tells how this wave went, and the appraisal how the towers will serve afterwards.
 */
static const Candidate *judge(Planner *planner, Buyer *buyer, bool first)
{
    const Rehearsal *rehearsal = &planner->rehearsal;
    Candidate *tried = &planner->tried;
    tried->attempt = (Attempt){rehearsal->terms.tactics, rehearsal->showing};
    tried->cost = showing_cost(&rehearsal->showing);
    if (!strategy_plans(buyer->strategy) || battle_at_last_wave(&planner->base))
        return tried;
    int64_t risk = 1 + buyer_risk(buyer, &rehearsal->battle);
    if (first)
        planner->usual_risk = risk;
    tried->cost += FUTURE_COST * risk / planner->usual_risk;
    return tried;
}

static Step try_plain(Planner *planner, Buyer *buyer)
{
    Battle *battle = draw_up(planner);
    plan_spend(&planner->tried.plan, battle, buyer, &(Bias){0});
    rehearse(planner, (Terms){.load = 100, .allowed = INT32_MAX});
    return STEP_JUDGE_PLAIN;
}

static Step judge_plain(Planner *planner, Buyer *buyer)
{
    planner->best = *judge(planner, buyer, true);
    planner->tries = 0;
    if (planner->best.attempt.showing.lost == 0)
        return STEP_TRY_VENTURE;
    planner->culprits |= planner->best.attempt.showing.culprits;
    if (planner->spades_kept == 0 || !strategy_uses(buyer->strategy, MECHANIC_SPADES))
        return STEP_TRY_RESCUE;
    planner->spades_kept = 0;
    battle_copy(&planner->earthworks.vision, draw_up_best(planner));
    return STEP_DIG;
}

/* Each of these pays later, and is taken if it costs no chest now. */
typedef enum { VENTURE_DARE, VENTURE_CACHE, VENTURE_INCOME, VENTURE_COUNT } Venture;

static bool venture_order(Planner *planner, Buyer *buyer, Venture venture, Order *order)
{
    const Battle *base = &planner->base;
    if (venture == VENTURE_DARE) {
        *order = (Order){.verb = VERB_DARE};
        return may_dare(buyer, base) && (planner->at_ease || battle_at_last_wave(base));
    }
    if (venture == VENTURE_CACHE)
        return strategy_uses(buyer->strategy, MECHANIC_DARES) &&
               random_dig(buyer, base, &planner->rng, order);
    return strategy_plans(buyer->strategy) && random_investment(buyer, base, &planner->rng, order);
}

static Step try_venture(Planner *planner, Buyer *buyer)
{
    if (planner->tries == VENTURE_COUNT) {
        planner->proven = planner->best;
        planner->tries = 0;
        return STEP_TRY_STRAINED;
    }
    Order order;
    if (!venture_order(planner, buyer, (Venture)planner->tries++, &order))
        return STEP_TRY_VENTURE;
    Battle *battle = draw_up(planner);
    if (!plan_add(&planner->tried.plan, battle, order))
        return STEP_TRY_VENTURE;
    plan_spend(&planner->tried.plan, battle, buyer, &(Bias){0});
    rehearse(planner, (Terms){.load = 100});
    return STEP_JUDGE_VENTURE;
}

static Step judge_venture(Planner *planner, Buyer *buyer)
{
    if (planner->rehearsal.showing.lost > 0)
        return STEP_TRY_VENTURE;
    planner->best = *judge(planner, buyer, true);
    plan_add(&planner->opening, &planner->base, planner->best.plan.orders[planner->opening.count]);
    return STEP_TRY_VENTURE;
}

static bool plans_equal(const Plan *one, const Plan *other)
{
    return one->count == other->count &&
           memcmp(one->orders, other->orders, (size_t)one->count * sizeof(Order)) == 0;
}

/* A plan that won under strain has yet to be proved against the wave as it is. */
static Step finish_straining(Planner *planner)
{
    if (plans_equal(&planner->best.plan, &planner->proven.plan)) {
        planner->best = planner->proven;
        return STEP_LOAD_GUNS;
    }
    draw_up_best(planner);
    rehearse(planner, (Terms){.load = 100});
    return STEP_JUDGE_PROOF;
}

/* The wave is held, so other plans are compared against tougher pirates, for the waves to come. */
static Step try_strained(Planner *planner, Buyer *buyer)
{
    int32_t plans = planner->at_ease ? PLANS_AT_EASE : PLANS_UNEASY;
    if (planner->tries >= plans || battle_at_last_wave(&planner->base))
        return finish_straining(planner);
    if (++planner->tries == 1)
        draw_up_best(planner);
    else if (planner->tries == 2)
        draw_up_barricade(planner, buyer);
    else
        plan_spend_otherwise(&planner->tried.plan, draw_up(planner), buyer, &planner->rng);
    if (planner->tries > 1 && plans_equal(&planner->tried.plan, &planner->best.plan))
        return STEP_TRY_STRAINED;
    rehearse(planner, (Terms){.load = planner->load, .lossless = true});
    return STEP_JUDGE_STRAINED;
}

static Step judge_strained(Planner *planner, Buyer *buyer)
{
    bool first = planner->tries == 1;
    const Candidate *tried = judge(planner, buyer, first);
    if (first || tried->cost < planner->best.cost)
        planner->best = *tried;
    int32_t stopped = planner->best.attempt.showing.stopped;
    bool last = planner->tries == (planner->at_ease ? PLANS_AT_EASE : PLANS_UNEASY);
    if (!last && stopped < ALL_STOPPED)
        return STEP_TRY_STRAINED;
    int32_t percent = stopped == ALL_STOPPED ? 150 : 100 * stopped / STRAIN_STOPPED;
    planner->load = int_clamp(percent_of(planner->load, percent), STRAIN_LEAST, STRAIN_MOST);
    return finish_straining(planner);
}

static Step judge_proof(Planner *planner, Buyer *buyer)
{
    bool holds = planner->rehearsal.showing.lost == 0;
    planner->best = holds ? *judge(planner, buyer, true) : planner->proven;
    return STEP_LOAD_GUNS;
}

/* The first is the plain plan with reinforcements. Some others only change an aim, while that tells
 * at once. */
static void draw_up_rescue(Planner *planner, Buyer *buyer)
{
    if (planner->tries == 0) {
        draw_up_best(planner);
    } else if (planner->tries == 1) {
        draw_up_barricade(planner, buyer);
    } else if (planner->tries % 5 == 4 && planner->base.wave == 0) {
        draw_up_best(planner);
        add_random_order(planner, buyer, random_aim);
    } else {
        Battle *battle = draw_up(planner);
        if (planner->tries % 5 == 3 && strategy_plans(buyer->strategy))
            add_random_order(planner, buyer, random_sell);
        plan_spend_otherwise(&planner->tried.plan, battle, buyer, &planner->rng);
    }
}

static Step try_rescue(Planner *planner, Buyer *buyer)
{
    const Showing *best = &planner->best.attempt.showing;
    if (best->lost == 0 || planner->tries >= planner->rescues)
        return STEP_LOAD_GUNS;
    Tactics tactics = planner->best.attempt.tactics;
    tactics.reinforces = true;
    draw_up_rescue(planner, buyer);
    planner->tries++;
    rehearse(planner, (Terms){.load = 100, .allowed = best->lost, .tactics = tactics});
    return STEP_JUDGE_RESCUE;
}

static Step judge_rescue(Planner *planner, Buyer *buyer)
{
    const Candidate *tried = judge(planner, buyer, false);
    if (tried->attempt.showing.lost <= planner->best.attempt.showing.lost &&
        tried->cost < planner->best.cost)
        planner->best = *tried;
    return STEP_TRY_RESCUE;
}

static Step finish_unless_lost(Planner *planner)
{
    if (!planner->best.attempt.showing.fatal || planner->rescues >= RESCUES_DESPERATE)
        return STEP_DONE;
    planner->rescues = RESCUES_DESPERATE;
    return STEP_TRY_RESCUE;
}

static Step load_guns(Planner *planner, Buyer *buyer)
{
    if (!strategy_uses(buyer->strategy, MECHANIC_POWDER))
        return finish_unless_lost(planner);
    battle_copy(&planner->ready, draw_up_best(planner));
    volley_start(&planner->volley, &planner->ready, &planner->best.attempt);
    return STEP_AIM_GUNS;
}

static Step aim_guns(Planner *planner, Buyer *buyer)
{
    if (!volley_work(&planner->volley, buyer, &planner->ready))
        return STEP_AIM_GUNS;
    Candidate *best = &planner->best;
    best->cost +=
        showing_cost(&planner->volley.best.showing) - showing_cost(&best->attempt.showing);
    best->attempt = planner->volley.best;
    return finish_unless_lost(planner);
}

static Step (*const steps[STEP_DONE])(Planner *planner, Buyer *buyer) = {
    [STEP_LOOK_AHEAD] = look_ahead,
    [STEP_JUDGE_OUTLOOK] = judge_outlook,
    [STEP_DIG] = dig,
    [STEP_TRY_PLAIN] = try_plain,
    [STEP_JUDGE_PLAIN] = judge_plain,
    [STEP_TRY_VENTURE] = try_venture,
    [STEP_JUDGE_VENTURE] = judge_venture,
    [STEP_TRY_STRAINED] = try_strained,
    [STEP_JUDGE_STRAINED] = judge_strained,
    [STEP_JUDGE_PROOF] = judge_proof,
    [STEP_TRY_RESCUE] = try_rescue,
    [STEP_JUDGE_RESCUE] = judge_rescue,
    [STEP_LOAD_GUNS] = load_guns,
    [STEP_AIM_GUNS] = aim_guns,
};

bool planner_work(Planner *planner, Buyer *buyer)
{
    if (planner->step != STEP_DONE && buyer_prepare(buyer, &planner->base) &&
        rehearsal_work(&planner->rehearsal, buyer))
        planner->step = (int32_t)steps[planner->step](planner, buyer);
    return planner->step == STEP_DONE;
}
