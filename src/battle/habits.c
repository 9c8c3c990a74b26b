/* What pirates do each beat besides walking, and what spreads from one to the next. */
#include "battle/rules.h"

int32_t pirate_hack_damage(const Pirate *pirate)
{
    return pirate_has(pirate, HABIT_BOMBS | HABIT_UNSTOPPABLE) ? HACK_DAMAGE_BOMBS : HACK_DAMAGE;
}

/* Nobody is given more than his full health in all, so healing runs out. */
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
    bool heals = pirate_has(pirate, HABIT_HEALS) && battle_wave(battle)->turns % HEAL_TURNS == 0 &&
                 !battle_has_relic(battle, RELIC_GRAVE_SALT);
    if (!heals && !pirate_has(pirate, HABIT_HASTENS | HABIT_RAISES))
        return;
    Victims flock;
    victims_near(&flock, battle, pirate_tile(pirate), HABIT_RANGE);
    bool healed = false;
    for (int32_t i = 0; i < flock.count; i++) {
        if (heals && flock.items[i] != pirate)
            healed |= pirate_mend(flock.items[i]);
        if (pirate_has(pirate, HABIT_HASTENS))
            flock.items[i]->haste = 2 * BEAT;
        if (pirate_has(pirate, HABIT_RAISES))
            flock.items[i]->blessed = 2 * BEAT;
    }
    if (healed)
        events_add(events, pirate_event(EVENT_HEAL, pirate, 0));
}

/* At the dearest tower in his range that is still firing. */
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

static void pirate_act(Battle *battle, Pirate *pirate, Events *events)
{
    if (pirate->burn > 0)
        pirate_burn(battle, pirate, events);
    if (pirate->chests > 0 && battle_has_relic(battle, RELIC_CURSED_COIN))
        pirate_wound(battle, pirate, NULL,
                     int_max(percent_of(pirate->full_health, CURSE_PERCENT), 1), events);
    if (!pirate_info[pirate->kind].habits || pirate->health == 0 || pirate->panic > 0)
        return;
    pirate_tend_flock(battle, pirate, events);
    if (pirate_has(pirate, HABIT_BOMBS) && battle_wave(battle)->turns % GRENADE_TURNS == 0 &&
        !battle_has_relic(battle, RELIC_SANDBAGS))
        pirate_throw_grenade(battle, pirate, events);
}

/* Fire and panic pass to those within a tile, and last half as long each time they do. */
static void huddle_infect(const Battle *battle, const Huddle *huddle)
{
    const Member *members = &battle->arena->crowd.members.items[huddle->first];
    Flame flame = {0};
    int32_t panic = 0;
    for (int32_t i = 0; i < huddle->count; i++) {
        const Pirate *pirate = &battle->pirates.items[members[i].pirate];
        if (pirate->burn / 2 > flame.turns)
            flame = (Flame){pirate->burn / 2, pirate->heat, pirate->burner};
        panic = int_max(panic, pirate->panic / 2);
    }
    if (flame.turns <= BEAT && panic <= BEAT)
        return;
    Victims near;
    victims_near(&near, battle, huddle->at, RANGE_UNIT);
    for (int32_t i = 0; i < near.count; i++) {
        if (flame.turns > BEAT && near.items[i]->burn == 0)
            pirate_ignite(near.items[i], flame);
        if (panic > BEAT)
            pirate_scare(battle, near.items[i], panic);
    }
}

void habits_act(Battle *battle, Events *events)
{
    if (!battle_on_beat(battle))
        return;
    const Crowd *crowd = &battle->arena->crowd;
    for (int32_t i = 0; i < crowd->huddles.count; i++)
        huddle_infect(battle, &crowd->huddles.items[i]);
    for (int32_t i = 0; i < battle->pirates.count; i++)
        if (battle->pirates.items[i].health > 0)
            pirate_act(battle, &battle->pirates.items[i], events);
}
