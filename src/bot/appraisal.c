/* What towers are worth against the coming crews. */
#include "bot/appraisal.h"

#include "battle/query.h"
#include "rules/tuning.h"

enum {
    /*
     * Every threat is taken to meet this much, so that an unanswered one is dear but not endless.
     */
    FIREPOWER_FLOOR = 2000,
    UNSPOTTED_PERCENT = 60,
    WOUNDED_STRENGTH = 200, /* the health that a victim is taken to have, in percent of his row's */
    KNACK_PERCENT = 40,     /* more damage, for a trait that adds some in a way not modelled */
    SPREAD_PERCENT = 180,   /* of a fire's damage, with those that it spreads to */
    SPOTTING_PERCENT = 250,
    MARINE_PERCENT = 13,
    REPEAT_DIVISOR = 4,
    RISK_SHIFT = 32,
};

static bool can_affect(const TowerFigures *figures, const PirateInfo *pirate)
{
    return pirate->gait != GAIT_FLY || (figures->traits & TRAIT_HITS_FLIERS);
}

/* How many one attack hits, in percent, when a crew is strung out as it landed. */
static int32_t victims(const TowerFigures *figures, const PirateInfo *pirate)
{
    int32_t per_tile = int_min(100 * FINE / (pirate->speed * int_max(pirate->muster.gap, 1)), 300);
    int32_t shots = int_max(figures->count, 1);
    switch (figures->attack) {
    case ATTACK_LINE:
        return 100 + per_tile;
    case ATTACK_CONE:
        return 120 + 2 * per_tile;
    case ATTACK_RING:
        return 200 + per_tile * figures->range / RANGE_UNIT;
    case ATTACK_MARINES:
        return 100 + shots * 100;
    case ATTACK_SHELL:
        return (1 + 2 * shots) * (90 + per_tile * figures->splash / RANGE_UNIT) / 3;
    default:
        return shots * 100;
    }
}

static int32_t hit_damage(const TowerFigures *figures, const PirateInfo *pirate)
{
    int32_t armour = figures->traits & (TRAIT_PIERCES | TRAIT_SHREDS) ? 0 : pirate->armour;
    int32_t damage = figures->damage ? int_max(figures->damage - armour, 1) : 0;
    if (figures->traits & TRAIT_IGNITES)
        damage += figures->power * figures->duration / BEAT * SPREAD_PERCENT / 100;
    if (figures->traits & TRAIT_BLEEDS)
        damage += pirate->health * WOUNDED_STRENGTH / 100 * BLEED_PERCENT / 100;
    if (figures->traits & (TRAIT_SCORCHES | TRAIT_PRIMES | TRAIT_HUNTS_THIEVES | TRAIT_RECRUITS))
        damage += damage * KNACK_PERCENT / 100;
    return damage;
}

/* Damage in a hundred turns. */
static int32_t damage_rate(const TowerFigures *figures, const PirateInfo *pirate)
{
    if (!can_affect(figures, pirate))
        return 0;
    int32_t rate =
        hit_damage(figures, pirate) * victims(figures, pirate) / int_max(figures->reload, 1);
    bool blind = (pirate->habits & HABIT_LURKS) && figures_take_aim(figures);
    return blind ? rate * UNSPOTTED_PERCENT / 100 : rate;
}

/*
 * What a tower adds to the others' fire on a tile that it reaches, in percent. A trait does little
 * where another tower has `present` it already.
 */
static int32_t delay_percent(const TowerFigures *figures, uint32_t present)
{
    static const struct {
        uint32_t trait;
        int32_t percent;
    } aids[] = {
        {TRAIT_SLOWS, 30},      {TRAIT_TARS, 48},       {TRAIT_STUNS, 28},
        {TRAIT_SCARES, 40},     {TRAIT_MARKS, 22},      {TRAIT_DRAGS, 3},
        {TRAIT_LENDS_RANGE, 4}, {TRAIT_LENDS_SPEED, 7}, {TRAIT_DISARMS, 3},
    };
    int32_t percent = figures->attack == ATTACK_MARINES ? MARINE_PERCENT * figures->count : 0;
    for (int32_t i = 0; i < COUNT_OF(aids); i++)
        if (figures->traits & aids[i].trait)
            percent += aids[i].percent / (present & aids[i].trait ? REPEAT_DIVISOR : 1);
    return percent;
}

/* How much of a tower's delay tells on a kind, in percent. */
static int32_t delay_effect(const TowerFigures *figures, const PirateInfo *pirate)
{
    if (figures->attack == ATTACK_WATCH)
        return pirate->habits & HABIT_LURKS ? SPOTTING_PERCENT : 100;
    return !can_affect(figures, pirate) || (pirate->habits & HABIT_UNSTOPPABLE) ? 0 : 100;
}

enum { REACH_SIDE = 2 * (RANGE_MAX / RANGE_UNIT) + 1 };

/* The tiles that one tower reaches. */
typedef struct {
    PathTile *tiles[REACH_SIDE * REACH_SIDE];
    int32_t count;
} Reach;

static void find_reach(Reach *reach, const Threats *threats, const Battle *battle,
                       const TowerFigures *figures, Point at)
{
    Rect box = range_bounds(at, figures->range, battle->map.width, battle->map.height);
    reach->count = 0;
    for (Point to = {0, box.y}; to.y < box.y + box.height; to.y++)
        for (to.x = box.x; to.x < box.x + box.width; to.x++) {
            int32_t number = threats->tile_numbers[map_index(&battle->map, to)];
            if (number && battle_reaches(battle, figures, at, to))
                reach->tiles[reach->count++] = &threats->tiles.items[number - 1];
        }
}

/* Adds a tower's worth on each tile to each threat that passes it. The slow stay longer. */
static void add_reach(Firepower *firepower, const Threats *threats, const Reach *reach,
                      const TowerFigures *figures)
{
    int64_t time[THREATS_MAX] = {0}, fire[THREATS_MAX] = {0};
    bool aids = delay_percent(figures, 0) > 0;
    for (int32_t i = 0; i < reach->count; i++) {
        const PathTile *tile = reach->tiles[i];
        int64_t aided = aids ? tile->fire * delay_percent(figures, tile->traits) / 100 : 0;
        for (uint32_t passing = tile->passing; passing;) {
            int32_t threat = threats_take(&passing);
            time[threat] += 100 + tile->delay;
            fire[threat] += aided;
        }
    }
    for (int32_t i = 0; i < threats->count; i++) {
        const PirateInfo *pirate = &pirate_info[threats->items[i].kind];
        if (!time[i])
            continue;
        int64_t worth =
            time[i] * damage_rate(figures, pirate) + fire[i] * delay_effect(figures, pirate);
        firepower->against[i] += worth * pirate_info[PIRATE_DECKHAND].speed / (pirate->speed * 100);
    }
}

Firepower appraise_tower(const Threats *threats, const Battle *battle, const TowerFigures *figures,
                         Point at)
{
    Firepower firepower = {0};
    Reach reach;
    find_reach(&reach, threats, battle, figures, at);
    add_reach(&firepower, threats, &reach, figures);
    return firepower;
}

/* Each tower is added to those before it, so that every pair of them is counted once. */
Firepower appraise_defence(Threats *threats, const Battle *battle)
{
    for (int32_t i = 0; i < threats->tiles.count; i++) {
        PathTile *tile = &threats->tiles.items[i];
        *tile = (PathTile){.at = tile->at, .passing = tile->passing};
    }
    Firepower firepower = {0};
    for (int32_t i = 0; i < battle->towers.count; i++) {
        const Tower *tower = &battle->towers.items[i];
        Reach reach;
        find_reach(&reach, threats, battle, &tower->figures, tower->at);
        add_reach(&firepower, threats, &reach, &tower->figures);
        int32_t fire = damage_rate(&tower->figures, &pirate_info[PIRATE_DECKHAND]);
        for (int32_t k = 0; k < reach.count; k++) {
            PathTile *tile = reach.tiles[k];
            tile->fire += fire;
            tile->delay += delay_percent(&tower->figures, tile->traits);
            tile->traits |= tower->figures.traits;
        }
    }
    return firepower;
}

static int64_t threat_risk(const Threats *threats, const Firepower *firepower, int32_t threat)
{
    int64_t share = threats->items[threat].share;
    return (share << RISK_SHIFT) / (FIREPOWER_FLOOR + firepower->against[threat]);
}

int64_t appraise_risk(const Threats *threats, const Firepower *firepower)
{
    int64_t risk = 0;
    for (int32_t i = 0; i < threats->count; i++)
        risk += threat_risk(threats, firepower, i);
    return risk;
}

void appraise_needs(const Threats *threats, const Firepower *firepower, const TowerFigures *figures,
                    int64_t needs[THREATS_MAX])
{
    for (int32_t i = 0; i < threats->count; i++) {
        const PirateInfo *pirate = &pirate_info[threats->items[i].kind];
        int64_t use = 1 + damage_rate(figures, pirate) + delay_effect(figures, pirate);
        needs[i] =
            use * threat_risk(threats, firepower, i) / (FIREPOWER_FLOOR + firepower->against[i]);
    }
}
