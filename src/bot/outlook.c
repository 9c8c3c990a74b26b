#include "bot/outlook.h"

#include "battle/derive.h"
#include "battle/query.h"
#include "bot/plan.h"
#include "rules/tuning.h"

enum {
    UNDARED_LOAD = 135,
    LOAD_PER_CHEST_LOST = 3, /* since it can afford fewer mistakes */
    BOSS_SHOTS = 2,
};

/* Takes the wave's pay without fighting it. */
static void skip_wave(Battle *battle)
{
    int32_t count;
    const Crew *crews = battle_crews(battle, battle->wave, &count);
    for (const Crew *crew = crews; crew < crews + count; crew++) {
        Pirate pirate = {crew->kind, (int32_t)(crew - battle->crews.items), .elite = crew->elite};
        for (int32_t i = 0; i < crew->count; i++)
            bounty_pay(battle, &pirate);
    }
    tally_add(&battle->gold, battle_stat(battle, STAT_WAVE_BONUS, GOLD_WAVE_BONUS));
    battle->wave++;
}

static void skip_to(Battle *battle, Buyer *buyer, int32_t wave)
{
    while (battle->wave < wave)
        skip_wave(battle);
    battle->stale = true;
    battle_derive_if_stale(battle);
    plan_spend(&(Plan){0}, battle, buyer, &(Bias){0});
}

/* Powder is counted on only against a boss. In place of a search, it is fired at the last moment.
 */
static void rehearse(Outlook *outlook, const Buyer *buyer, const Battle *battle)
{
    Terms terms = {.load = outlook->dared ? 100 : UNDARED_LOAD};
    terms.load += LOAD_PER_CHEST_LOST * (CHESTS_MAX - battle->chests);
    Shot shot = {.kind = (int32_t)ship_info[battle->setup.ship].order, .cue = CUE_ESCAPE};
    bool armed = battle_at_last_wave(battle) && battle->setup.captain != NONE &&
                 strategy_uses(buyer->strategy, MECHANIC_POWDER);
    for (int32_t i = 0; armed && i < BOSS_SHOTS; i++)
        tactics_add(&terms.tactics, shot);
    rehearsal_start(&outlook->rehearsal, battle, terms);
}

void outlook_start(Outlook *outlook, Buyer *buyer, const Battle *battle, bool dare)
{
    battle_copy(&outlook->future, battle);
    outlook->dared = dare && order_apply(&outlook->future, &(Order){.verb = VERB_DARE}, NULL, NULL);
    battle_copy(&outlook->vision, &outlook->future);
    skip_to(&outlook->vision, buyer, battle->waves.count - 1);
    rehearse(outlook, buyer, &outlook->vision);
}

/* The last wave is the likeliest to fail, so it comes first. Only a dare needs the others. */
bool outlook_work(Outlook *outlook, Buyer *buyer)
{
    if (!rehearsal_work(&outlook->rehearsal, buyer))
        return false;
    outlook->safe = outlook->rehearsal.showing.lost == 0;
    outlook->culprits = outlook->rehearsal.showing.culprits;
    Battle *future = &outlook->future;
    int32_t next = future->wave + 1;
    if (!outlook->safe || !outlook->dared || next == outlook->vision.wave)
        return true;
    plan_spend(&(Plan){0}, future, buyer, &(Bias){0});
    skip_to(future, buyer, next);
    rehearse(outlook, buyer, future);
    return false;
}

void outlook_free(Outlook *outlook)
{
    battle_free(&outlook->vision);
    battle_free(&outlook->future);
    rehearsal_free(&outlook->rehearsal);
}
