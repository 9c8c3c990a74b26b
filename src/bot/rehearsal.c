#include "bot/rehearsal.h"

#include "battle/query.h"
#include "bot/margin.h"
#include "bot/trial.h"
#include "rules/death.h"

enum {
    PURCHASE_EFFORT = 1000,
    STOPPED_LEAST = 100, /* so that one untouched crew does not hide all else */
    CHEST_COST = 400,
    DEFEAT_COST = 100000,
};

void tactics_add(Tactics *tactics, Shot shot)
{
    int32_t place = tactics->shot_count++;
    for (; place > 0 && tactics->shots[place - 1].turn > shot.turn; place--)
        tactics->shots[place] = tactics->shots[place - 1];
    tactics->shots[place] = shot;
}

bool tactics_order(const Tactics *tactics, Buyer *buyer, const Battle *battle, Order *order)
{
    const Wave *wave = battle_wave(battle);
    if (wave->fired < tactics->shot_count && tactics->shots[wave->fired].turn <= wave->turns &&
        gunner_aim(battle, &tactics->shots[wave->fired], order) > 0 &&
        order_check(battle, order, NULL))
        return true;
    return tactics->reinforces && buyer_reinforce(buyer, battle, order);
}

/* In a defeat the count of chests says only how many there were. */
int32_t showing_cost(const Showing *showing)
{
    int32_t loss = showing->fatal ? DEFEAT_COST : showing->lost * CHEST_COST + showing->gnawed;
    return loss + ALL_STOPPED - showing->stopped;
}

void rehearsal_start(Rehearsal *rehearsal, const Battle *battle, Terms terms)
{
    battle_copy(&rehearsal->battle, battle);
    if (terms.load != 100)
        trial_load(&rehearsal->battle, terms.load);
    trial_launch(&rehearsal->battle);
    rehearsal->terms = terms;
    rehearsal->wave = battle->wave;
    rehearsal->running = true;
    rehearsal->showing = (Showing){0};
    for (rehearsal->escaped.count = 0; rehearsal->escaped.count < battle->crews.count;)
        LIST_ADD(rehearsal->escaped, 0);
}

static void note_escape(Rehearsal *rehearsal, const Pirate *pirate)
{
    if (pirate_info[pirate->kind].carries == 0)
        return;
    /* Those whom a boss calls up are of his crew, but their health is no measure of his. */
    if (pirate->kind == rehearsal->battle.crews.items[pirate->crew].kind)
        rehearsal->escaped.items[pirate->crew] += pirate->health;
    rehearsal->showing.culprits |= UINT32_C(1) << pirate->kind;
}

static bool is_about_to_sail(const Battle *battle, const Pirate *pirate)
{
    return (pirate->state & STATE_HOMEWARD) &&
           map_tile(&battle->map, pirate->anchor) == TILE_DOCK &&
           !pirate_is(pirate, STATUS_PANIC) && !pirate_is(pirate, STATUS_STUN) &&
           !pirate_is(pirate, STATUS_WINDUP);
}

static void watch_pirates(Rehearsal *rehearsal)
{
    Battle *battle = &rehearsal->battle;
    bool gone = false;
    for (int32_t i = 0; i < battle->pirates.count; i++) {
        Pirate *pirate = &battle->pirates.items[i];
        if (rehearsal->terms.tame && pirate->kind >= CAPTAIN_FIRST)
            pirate->phase = pirate_kind_ploys(pirate->kind);
        if (!is_about_to_sail(battle, pirate))
            continue;
        note_escape(rehearsal, pirate);
        if (rehearsal->terms.lossless) {
            battle->hoard += pirate->chests;
            pirate->health = pirate->chests = 0;
            gone = true;
        }
    }
    if (gone)
        pirates_remove_gone(battle);
}

static int32_t crew_stopped(const Rehearsal *rehearsal, const Crew *crew)
{
    const Battle *battle = &rehearsal->battle;
    int64_t escaped = rehearsal->escaped.items[crew - battle->crews.items];
    int64_t leak = escaped * ALL_STOPPED / ((int64_t)crew->count * crew_health(battle, crew) + 1);
    return leak < ALL_STOPPED - STOPPED_LEAST ? ALL_STOPPED - (int32_t)leak : STOPPED_LEAST;
}

/* A boss counts for as much as all the crews together. */
static void measure_stopped(Rehearsal *rehearsal)
{
    const int32_t unit = ALL_STOPPED * ALL_STOPPED;
    Showing *showing = &rehearsal->showing;
    int32_t count, plain = 0, sum = 0, inverses = 0;
    const Crew *crews = battle_crews(&rehearsal->battle, rehearsal->wave, &count);
    for (const Crew *crew = crews; crew < crews + count; crew++) {
        if (pirate_kind_is_boss(crew->kind)) {
            showing->boss_stopped = crew_stopped(rehearsal, crew);
        } else if (pirate_info[crew->kind].carries > 0) {
            inverses += unit / crew_stopped(rehearsal, crew);
            sum += crew_stopped(rehearsal, crew);
            plain++;
        }
    }
    int32_t crowd = plain ? int_scale(unit, plain, inverses) : ALL_STOPPED;
    int32_t boss = showing->boss_stopped;
    showing->crowd_stopped = plain ? sum / plain : ALL_STOPPED;
    showing->stopped = boss ? 2 * crowd * boss / (crowd + boss) : crowd;
}

/* If it was cut short, those who are still ashore are taken to get away. */
static void finish(Rehearsal *rehearsal)
{
    const Battle *battle = &rehearsal->battle;
    const Wave *tally = &battle->waves.items[rehearsal->wave];
    Showing *showing = &rehearsal->showing;
    for (int32_t i = 0; i < battle->pirates.count; i++)
        note_escape(rehearsal, &battle->pirates.items[i]);
    showing->lost = tally->lost;
    showing->gnawed = tally->gnawed;
    showing->fatal = battle->phase == PHASE_LOST;
    measure_stopped(rehearsal);
    rehearsal->running = false;
}

int32_t rehearsal_step(Rehearsal *rehearsal, Buyer *buyer)
{
    Battle *battle = &rehearsal->battle;
    int32_t effort = 0;
    Order order;
    while (tactics_order(&rehearsal->terms.tactics, buyer, battle, &order) &&
           order_apply(battle, &order, NULL, NULL))
        effort += PURCHASE_EFFORT;
    effort += trial_step(battle);
    if (battle->phase != PHASE_WAVE || battle_wave(battle)->lost > rehearsal->terms.allowed)
        finish(rehearsal);
    else
        watch_pirates(rehearsal);
    return effort;
}

bool rehearsal_work(Rehearsal *rehearsal, Buyer *buyer)
{
    for (int32_t effort = 0; effort < SLICE_EFFORT && rehearsal->running;)
        effort += rehearsal_step(rehearsal, buyer);
    return !rehearsal->running;
}

void rehearsal_free(Rehearsal *rehearsal)
{
    battle_free(&rehearsal->battle);
    free(rehearsal->escaped.items);
    *rehearsal = (Rehearsal){0};
}
