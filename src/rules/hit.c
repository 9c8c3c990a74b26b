#include "rules/hit.h"

#include "rules/chests.h"
#include "rules/prices.h"
#include "rules/tuning.h"
#include "rules/ways.h"

/* Damage is worked out in hundredths of a point, so that a small hit gains its true share. */
enum { POINT = 100, MULTIPLIER_UNIT = 100 * POINT };

Flame hit_flame(const Battle *battle, const Hit *hit)
{
    int32_t owner = hit->tower ? map_index(&battle->map, hit->tower->at) : 0;
    if (!(hit->traits & TRAIT_IGNITES))
        return (Flame){FIRE_TURNS, FIRE_HEAT, owner};
    int32_t heat = int_min(more_by(hit->power, hit->boost), HEALTH_MAX);
    return (Flame){hit->duration, heat, owner};
}

static int32_t share_divisor(const Pirate *pirate)
{
    if (!pirate_kind_is_boss(pirate->kind))
        return 1;
    return pirate->kind >= FLAGSHIP_FIRST ? SHARE_OF_FLAGSHIP : SHARE_OF_CAPTAIN;
}

/* The share is given as a boost, so that it is not rounded to whole points. */
Hit hit_of_share(HitKind kind, const Pirate *pirate, int32_t percent)
{
    Hit hit = hit_piercing(kind, NULL, pirate->full_health / share_divisor(pirate));
    hit.boost = percent - 100;
    return hit;
}

/* These traits come first, since they change what the hit itself does. */
static void hit_expose(const Battle *battle, Pirate *pirate, const Hit *hit)
{
    pirate_afflict(battle, pirate, STATUS_SPOTTED, SPOTTED_TURNS);
    if (hit->kind == HIT_POWDER || (hit->tower && hit->tower->rallied))
        pirate->statuses[STATUS_WARD] = 0;
    if (hit->traits & TRAIT_SHREDS)
        pirate->state |= STATE_SHREDDED;
    if (hit->traits & TRAIT_LAYS_TO_REST)
        pirate->state |= STATE_CANNOT_RISE;
    if (hit->traits & TRAIT_PRIMES)
        pirate->state |= STATE_PRIMED;
    if (hit->traits & TRAIT_MARKS)
        pirate_afflict(battle, pirate, STATUS_MARK, hit->duration);
    if (hit->traits & TRAIT_IGNITES)
        pirate_ignite(pirate, hit_flame(battle, hit));
}

static int32_t status_multiplier(const Pirate *pirate, int32_t multiplier)
{
    for (StatusKind status = 0; status < STATUS_COUNT; status++)
        if (status_info[status].damage && pirate_feels(pirate, status))
            multiplier = more_by(multiplier, status_info[status].damage);
    return multiplier;
}

/* It rewards a mixed defence, which relics and refits alone would not. */
static int32_t harrying_percent(const Pirate *pirate, const Hit *hit)
{
    uint32_t others = (uint32_t)pirate->harried & ~(hit->tower ? 1U << hit->tower->kind : 0);
    int32_t percent = pirate_kind_is_boss(pirate->kind) ? HARRY_BOSS_PERCENT : HARRY_PERCENT;
    return percent * int_min(__builtin_popcount(others), HARRY_KINDS_MAX);
}

/* A share of health already grows with the pirates, so a build that grows must not multiply it. */
static int32_t hit_multiplier(const Battle *battle, const Pirate *pirate, const Hit *hit)
{
    int32_t multiplier = status_multiplier(pirate, more_by(MULTIPLIER_UNIT, hit->boost));
    if (hit->kind >= HIT_SHARE)
        return multiplier;
    multiplier = more_by(multiplier, harrying_percent(pirate, hit));
    if (hit->tower)
        multiplier = more_by(multiplier, hit->tower->figures.boost);
    if (pirate->chests > 0 && (hit->traits & TRAIT_HUNTS_THIEVES))
        multiplier = percent_of(multiplier, THIEF_HUNT_PERCENT);
    int32_t bonus =
        MODIFIED(battle, STAT_BONUS, 0, .pirate = pirate, .tower = hit->tower, .hit = hit);
    multiplier = more_by(multiplier, int_clamp(bonus, -100, TALLY_MAX));
    return MODIFIED(battle, STAT_DAMAGE, multiplier, .pirate = pirate, .tower = hit->tower,
                    .hit = hit);
}

static int32_t hit_armour(const Battle *battle, const Pirate *pirate, const Hit *hit)
{
    if ((hit->traits & TRAIT_PIERCES) || (pirate->state & STATE_SHREDDED))
        return 0;
    return MODIFIED(battle, STAT_ARMOUR, pirate_info[pirate->kind].armour, .pirate = pirate,
                    .tower = hit->tower, .hit = hit);
}

/* In hundredths of a point. */
static int64_t hit_damage(const Battle *battle, const Pirate *pirate, const Hit *hit)
{
    int64_t damage = (int64_t)hit->damage * hit_multiplier(battle, pirate, hit);
    if ((hit->traits & TRAIT_BLEEDS) && !(pirate->state & STATE_BLED))
        damage += (int64_t)percent_of(pirate->health / share_divisor(pirate), BLEED_PERCENT) *
                  status_multiplier(pirate, MULTIPLIER_UNIT);
    damage /= MULTIPLIER_UNIT / POINT;
    int64_t armour = (int64_t)hit_armour(battle, pirate, hit) * POINT;
    if (armour == 0)
        return damage;
    /* A point always gets through, so that no pirate is out of a tower's power altogether. */
    return damage - armour > POINT ? damage - armour : POINT;
}

/* Notes a hit on him, adds its damage to his scratch, and takes out the whole points that he is to
 * lose. */
static int32_t hit_points(const Battle *battle, Pirate *pirate, const Hit *hit)
{
    int64_t damage = pirate->scratch + hit_damage(battle, pirate, hit);
    pirate->scratch = (int32_t)(damage % POINT);
    pirate->state |= hit->traits & TRAIT_BLEEDS ? STATE_BLED : 0;
    pirate->harried |= hit->tower && hit->kind < HIT_SHARE ? 1 << hit->tower->kind : 0;
    return damage / POINT < pirate->health ? (int32_t)(damage / POINT) : pirate->health;
}

static void pirate_rise(Pirate *pirate, Events *events)
{
    pirate->health = int_max(percent_of(pirate->full_health, RISE_PERCENT), 1);
    pirate->state |= STATE_CANNOT_RISE;
    pirate->statuses[STATUS_STUN] = RISE_TURNS;
    events_add(events, pirate_event(EVENT_RISE, pirate, 0));
}

static void pirate_wound(Battle *battle, Pirate *pirate, const Hit *hit, int32_t damage,
                         Events *events)
{
    pirate->health -= damage;
    tally_add(&battle_wave(battle)->damage, damage);
    if (hit->tower)
        tally_add(&hit->tower->damage, damage);
    if (pirate->health > 0)
        return;
    if (pirate_rises(pirate)) {
        pirate_rise(pirate, events);
        return;
    }
    LIST_ADD(battle->arena->fallen, (int32_t)(pirate - battle->pirates.items));
    if (hit->tower)
        tally_add(&hit->tower->kills, 1);
    REACT(battle, ON_KILL, .events = events, .pirate = pirate, .tower = hit->tower, .hit = hit);
}

static void pirate_drag(const Battle *battle, Pirate *pirate, int32_t tiles, Events *events)
{
    Point from = pirate_tile(pirate);
    int32_t yielded = pirate_yield(battle, pirate, tiles * GRIT_PER_TILE_DRAGGED);
    if (yielded == 0)
        return;
    int32_t steps = (yielded + GRIT_PER_TILE_DRAGGED - 1) / GRIT_PER_TILE_DRAGGED;
    pirate_place(pirate, way_ahead(battle, pirate, !pirate_is(pirate, STATUS_PANIC), steps));
    Event event = pirate_event(EVENT_DRAG, pirate, 0);
    event.from = from;
    events_add(events, event);
}

/* These traits tell only on one who lives through the hit. */
static void hit_hinder(Battle *battle, Pirate *pirate, const Hit *hit, Events *events)
{
    if (hit->traits & TRAIT_SLOWS)
        pirate_afflict(battle, pirate, STATUS_SLOW, hit->duration);
    if (hit->traits & TRAIT_STUNS)
        pirate_afflict(battle, pirate, STATUS_STUN, hit->duration);
    /* Grit applies here too, or he could lift and drop one chest for ever. */
    if ((hit->traits & TRAIT_DISARMS) && pirate->chests > 0 &&
        2 * pirate->health < pirate->full_health && pirate_yield(battle, pirate, BEAT))
        pirate_drop_chests(battle, pirate, events);
    if (hit->traits & TRAIT_SCARES)
        pirate_afflict(battle, pirate, STATUS_PANIC, hit->duration);
    if ((hit->traits & TRAIT_DRAGS) && pirate->chests == 0)
        pirate_drag(battle, pirate, hit->power, events);
}

static bool hit_recruits(const Pirate *pirate, const Hit *hit)
{
    return (hit->traits & TRAIT_RECRUITS) && pirate->kind < CAPTAIN_FIRST &&
           pirate->health <= percent_of(pirate->full_health, RECRUIT_PERCENT);
}

void hit_deal(Battle *battle, Pirate *pirate, const Hit *hit, Events *events)
{
    if (pirate->health == 0)
        return;
    hit_expose(battle, pirate, hit);
    REACT(battle, ON_HIT, .events = events, .pirate = pirate, .tower = hit->tower, .hit = hit);
    if (pirate->health == 0)
        return;
    if (hit_recruits(pirate, hit)) {
        pirate->state |= STATE_CANNOT_RISE;
        bounty_pay(battle, pirate);
        pirate_wound(battle, pirate, hit, pirate->health, events);
    } else if (hit->damage > 0) {
        pirate_wound(battle, pirate, hit, hit_points(battle, pirate, hit), events);
    }
    if (pirate->health > 0)
        hit_hinder(battle, pirate, hit, events);
}
