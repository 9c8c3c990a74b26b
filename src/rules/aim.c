#include "rules/aim.h"

#include "rules/figures.h"
#include "rules/hooks.h"
#include "rules/status.h"
#include "rules/ways.h"

/* A tower considers only so many pirates on each tile, which keeps a pile-up cheap. */
enum { WEIGHED_PER_TILE = 8 };

/* What the usual aim makes of a target, in strides that he could be nearer the end of his way. */
enum {
    WORTH_THIEF = 1000,
    WORTH_LEAVING = -1000, /* with no chest */
    WORTH_BOSS = 100,
    WORTH_ESCORT = 50,
    WORTH_STRAY = 20,     /* few other towers will reach him */
    WORTH_HARMLESS = -50, /* he can carry no chest, or has already what the tower would give him */
    WORTH_PER_VICTIM = 12,
    WORTH_PER_DOUBLING = 5, /* of his health, to a single shot, which is wasted on the weak */
};

/* A flagship takes everything, even if she found the hoard empty. */
static bool is_leaving_empty_handed(const Pirate *pirate)
{
    return (pirate->state & STATE_HOMEWARD) && pirate->chests == 0 &&
           !pirate_has(pirate, HABIT_PLUNDERS);
}

static bool attack_covers(const Tower *tower, Point target, Point tile)
{
    Point aim = point_sub(target, tower->at), offset = point_sub(tile, tower->at);
    if (tower->figures.attack == ATTACK_SHELL)
        return in_range(target, tile, tower->figures.splash);
    return tower->figures.attack == ATTACK_LINE ? in_line(aim, offset) : in_cone(aim, offset);
}

/* How many an attack on this bucket would catch, as they stand now. */
static int32_t crowd_caught(const Battle *battle, const Tower *tower, const Bucket *target)
{
    const Crowd *crowd = &battle->arena->crowd;
    int32_t caught = 0;
    for (int32_t i = 0; tower->figures.attack != ATTACK_SHOT && i < crowd->found.count; i++) {
        const Bucket *bucket = &crowd->buckets.items[crowd->found.items[i]];
        caught += attack_covers(tower, target->at, bucket->at) ? bucket->count : 0;
    }
    return caught;
}

static int32_t target_worth(const Tower *tower, const Pirate *pirate, int32_t caught)
{
    uint32_t traits = tower->figures.traits;
    bool afflicted = ((traits & TRAIT_IGNITES) && pirate_is(pirate, STATUS_BURN)) ||
                     ((traits & TRAIT_TARS) && pirate_is(pirate, STATUS_SLOW));
    int32_t worth = WORTH_PER_VICTIM * caught;
    if (pirate->chests > 0 || (pirate->state & STATE_HOMEWARD))
        worth += is_leaving_empty_handed(pirate) ? WORTH_LEAVING : WORTH_THIEF;
    worth += WORTH_BOSS * pirate_kind_is_boss(pirate->kind);
    worth += WORTH_ESCORT * pirate_kind_escorts(pirate->kind);
    worth += WORTH_STRAY * (pirate_gait(pirate) != GAIT_LANE);
    worth += WORTH_HARMLESS * (afflicted + (pirate_info[pirate->kind].carries == 0));
    if (tower->figures.attack == ATTACK_SHOT)
        worth -= WORTH_PER_DOUBLING * __builtin_clz((uint32_t)pirate->health);
    return worth;
}

static int32_t crowd_around(const Battle *battle, const Bucket *bucket)
{
    int32_t count = 2 * bucket->count;
    for (Direction side = 0; side < (Direction)DIRECTIONS; side++) {
        Point at = point_step(bucket->at, side);
        const Bucket *beside =
            map_contains(&battle->map, at) ? crowd_bucket(&battle->arena->crowd, at) : NULL;
        count += beside ? beside->count : 0;
    }
    return count;
}

/*
 * The higher the better. For an aim that the player has chosen, those who are leaving with no chest
 * come last; among the rest the aim decides, and then how far each has to go.
 */
static int64_t aim_score(const Battle *battle, const Tower *tower, const Pirate *pirate,
                         int32_t crowd)
{
    const WayTile *way = way_of_pirate(battle, pirate, pirate_is(pirate, STATUS_PANIC));
    int64_t left = way_distance(way[map_index(&battle->map, pirate->anchor)]);
    Aim aim = tower_aim(tower);
    if (aim == AIM_AUTO)
        return target_worth(tower, pirate, crowd) - left;
    bool threat = !is_leaving_empty_handed(pirate);
    int64_t merit = aim == AIM_STRONGEST ? pirate->health
                    : aim == AIM_THIEF   ? pirate->chests
                                         : crowd;
    return ((int64_t)threat << 60) + (merit << 30) + (aim == AIM_LAST ? left : -left);
}

static bool victims_include(const Victims *victims, const Pirate *pirate)
{
    for (int32_t i = 0; victims && i < victims->count; i++)
        if (victims->items[i] == pirate)
            return true;
    return false;
}

Pirate *aim_pick(const Battle *battle, const Tower *tower, const Victims *taken)
{
    const Crowd *crowd = &battle->arena->crowd;
    Pirate *best = NULL;
    int64_t best_score = INT64_MIN;
    for (int32_t i = 0; i < crowd->found.count; i++) {
        const Bucket *bucket = &crowd->buckets.items[crowd->found.items[i]];
        int32_t around = tower_aim(tower) == AIM_CROWD  ? crowd_around(battle, bucket)
                         : tower_aim(tower) == AIM_AUTO ? crowd_caught(battle, tower, bucket)
                                                        : 0;
        for (int32_t j = 0, weighed = 0; j < bucket->count && weighed < WEIGHED_PER_TILE; j++) {
            Pirate *pirate = &battle->pirates.items[crowd->members.items[bucket->first + j].pirate];
            weighed += pirate->health > 0;
            if (!tower_can_hit(tower, pirate) || pirate_is_hidden(battle, pirate) ||
                victims_include(taken, pirate) ||
                !MODIFIED(battle, STAT_IN_SIGHT, true, .tower = tower, .pirate = pirate))
                continue;
            int64_t score = aim_score(battle, tower, pirate, around);
            if (score > best_score) {
                best = pirate;
                best_score = score;
            }
        }
    }
    return best;
}

Point aim_lead(const Battle *battle, const Tower *tower, const Pirate *pirate, int32_t turns,
               int32_t tiles)
{
    const WayTile *way = way_of_pirate(battle, pirate, false);
    int32_t distance = pirate_is(pirate, STATUS_STUN) ? 0 : pirate_speed(battle, pirate) * turns;
    Point at = pirate->anchor, mark = pirate_tile(pirate);
    for (int32_t steps = distance / FINE + tiles; steps > 0; steps--) {
        at = point_step(at, way_direction(way[map_index(&battle->map, at)]));
        if (battle_spot(battle, at)->tower && !pirate_flies(pirate))
            break;
        if (battle_reaches(battle, &tower->figures, tower->at, at))
            mark = at;
    }
    return mark;
}
