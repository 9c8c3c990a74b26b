/*
 * A quiet wave shows what a change pays and how its counter grows. Then the sample, a few of each
 * crew and a boss, is made so tough that nearly half of it gets away. What is stopped of it is a
 * measure of strength that takes one rehearsal, where a margin would take eight.
 */
#include "bot/assay.h"

#include "battle/derive.h"
#include "battle/query.h"
#include "rules/manifest.h"
#include "rules/tuning.h"

typedef enum {
    STEP_PREPARE,
    STEP_BUILD_USUAL,
    STEP_JUDGE_USUAL_INCOME,
    STEP_JUDGE_USUAL,
    STEP_CHANGE,
    STEP_JUDGE_INCOME,
    STEP_BUILD,
    STEP_JUDGE,
    STEP_JUDGE_USUAL_SHOT,
    STEP_JUDGE_SHOT,
    STEP_DONE,
} Step;

enum {
    SAMPLE_PIRATES = 20,
    SAMPLE_STOPPED = 550,
    SAMPLE_SLACK = 150, /* either way, before it is calibrated again */
    CALIBRATIONS_MOST = 4,
    HEALTH_MOST = 1000000,
    CROWD_HEALTH_FIRST = 1500,
    BOSS_HEALTH_FIRST = 400,
    SAMPLE_SHOT_TURN = 100,

    SHOT_GAIN_LEAST = 30,
    EXTRA_GOLD_PERCENT = 30, /* for the buyer to suit the defence to a change */
    EXTRA_GOLD = 100,
    REBUILT_RISK_PERCENT = 96,
    QUIET_LOAD = 5,
    QUIET_GOLD = 30, /* about what a bot leaves unspent */
    ISLAND_WAVES = 6,
    ISLAND_GOLD = 1200,
    GROWTH_PERCENT =
        40, /* of a counter's growth over the waves left: it is not all there at once */
};

static Crew *last_crews(Battle *battle, int32_t *count)
{
    return &battle->crews
                .items[battle_crews(battle, battle->waves.count - 1, count) - battle->crews.items];
}

/* The last wave loses its own boss and guardians and most of its numbers, and gains this boss. */
static void sample_draw(Battle *battle, int32_t boss)
{
    int32_t count, pirates = 0, last = battle->waves.count - 1;
    for (int32_t i = battle->crews.count - 1; i >= 0; i--)
        if (battle->crews.items[i].kind >= CAPTAIN_FIRST)
            LIST_REMOVE(battle->crews, i);
    Crew *crews = last_crews(battle, &count);
    for (int32_t i = 0; i < count; i++)
        pirates += crews[i].count;
    for (int32_t i = 0; i < count && pirates > SAMPLE_PIRATES; i++) {
        int32_t fewer = int_max(int_scale(crews[i].count, SAMPLE_PIRATES, pirates), 1);
        crews[i].span = int_scale(crews[i].span, fewer, crews[i].count);
        crews[i].count = fewer;
    }
    Crew like = {last, .route = manifest_open_route(battle, last, 0), .delay = LANDING_TURNS};
    manifest_add(battle, like, boss, 1);
}

static void move_to_wave(Battle *battle, int32_t number)
{
    battle->wave = number;
    Wave *wave = battle_wave(battle);
    *wave = (Wave){wave->tide, .strength = wave->strength};
    battle->stale = true;
    battle_derive_if_stale(battle);
}

void assay_start(Assay *assay, const Battle *battle, int32_t boss, int32_t waves_left)
{
    Battle *standing = &assay->standing;
    battle_copy(standing, battle);
    standing->phase = PHASE_BUILD;
    standing->undos.count = standing->charges.count = 0;
    standing->gold = QUIET_GOLD;
    standing->stores.powder = POWDER_MAX / 2;
    standing->stores.spades = 0;
    sample_draw(standing, boss);
    move_to_wave(standing, standing->waves.count - 1);
    assay->step = STEP_PREPARE;
    assay->rehearsal.running = false;
    assay->waves_left = waves_left;
    assay->calibrations = 0;
    if (assay->crowd_health == 0) {
        assay->crowd_health = CROWD_HEALTH_FIRST;
        assay->boss_health = BOSS_HEALTH_FIRST;
    }
}

void assay_try(Assay *assay, Change change)
{
    assay->change = change;
    assay->step = STEP_CHANGE;
}

static int32_t extra_gold(const Assay *assay)
{
    return EXTRA_GOLD + percent_of(assay->standing.spent, EXTRA_GOLD_PERCENT);
}

static int32_t ratio_percent(int64_t part, int64_t whole, int32_t most)
{
    int64_t percent = 100 * part / (whole > 0 ? whole : 1);
    return percent < most ? int_max((int32_t)percent, 1) : most;
}

/* It sets the wave's strength for the crowd, and then the boss's frailty. */
static void sample_load(const Assay *assay, Battle *battle)
{
    int32_t count;
    Crew *crews = last_crews(battle, &count), *boss = &crews[count - 1];
    int64_t gold = assay->standing.spent + extra_gold(assay), crowd = 0;
    for (const Crew *crew = crews; crew < boss; crew++)
        crowd += (int64_t)crew->count * crew_health(battle, crew);
    int32_t *strength = &battle_wave(battle)->strength;
    int32_t percent = ratio_percent(gold * assay->crowd_health / 100, crowd, STRENGTH_MAX);
    *strength = int_clamp(percent_of(*strength, percent), 1, 10 * STRENGTH_MAX);
    boss->frailty = 0;
    boss->frailty = 100 - ratio_percent(gold * assay->boss_health / 100, crew_health(battle, boss),
                                        100 - FRAILTY_LEAST);
}

static Tactics one_shot(const Battle *battle, int32_t order, int32_t turn)
{
    int32_t kind = order == NONE ? (int32_t)ship_info[battle->setup.ship].order : order;
    return (Tactics){{{turn, kind, .cue = CUE_CROWD}}, .shot_count = 1};
}

/*
 * A wave that matters has powder in it, and some effects wait for that. It is fired at the first
 * man ashore, since one that was well aimed would do more to so small a crowd than all the towers.
 */
static Tactics token_shot(const Battle *battle, const Buyer *buyer)
{
    return strategy_uses(buyer->strategy, MECHANIC_POWDER) ? one_shot(battle, NONE, 0)
                                                           : (Tactics){0};
}

/* A change may alter health itself, so every battle has the load that was set for the usual one. */
static void sample_fight(Assay *assay, Battle *battle, Tactics tactics)
{
    int32_t count;
    int32_t frailty = last_crews(&assay->usual, &count)[count - 1].frailty;
    last_crews(battle, &count)[count - 1].frailty = frailty;
    battle_wave(battle)->strength = battle_wave(&assay->usual)->strength;
    rehearsal_start(&assay->rehearsal, battle,
                    (Terms){.load = 100, .lossless = true, .tame = true, .tactics = tactics});
}

static int32_t sample_stopped(const Assay *assay)
{
    const Showing *showing = &assay->rehearsal.showing;
    return (showing->crowd_stopped + showing->boss_stopped) / 2;
}

static void quiet_wave_fight(Assay *assay, const Battle *battle, int32_t load)
{
    Battle *quiet = &assay->rehearsal.battle;
    battle_copy(quiet, battle);
    move_to_wave(quiet, (quiet->waves.count - 1) / 2);
    rehearsal_start(&assay->rehearsal, quiet, (Terms){.load = load, .lossless = true});
}

/* Adds so many times what `after` has more than `before`. */
static void yield_add(Yield *yield, const Battle *before, const Battle *after, int32_t times)
{
    yield->gold += int_clamp(after->gold - before->gold, -ISLAND_GOLD, ISLAND_GOLD) * times;
    yield->doubloons += (after->stores.doubloons - before->stores.doubloons) * times;
    yield->powder += (after->stores.powder - before->stores.powder) * times;
    yield->spades += (after->stores.spades - before->stores.spades) * times;
}

static Step prepare(Assay *assay, Buyer *buyer)
{
    buyer_retarget(buyer, &assay->standing);
    return STEP_BUILD_USUAL;
}

static Step build_usual(Assay *assay, Buyer *buyer)
{
    if (!buyer_prepare(buyer, &assay->standing))
        return STEP_BUILD_USUAL;
    battle_copy(&assay->usual, &assay->standing);
    assay->usual.gold = extra_gold(assay);
    assay->additions.count = 0;
    plan_spend(&assay->additions, &assay->usual, buyer, &(Bias){0});
    quiet_wave_fight(assay, &assay->standing, QUIET_LOAD);
    return STEP_JUDGE_USUAL_INCOME;
}

static Step fight_usual(Assay *assay, Buyer *buyer)
{
    sample_load(assay, &assay->usual);
    sample_fight(assay, &assay->usual, token_shot(&assay->usual, buyer));
    return STEP_JUDGE_USUAL;
}

static Step judge_usual_income(Assay *assay, Buyer *buyer)
{
    assay->usual_income = (Yield){0};
    yield_add(&assay->usual_income, &assay->standing, &assay->rehearsal.battle,
              -100 * ISLAND_WAVES);
    return fight_usual(assay, buyer);
}

/* Moves a health toward that of which SAMPLE_STOPPED is stopped. True if it was near enough. */
static bool calibrate(int32_t *health, int32_t stopped)
{
    int32_t reach = stopped == ALL_STOPPED ? 3 * ALL_STOPPED / 2 : stopped;
    *health = int_clamp((*health * reach + SAMPLE_STOPPED / 2) / SAMPLE_STOPPED, 10, HEALTH_MOST);
    return int_abs(stopped - SAMPLE_STOPPED) <= SAMPLE_SLACK;
}

static Step judge_usual(Assay *assay, Buyer *buyer)
{
    const Showing *showing = &assay->rehearsal.showing;
    assay->usual_stopped = sample_stopped(assay);
    bool crowd_suits = calibrate(&assay->crowd_health, showing->crowd_stopped);
    bool boss_suits = calibrate(&assay->boss_health, showing->boss_stopped);
    if ((crowd_suits && boss_suits) || ++assay->calibrations == CALIBRATIONS_MOST)
        return STEP_DONE;
    return fight_usual(assay, buyer);
}

static void change_make(const Change *change, Battle *battle)
{
    Setup *setup = &battle->setup;
    if (change->tower != NONE && setup->kit_count < KIT_MAX)
        setup->kit[setup->kit_count++] = change->tower;
    if (change->order != NONE)
        setup->orders |= 1 << change->order;
    if (change->surrendered != NONE)
        battle_revoke(battle, change->surrendered);
    if (change->relic != NONE)
        battle_grant(battle, change->relic);
}

/* What the towers would cost, each bought and upgraded when only those before it stood. */
static int32_t defence_price(const Battle *battle)
{
    Battle so_far = *battle;
    int32_t price = 1;
    for (so_far.towers.count = 0; so_far.towers.count < battle->towers.count;
         so_far.towers.count++) {
        const Tower *tower = &battle->towers.items[so_far.towers.count];
        for (int32_t grade = 0; grade <= tower->grade; grade++)
            if (grade <= GRADE_SECOND || grade == tower->grade)
                tally_add(&price, battle_upgrade_price(&so_far, tower, grade));
    }
    return price;
}

static int32_t thief_carries(const Battle *battle)
{
    const Pirate thief = {.kind = PIRATE_DECKHAND};
    return MODIFIED(battle, STAT_CARRIES, pirate_info[thief.kind].carries, .pirate = &thief);
}

/* Whether it has a hook that could pay, or count. */
static bool relic_may_pay(int32_t relic)
{
    bool pays = false;
    for (int32_t i = 0; relic != NONE && i < TRIGGER_COUNT; i++)
        pays |= relic_at(relic)->reacts[i] != NULL;
    for (int32_t i = 0; relic != NONE && i <= STAT_BOUNTY; i++)
        pays |= relic_at(relic)->modifies[i] != NULL;
    return pays;
}

/* Whether it could change what is best to build, or where. */
static bool change_may_rebuild(const Change *change)
{
    bool rebuilds = change->tower != NONE;
    for (Stat stat = STAT_FOOTING; change->relic != NONE && stat <= STAT_MIGHT; stat++)
        rebuilds |= relic_at(change->relic)->modifies[stat] != NULL;
    return rebuilds;
}

static Step change(Assay *assay, Buyer *buyer)
{
    Battle *changed = &assay->changed;
    battle_copy(changed, &assay->standing);
    change_make(&assay->change, changed);
    int32_t cheaper = int_scale(100, defence_price(&assay->standing), defence_price(changed)) - 100;
    assay->yield = (Yield){.carried = thief_carries(changed) - thief_carries(&assay->standing),
                           .gold = ISLAND_GOLD * cheaper};
    yield_add(&assay->yield, &assay->standing, changed, 100);
    changed->gold = assay->standing.gold;
    changed->stores = assay->standing.stores;
    if (change_may_rebuild(&assay->change))
        buyer_reconsider(buyer);
    if (!relic_may_pay(assay->change.relic) && !relic_may_pay(assay->change.surrendered))
        return STEP_BUILD;
    /* What a counter counts may happen only in a real fight. */
    bool counts = assay->change.relic != NONE && relic_at(assay->change.relic)->counts;
    quiet_wave_fight(assay, changed, counts ? 100 : QUIET_LOAD);
    return STEP_JUDGE_INCOME;
}

static Held *held_find(Battle *battle, int32_t relic)
{
    const Held *held = relics_find(&battle->relics, relic);
    return held ? &battle->relics.items[held - battle->relics.items] : NULL;
}

static Step judge_income(Assay *assay, Buyer *buyer)
{
    (void)buyer;
    Yield *yield = &assay->yield;
    yield_add(yield, &assay->changed, &assay->rehearsal.battle, 100 * ISLAND_WAVES);
    yield->gold += assay->usual_income.gold;
    yield->doubloons += assay->usual_income.doubloons;
    yield->powder += assay->usual_income.powder;
    yield->spades += assay->usual_income.spades;
    Held *held = held_find(&assay->changed, assay->change.relic);
    if (held) {
        int32_t growth = held_find(&assay->rehearsal.battle, held->relic)->counter - held->counter;
        tally_add(&held->counter,
                  percent_of(int_max(growth, 0), assay->waves_left * GROWTH_PERCENT));
        battle_derive(&assay->changed);
    }
    return STEP_BUILD;
}

/* The buyer's own choice replaces the usual purchases only if it is clearly better, and not noise.
 */
static void rebuild(Assay *assay, Buyer *buyer, Battle *rebuilt)
{
    rebuilt->gold = extra_gold(assay);
    plan_spend(&(Plan){0}, rebuilt, buyer, &(Bias){0});
    int64_t usual = buyer_risk(buyer, &assay->changed);
    if (buyer_risk(buyer, rebuilt) < usual / 100 * REBUILT_RISK_PERCENT)
        battle_copy(&assay->changed, rebuilt);
}

static Step build(Assay *assay, Buyer *buyer)
{
    Battle *changed = &assay->changed, *rebuilt = &assay->rehearsal.battle;
    bool rebuilds = change_may_rebuild(&assay->change);
    if (rebuilds && !buyer_prepare(buyer, changed))
        return STEP_BUILD;
    battle_copy(rebuilt, changed);
    changed->gold = TALLY_MAX; /* prices have been counted already */
    plan_replay(&assay->additions, 0, changed);
    changed->gold = assay->usual.gold;
    if (rebuilds)
        rebuild(assay, buyer, rebuilt);
    sample_fight(assay, changed, token_shot(changed, buyer));
    return STEP_JUDGE;
}

static Step judge(Assay *assay, Buyer *buyer)
{
    const Change *change = &assay->change;
    assay->yield.strength = 100 * sample_stopped(assay) / assay->usual_stopped;
    bool arms = change->order != NONE ||
                (change->relic != NONE && relic_at(change->relic)->modifies[STAT_POWDER_MIGHT]);
    if (!arms || !strategy_uses(buyer->strategy, MECHANIC_POWDER))
        return STEP_DONE;
    sample_fight(assay, &assay->usual, one_shot(&assay->usual, NONE, SAMPLE_SHOT_TURN));
    return STEP_JUDGE_USUAL_SHOT;
}

static Step judge_usual_shot(Assay *assay, Buyer *buyer)
{
    (void)buyer;
    assay->usual_shot = int_max(sample_stopped(assay) - assay->usual_stopped, SHOT_GAIN_LEAST);
    sample_fight(assay, &assay->changed,
                 one_shot(&assay->changed, assay->change.order, SAMPLE_SHOT_TURN));
    return STEP_JUDGE_SHOT;
}

/* A better shot is as good as more charges. A worse order is simply not given. */
static Step judge_shot(Assay *assay, Buyer *buyer)
{
    (void)buyer;
    int32_t gain = sample_stopped(assay) - percent_of(assay->usual_stopped, assay->yield.strength);
    assay->yield.powder +=
        POWDER_PER_ISLAND * int_clamp(100 * gain / assay->usual_shot - 100, 0, 100);
    return STEP_DONE;
}

static Step (*const steps[STEP_DONE])(Assay *assay, Buyer *buyer) = {
    [STEP_PREPARE] = prepare,
    [STEP_BUILD_USUAL] = build_usual,
    [STEP_JUDGE_USUAL_INCOME] = judge_usual_income,
    [STEP_JUDGE_USUAL] = judge_usual,
    [STEP_CHANGE] = change,
    [STEP_JUDGE_INCOME] = judge_income,
    [STEP_BUILD] = build,
    [STEP_JUDGE] = judge,
    [STEP_JUDGE_USUAL_SHOT] = judge_usual_shot,
    [STEP_JUDGE_SHOT] = judge_shot,
};

bool assay_work(Assay *assay, Buyer *buyer)
{
    if (assay->step != STEP_DONE && rehearsal_work(&assay->rehearsal, buyer))
        assay->step = (int32_t)steps[assay->step](assay, buyer);
    return assay->step == STEP_DONE;
}

void assay_free(Assay *assay)
{
    battle_free(&assay->standing);
    battle_free(&assay->usual);
    battle_free(&assay->changed);
    rehearsal_free(&assay->rehearsal);
}
