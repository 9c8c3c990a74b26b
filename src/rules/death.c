#include "rules/death.h"

#include "rules/chests.h"
#include "rules/hit.h"
#include "rules/landing.h"
#include "rules/prices.h"
#include "rules/tuning.h"
#include "rules/victims.h"

void death_panic(const Battle *battle, const Pirate *dead, Events *events)
{
    Victims flock;
    victims_near(&flock, battle, pirate_tile(dead), PANIC_RANGE);
    for (int32_t i = 0; i < flock.count; i++)
        pirate_afflict(battle, flock.items[i], STATUS_PANIC, PANIC_TURNS);
    if (flock.count > 0)
        events_add(events, pirate_event(EVENT_PANIC, dead, 0));
}

/* A boss's blast is no greater than that of the share of him that anything else would take. */
void death_explode(Battle *battle, const Pirate *dead, int32_t percent, Events *events)
{
    Hit blast = hit_of_share(HIT_BLAST, dead, percent);
    blast.tower = pirate_is(dead, STATUS_BURN) ? pirate_burner(battle, dead) : NULL;
    Victims victims;
    victims_near(&victims, battle, pirate_tile(dead), BLAST_RANGE);
    events_add(events, pirate_event(EVENT_SPLASH, dead, BLAST_RANGE));
    for (int32_t i = 0; i < victims.count; i++)
        hit_deal(battle, victims.items[i], &blast, events);
}

static void death_settle(Battle *battle, int32_t index, Events *events)
{
    /* This is a copy, since landing a keg's rats may move the list. */
    Pirate dead = battle->pirates.items[index];
    int32_t bounty = bounty_pay(battle, &dead);
    tally_add(&battle_wave(battle)->kills, 1);
    events_add(events, pirate_event(EVENT_DEATH, &dead, bounty));
    pirate_drop_chests(battle, &battle->pirates.items[index], events);
    if (pirate_is(&dead, STATUS_BURN) && (dead.state & STATE_PRIMED))
        death_explode(battle, &dead, BLAST_PERCENT, events);
    if (pirate_leads(&dead))
        death_panic(battle, &dead, events);
    REACT(battle, ON_DEATH, .events = events, .pirate = &dead);
    if (pirate_has(&dead, HABIT_BURSTS))
        pirate_let_out(battle, &dead, PIRATE_RAT, BURST_RATS);
}

void pirates_remove_gone(Battle *battle)
{
    Pirate *pirates = battle->pirates.items;
    int32_t kept = 0;
    for (int32_t i = 0; i < battle->pirates.count; i++) {
        if (pirates[i].health == 0)
            continue;
        if (kept != i)
            pirates[kept] = pirates[i];
        kept++;
    }
    battle->pirates.count = kept;
    /* The crowd is emptied, since it is shared with other battles and its indices are now wrong. */
    crowd_sort(&battle->arena->crowd, pirates, 0);
}

/* One death may cause others, which join the end of the queue. */
void deaths_settle(Battle *battle, Events *events)
{
    Arena *arena = battle->arena;
    for (int32_t i = 0; i < arena->fallen.count; i++)
        death_settle(battle, arena->fallen.items[i], events);
    arena->fallen.count = 0;
}
