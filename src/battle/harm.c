/* Wounds, hindrances and deaths. */
#include "battle/rules.h"

bool tower_can_hit(const Tower *tower, const Pirate *pirate)
{
    return pirate->health > 0 &&
           (!pirate_flies(pirate) || (tower->figures.traits & TRAIT_HITS_FLIERS));
}

int32_t pirate_yield(const Battle *battle, Pirate *pirate, int32_t turns)
{
    if (pirate_has(pirate, HABIT_UNSTOPPABLE))
        return 0;
    int32_t yielded = (turns * (GRIT_MAX - pirate->grit) + GRIT_MAX - 1) / GRIT_MAX;
    int32_t hardening = battle_has_rule(battle, LEVEL_IRON_NERVE) ? 2 * turns : turns;
    pirate->grit = int_min(pirate->grit + hardening, GRIT_MAX);
    return yielded;
}

void pirate_scare(const Battle *battle, Pirate *pirate, int32_t turns)
{
    if (pirate->panic == 0)
        pirate->panic = pirate_yield(battle, pirate, turns);
}

bool pirate_rises(const Battle *battle, const Pirate *pirate)
{
    return (pirate_has(pirate, HABIT_RISES) || pirate->blessed > 0) && pirate->burn == 0 &&
           !(pirate->state & STATE_RISEN) && !battle_has_relic(battle, RELIC_GRAVE_SALT);
}

void pirate_wound(Battle *battle, Pirate *pirate, Tower *tower, int32_t damage, Events *events)
{
    damage = int_min(damage, pirate->health);
    if (damage <= 0)
        return;
    pirate->health -= damage;
    pirate->spotted = SPOTTED_TURNS;
    if (tower)
        tally_add(&tower->damage, damage);
    if (pirate->health > 0)
        return;
    if (pirate_rises(battle, pirate)) {
        pirate->health = int_max(percent_of(pirate->full_health, RISE_PERCENT), 1);
        pirate->state |= STATE_RISEN;
        pirate->stun = RISE_TURNS;
        events_add(events, pirate_event(EVENT_RISE, pirate, 0));
        return;
    }
    LIST_ADD(battle->arena->crowd.fallen, (int32_t)(pirate - battle->pirates.items));
    if (!tower)
        return;
    tally_add(&tower->kills, 1);
    if (tower->wait > 0 && battle_has_relic(battle, RELIC_RAMROD))
        tower->wait /= 2;
}

static bool is_saltpetred(const Battle *battle, const Pirate *pirate)
{
    return pirate->burn > 0 && battle_has_relic(battle, RELIC_SALTPETRE);
}

static int32_t damage_percent(const Battle *battle, const Pirate *pirate, const Tower *tower)
{
    int32_t percent = pirate->mark > 0 ? MARK_PERCENT : 100;
    if (pirate->chests > 0 && (tower->figures.traits & TRAIT_HUNTS_THIEVES))
        percent = percent_of(percent, THIEF_HUNT_PERCENT);
    if ((pirate->stun > 0 || pirate->panic > 0) && battle_has_relic(battle, RELIC_BAYONET))
        percent = percent_of(percent, BAYONET_PERCENT);
    if (battle_has_relic(battle, RELIC_PLUMB_LINE)) {
        int32_t fall = battle_height(battle, tower->at) - battle_height(battle, pirate->anchor);
        percent = percent_of(percent, 100 + PLUMB_LINE_PERCENT * int_max(fall, 0));
    }
    return percent;
}

static int32_t damage_dealt(const Battle *battle, const Pirate *pirate, const Tower *tower,
                            int32_t damage)
{
    uint32_t traits = tower->figures.traits;
    if (traits & TRAIT_BLEEDS)
        damage += percent_of(pirate->health, BLEED_PERCENT);
    damage = (int32_t)(((int64_t)damage * damage_percent(battle, pirate, tower) + 50) / 100);
    if ((traits & TRAIT_PIERCES) || (pirate->state & STATE_SHREDDED) ||
        is_saltpetred(battle, pirate))
        return damage;
    int32_t leak = int_max(percent_of(damage, ARMOUR_LEAK_PERCENT), 1);
    return int_max(damage - pirate_info[pirate->kind].armour, leak);
}

/* The effects that change what the hit itself does. */
static void pirate_expose(Battle *battle, Pirate *pirate, const Tower *tower, Events *events)
{
    uint32_t traits = tower->figures.traits;
    if (traits & TRAIT_SHREDS)
        pirate->state |= STATE_SHREDDED;
    if (traits & TRAIT_LAYS_TO_REST)
        pirate->state |= STATE_RISEN;
    if (traits & TRAIT_PRIMES)
        pirate->state |= STATE_PRIMED;
    if (traits & TRAIT_MARKS)
        pirate->mark = int_max(pirate->mark, tower->figures.duration);
    if (traits & TRAIT_IGNITES)
        pirate_ignite(pirate, tower_flame(battle, tower));
    if (tower->figures.damage > 0 && battle_has_relic(battle, RELIC_TINDERBOX))
        ground_ignite(battle, pirate_tile(pirate), tower_flame(battle, tower), false, events);
}

static void pirate_haul(const Battle *battle, Pirate *pirate, int32_t tiles, Events *events)
{
    Point from = pirate_tile(pirate);
    int32_t yielded = pirate_yield(battle, pirate, tiles * GRIT_PER_TILE_DRAGGED);
    if (yielded == 0)
        return;
    pirate_drag(battle, pirate, (yielded + GRIT_PER_TILE_DRAGGED - 1) / GRIT_PER_TILE_DRAGGED);
    Event event = pirate_event(EVENT_DRAG, pirate, 0);
    event.from = from;
    events_add(events, event);
}

/* The effects on one who lives through the hit. */
static void pirate_hinder(Battle *battle, Pirate *pirate, const Tower *tower, Events *events)
{
    const TowerFigures *figures = &tower->figures;
    if (figures->traits & TRAIT_SLOWS)
        pirate->slow = int_max(pirate->slow, figures->duration);
    if (pirate_flies(pirate) && figures->damage > 0 && battle_has_relic(battle, RELIC_FOWLING_NET))
        pirate->slow = int_max(pirate->slow, SPOTTED_TURNS);
    if ((figures->traits & TRAIT_STUNS) && pirate->stun == 0)
        pirate->stun = pirate_yield(battle, pirate, figures->duration);
    /* Like any hindrance, this stops working: or he could lift and drop one chest for ever. */
    if ((figures->traits & TRAIT_DISARMS) && pirate->chests > 0 &&
        2 * pirate->health < pirate->full_health && pirate_yield(battle, pirate, BEAT))
        pirate_drop_chests(battle, pirate, events);
    if (figures->traits & TRAIT_SCARES)
        pirate_scare(battle, pirate, figures->duration);
    if ((figures->traits & TRAIT_DRAGS) && pirate->chests == 0)
        pirate_haul(battle, pirate, figures->power, events);
}

static bool pirate_can_be_pressed(const Pirate *pirate)
{
    return pirate->kind < CAPTAIN_FIRST &&
           pirate->health <= percent_of(pirate->full_health, RECRUIT_PERCENT);
}

void pirate_strike(Battle *battle, Pirate *pirate, Tower *tower, int32_t damage, Events *events)
{
    pirate->spotted = SPOTTED_TURNS;
    pirate_expose(battle, pirate, tower, events);
    if ((tower->figures.traits & TRAIT_RECRUITS) && pirate_can_be_pressed(pirate)) {
        pirate->state |= STATE_RISEN;
        tally_add(&battle->gold, pirate_info[pirate->kind].bounty);
        pirate_wound(battle, pirate, tower, pirate->health, events);
    } else if (damage > 0) {
        pirate_wound(battle, pirate, tower, damage_dealt(battle, pirate, tower, damage), events);
    }
    if (pirate->health > 0)
        pirate_hinder(battle, pirate, tower, events);
}

static bool pirate_leads(const Pirate *pirate)
{
    return pirate_has(pirate, HABIT_LEADS) || (pirate->state & STATE_MATE);
}

static void death_panic(const Battle *battle, const Pirate *dead, Events *events)
{
    Victims flock;
    victims_near(&flock, battle, pirate_tile(dead), PANIC_RANGE);
    for (int32_t i = 0; i < flock.count; i++)
        pirate_scare(battle, flock.items[i], PANIC_TURNS);
    if (flock.count > 0)
        events_add(events, pirate_event(EVENT_PANIC, dead, 0));
}

static void death_explode(Battle *battle, const Pirate *dead, Events *events)
{
    Tower *burner = battle_tower_at(battle, map_point(&battle->map, dead->burner));
    int32_t damage = percent_of(dead->full_health, BLAST_PERCENT);
    Victims victims;
    victims_near(&victims, battle, pirate_tile(dead), BLAST_RANGE);
    events_add(events, pirate_event(EVENT_SPLASH, dead, BLAST_RANGE));
    for (int32_t i = 0; i < victims.count; i++)
        pirate_wound(battle, victims.items[i], burner, damage, events);
}

static void death_burst(Battle *battle, const Pirate *dead)
{
    for (int32_t i = 0; i < BURST_RATS; i++) {
        Pirate *rat = pirate_land(battle, PIRATE_RAT, dead->crew, dead->anchor);
        if (rat)
            rat->state = dead->state & STATE_HOMEWARD;
    }
}

static void death_settle(Battle *battle, int32_t index, Events *events)
{
    /* A copy, since a keg's rats may move the list. */
    const Pirate dead = battle->pirates.items[index];
    bool thief = dead.chests > 0;
    int32_t bounty = pirate_info[dead.kind].bounty;
    if ((thief || pirate_leads(&dead)) && battle_has_relic(battle, RELIC_MARQUE))
        bounty *= MARQUE_FACTOR;
    tally_add(&battle->gold, bounty);
    tally_add(&battle_wave(battle)->kills, 1);
    events_add(events, pirate_event(EVENT_DEATH, &dead, bounty));
    pirate_drop_chests(battle, &battle->pirates.items[index], events);
    if ((dead.burn > 0 && (dead.state & STATE_PRIMED)) || is_saltpetred(battle, &dead))
        death_explode(battle, &dead, events);
    if (pirate_leads(&dead) || (thief && battle_has_relic(battle, RELIC_GIBBET)))
        death_panic(battle, &dead, events);
    if (pirate_has(&dead, HABIT_BURSTS) && !battle_has_relic(battle, RELIC_GRAVE_SALT))
        death_burst(battle, &dead);
}

/* One death may cause others, which join the end of the queue. */
void deaths_settle(Battle *battle, Events *events)
{
    Crowd *crowd = &battle->arena->crowd;
    for (int32_t i = 0; i < crowd->fallen.count; i++)
        death_settle(battle, crowd->fallen.items[i], events);
    crowd->fallen.count = 0;
}
