#include "rules/aim.h"

#include "rules/figures.h"
#include "rules/hooks.h"
#include "rules/status.h"
#include "rules/ways.h"

/* A tower considers only so many pirates on each tile, which keeps a pile-up cheap. */
enum { WEIGHED_PER_TILE = 8 };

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
 * The higher the better. Those who are leaving with no chest come last; among the rest the aim
 * decides, and then how far each has to go.
 */
static int64_t aim_score(const Battle *battle, Aim aim, const Pirate *pirate, int32_t crowd)
{
    const WayTile *way = way_of_pirate(battle, pirate, pirate_is(pirate, STATUS_PANIC));
    int64_t left = way_distance(way[map_index(&battle->map, pirate->anchor)]);
    bool threat = pirate->chests > 0 || !(pirate->state & STATE_HOMEWARD);
    int64_t merit = aim == AIM_STRONGEST                  ? pirate->health
                    : aim == AIM_THIEF || aim == AIM_AUTO ? pirate->chests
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
        int32_t around = tower->aim == AIM_CROWD ? crowd_around(battle, bucket) : 0;
        for (int32_t j = 0, weighed = 0; j < bucket->count && weighed < WEIGHED_PER_TILE; j++) {
            Pirate *pirate = &battle->pirates.items[crowd->members.items[bucket->first + j].pirate];
            weighed += pirate->health > 0;
            if (!tower_can_hit(tower, pirate) || pirate_is_hidden(battle, pirate) ||
                victims_include(taken, pirate) ||
                !MODIFIED(battle, STAT_IN_SIGHT, true, .tower = tower, .pirate = pirate))
                continue;
            int64_t score = aim_score(battle, (Aim)tower->aim, pirate, around);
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
