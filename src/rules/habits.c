#include "rules/habits.h"

#include "rules/ground.h"
#include "rules/hit.h"
#include "rules/tuning.h"
#include "rules/victims.h"

int32_t pirate_hack_damage(const Pirate *pirate)
{
    return pirate_has(pirate, HABIT_BOMBS | HABIT_UNSTOPPABLE) ? HACK_DAMAGE_BOMBS : HACK_DAMAGE;
}

/* A pirate is healed by at most his full health in all, so that every wave ends. */
static bool pirate_mend(Pirate *patient)
{
    int32_t dose = int_max(percent_of(patient->full_health, HEAL_PERCENT), 1);
    dose = int_min(dose, patient->full_health - int_max(patient->health, patient->mended));
    if (dose <= 0)
        return false;
    patient->health += dose;
    patient->mended += dose;
    return true;
}

static void pirate_tend_flock(const Battle *battle, const Pirate *pirate, Events *events)
{
    bool heals = pirate_has(pirate, HABIT_HEALS) && battle_wave(battle)->turns % HEAL_TURNS == 0;
    if (!heals && !pirate_has(pirate, HABIT_HASTENS | HABIT_RAISES))
        return;
    Victims flock;
    victims_near(&flock, battle, pirate_tile(pirate), HABIT_RANGE);
    bool healed = false;
    for (int32_t i = 0; i < flock.count; i++) {
        if (heals && flock.items[i] != pirate)
            healed |= pirate_mend(flock.items[i]);
        if (pirate_has(pirate, HABIT_HASTENS))
            pirate_afflict(battle, flock.items[i], STATUS_HASTE, 2 * BEAT);
        if (pirate_has(pirate, HABIT_RAISES))
            pirate_afflict(battle, flock.items[i], STATUS_BLESSED, 2 * BEAT);
    }
    if (healed)
        events_add(events, pirate_event(EVENT_HEAL, pirate, 0));
}

/* He throws it at the dearest tower in his range that is still firing. */
static void pirate_throw_grenade(const Battle *battle, const Pirate *pirate, Events *events)
{
    Point from = pirate_tile(pirate);
    Rect box = range_bounds(from, HABIT_RANGE, battle->map.width, battle->map.height);
    Tower *target = NULL;
    for (Point at = {0, box.y}; at.y < box.y + box.height; at.y++)
        for (at.x = box.x; at.x < box.x + box.width; at.x++) {
            Tower *tower = battle_tower_at(battle, at);
            if (tower && tower->stun == 0 && tower->figures.attack != ATTACK_NONE &&
                in_range(from, at, HABIT_RANGE) && (!target || tower->paid > target->paid))
                target = tower;
        }
    if (!target)
        return;
    target->stun = GRENADE_STUN;
    events_add(events,
               (Event){EVENT_GRENADE, target->at, from, target->kind, .pirate = pirate->kind});
}

static void pirate_burn(Battle *battle, Pirate *pirate, Events *events)
{
    Flame flame = {FIRE_TURNS, pirate->heat, pirate->burner};
    if (!pirate_flies(pirate))
        ground_ignite(battle, pirate_tile(pirate), flame, false, events);
    Hit hit = hit_piercing(HIT_BURN, pirate_burner(battle, pirate), pirate->heat);
    hit_deal(battle, pirate, &hit, events);
}

static void pirate_act(Battle *battle, Pirate *pirate, Events *events)
{
    if (pirate_is(pirate, STATUS_BURN))
        pirate_burn(battle, pirate, events);
    if (pirate->health > 0)
        REACT(battle, ON_BEAT, .events = events, .pirate = pirate);
    if (pirate->health == 0 || pirate_is(pirate, STATUS_PANIC))
        return;
    pirate_tend_flock(battle, pirate, events);
    if (pirate_has(pirate, HABIT_BOMBS) && battle_wave(battle)->turns % GRENADE_TURNS == 0)
        pirate_throw_grenade(battle, pirate, events);
}

/* Fire and panic pass to those within a tile, and last half as long each time they do. */
static void statuses_spread(const Battle *battle, const Bucket *bucket)
{
    const Member *members = &battle->arena->crowd.members.items[bucket->first];
    Flame flame = {0};
    int32_t panic = 0;
    for (int32_t i = 0; i < bucket->count; i++) {
        const Pirate *pirate = &battle->pirates.items[members[i].pirate];
        int32_t burn = pirate->statuses[STATUS_BURN] / 2;
        if (burn > flame.turns)
            flame = (Flame){burn, pirate->heat, pirate->burner};
        panic = int_max(panic, pirate->statuses[STATUS_PANIC] / 2);
    }
    if (flame.turns <= BEAT && panic <= BEAT)
        return;
    Victims near;
    victims_near(&near, battle, bucket->at, RANGE_UNIT);
    for (int32_t i = 0; i < near.count; i++) {
        if (flame.turns > BEAT && !pirate_is(near.items[i], STATUS_BURN))
            pirate_ignite(near.items[i], flame);
        if (panic > BEAT)
            pirate_afflict(battle, near.items[i], STATUS_PANIC, panic);
    }
}

void habits_act(Battle *battle, Events *events)
{
    if (!battle_on_beat(battle))
        return;
    const Crowd *crowd = &battle->arena->crowd;
    for (int32_t i = 0; i < crowd->buckets.count; i++)
        statuses_spread(battle, &crowd->buckets.items[i]);
    for (int32_t i = 0; i < battle->pirates.count; i++)
        if (battle->pirates.items[i].health > 0)
            pirate_act(battle, &battle->pirates.items[i], events);
}
