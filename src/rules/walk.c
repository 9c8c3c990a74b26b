#include "rules/walk.h"

#include "rules/chests.h"
#include "rules/defence.h"
#include "rules/habits.h"
#include "rules/hooks.h"
#include "rules/status.h"
#include "rules/tuning.h"
#include "rules/ways.h"

enum {
    FLOCK_FORCE_MAX = FINE * 3 / 4, /* against FINE for the pull of the way */
    FLOCK_WEIGHT_UNIT = 16,
    JOSTLERS_MAX = 3,
    ROOM_PER_TILE = 2,
    CRUSH_MAX = 3,
    ELBOW_ROOM = FINE * 5 / 8,
    EFFORT_MAX = 5 * FINE, /* one who tries this far without gaining a tile scrambles onto it */
};

/* One pirate's move. */
typedef struct {
    Battle *battle;
    Pirate *pirate;
    const WayTile *way;
    Gait gait;
    Point next;
} Walk;

/* An estimate that needs no square root, and is within 4% of the true length. */
static int32_t vector_length(Point vector)
{
    int32_t x = int_abs(vector.x), y = int_abs(vector.y);
    return (int_max(x, y) * 123 + int_min(x, y) * 51 + 127) >> 7;
}

static Point vector_resize(Point vector, int32_t length)
{
    int32_t factor = (length << 12) / int_max(vector_length(vector), 1);
    return (Point){vector.x * factor / (1 << 12), vector.y * factor / (1 << 12)};
}

static Point vector_add_weighed(Point sum, Point vector, int32_t weight)
{
    return (Point){sum.x + vector.x * weight, sum.y + vector.y * weight};
}

/* Pushes a pirate from a few others on his tile and, if it is overfull, from their middle. */
static Point flock_separation(const Crowd *crowd, const Bucket *bucket, int32_t place)
{
    const Member *members = crowd->members.items;
    Point self = members[place].fine, push = {0, 0};
    if (bucket->count > ROOM_PER_TILE) {
        Point outward = {(self.x & (FINE - 1)) * bucket->count - bucket->offsets.x,
                         (self.y & (FINE - 1)) * bucket->count - bucket->offsets.y};
        int32_t crush = int_min(bucket->count - ROOM_PER_TILE, CRUSH_MAX) * ELBOW_ROOM;
        push = (Point){int_sign(outward.x) * crush, int_sign(outward.y) * crush};
    }
    for (int32_t i = int_min(bucket->count - 1, JOSTLERS_MAX); i > 0; i--) {
        place = place + 1 == bucket->first + bucket->count ? bucket->first : place + 1;
        Point apart = point_sub(self, members[place].fine);
        int32_t nearness = int_max(ELBOW_ROOM - vector_length(apart), 0);
        push = vector_add_weighed(push, (Point){int_sign(apart.x), int_sign(apart.y)}, nearness);
    }
    return (Point){2 * push.x, 2 * push.y};
}

/* His flock is whoever is on his own tile and on the one ahead. */
static Point flock_force(const Walk *walk, int32_t index)
{
    const Crowd *crowd = &walk->battle->arena->crowd;
    const Pirate *pirate = walk->pirate;
    int32_t place = crowd->places.items[index];
    Point self = crowd->members.items[place].fine;
    const Bucket *own = crowd_bucket(crowd, (Point){self.x >> FINE_SHIFT, self.y >> FINE_SHIFT});
    const Bucket *ahead = crowd_bucket(crowd, walk->next);
    Point offsets = own->offsets, velocities = own->velocities;
    int32_t count = own->count;
    if (ahead && ahead != own) {
        offsets = vector_add_weighed(point_add(offsets, ahead->offsets),
                                     point_sub(ahead->at, own->at), ahead->count * FINE);
        velocities = point_add(velocities, ahead->velocities);
        count += ahead->count;
    }
    if (count == 1)
        return (Point){0, 0};
    const PirateInfo *info = &pirate_info[pirate->kind];
    Point force = vector_add_weighed((Point){0, 0}, flock_separation(crowd, own, place),
                                     pirate_is(pirate, STATUS_PANIC) ? FLOCK_WEIGHT_UNIT
                                                                     : info->flock.separation);
    if (!pirate_is(pirate, STATUS_PANIC)) {
        Point centre = {offsets.x / count - (self.x & (FINE - 1)),
                        offsets.y / count - (self.y & (FINE - 1))};
        Point heading = {velocities.x / count, velocities.y / count};
        force = vector_add_weighed(force, centre, info->flock.cohesion);
        force = vector_add_weighed(force, heading, info->flock.alignment);
    }
    force = (Point){force.x / FLOCK_WEIGHT_UNIT, force.y / FLOCK_WEIGHT_UNIT};
    return vector_length(force) > FLOCK_FORCE_MAX ? vector_resize(force, FLOCK_FORCE_MAX) : force;
}

/* The flock can turn a pirate or slow him, but never make him faster than his speed. */
static Point walk_velocity(const Walk *walk, int32_t index, int32_t speed)
{
    Point to_next = point_sub(tile_centre(walk->next), walk->pirate->fine);
    Point force = flock_force(walk, index);
    if (force.x == 0 && force.y == 0)
        return vector_resize(to_next, speed);
    Point wish = point_add(vector_resize(to_next, FINE), force);
    return vector_resize(wish, speed * int_min(vector_length(wish), FINE) / FINE);
}

static bool walk_can_stand(const Walk *walk, Point at)
{
    const Battle *battle = walk->battle;
    if (!map_contains(&battle->map, at))
        return false;
    if (walk->gait == GAIT_FLY)
        return true;
    Tile tile = map_tile(&battle->map, at);
    if (tile == TILE_SEA || tile_is_obstacle(tile) || battle_spot(battle, at)->tower)
        return false;
    if (tile == TILE_SHALLOWS || (tile == TILE_FORD && battle_wave(battle)->tide == TIDE_HIGH))
        return walk->gait == GAIT_WADE;
    return true;
}

static bool walk_try(const Walk *walk, Point velocity)
{
    Pirate *pirate = walk->pirate;
    Point fine = point_add(pirate->fine, velocity);
    if (fine.x < 0 || fine.y < 0)
        return false;
    Point from = pirate_tile(pirate), to = {fine.x >> FINE_SHIFT, fine.y >> FINE_SHIFT};
    if (!point_equal(from, to) &&
        (point_chebyshev(to, pirate->anchor) > 1 || !walk_can_stand(walk, to)))
        return false;
    pirate->fine = fine;
    pirate->velocity = velocity;
    return true;
}

/* Slides along whatever is in the way, or failing that backs toward the anchor. */
static void walk_move(const Walk *walk, Point velocity, int32_t speed)
{
    if (walk_try(walk, velocity))
        return;
    Point across = {velocity.x, 0}, down = {0, velocity.y};
    bool wide = int_abs(velocity.x) > int_abs(velocity.y);
    if (walk_try(walk, wide ? across : down) || walk_try(walk, wide ? down : across))
        return;
    Point to_anchor = point_sub(tile_centre(walk->pirate->anchor), walk->pirate->fine);
    walk_try(walk, vector_resize(to_anchor, speed));
}

/* Whether a tile counts as progress: the next one, or one beside it that is nearer the end. */
static bool walk_gains(const Walk *walk, Point at)
{
    const Map *map = &walk->battle->map;
    return point_equal(at, walk->next) ||
           (point_chebyshev(at, walk->next) == 1 &&
            tile_is_lane(map_tile(map, at)) == tile_is_lane(map_tile(map, walk->next)) &&
            way_distance(walk->way[map_index(map, at)]) <
                way_distance(walk->way[map_index(map, walk->pirate->anchor)]));
}

static void walk_advance(const Walk *walk, int32_t speed, Events *events)
{
    Pirate *pirate = walk->pirate;
    Point at = pirate_tile(pirate);
    if (!point_equal(at, pirate->anchor) && walk_gains(walk, at)) {
        pirate->anchor = at;
        pirate->effort = 0;
    } else if ((pirate->effort += speed) > EFFORT_MAX) {
        pirate_place(pirate, walk->next);
    } else {
        return;
    }
    tally_add(&battle_wave(walk->battle)->walked, 1);
    if (battle_spot(walk->battle, pirate->anchor)->flags & SPOT_CHEST)
        pirate_snatch(walk->battle, pirate, events);
}

/* The barricade on the next tile, or one that a diagonal step would squeeze past. */
static Tower *walk_barricade(const Walk *walk)
{
    if (walk->gait == GAIT_FLY || !walk->battle->barrier_key)
        return NULL;
    Point from = walk->pirate->anchor;
    Point across = {walk->next.x, from.y}, down = {from.x, walk->next.y};
    const Point tiles[] = {walk->next, across, down};
    bool squeezed = !walk_can_stand(walk, across) && !walk_can_stand(walk, down);
    for (int32_t i = 0; i < (squeezed ? COUNT_OF(tiles) : 1); i++) {
        Tower *tower = battle_tower_at(walk->battle, tiles[i]);
        if (tower && tower->kind == TOWER_BARRICADE)
            return tower;
    }
    return NULL;
}

static void barricade_hack(Battle *battle, Tower *barricade, Pirate *pirate, Events *events)
{
    REACT(battle, ON_HACK, .events = events, .pirate = pirate, .tower = barricade);
    barricade->health -= pirate_hack_damage(pirate);
    if (barricade->health > 0)
        return;
    events_add(events, tower_event(EVENT_BREACH, barricade, barricade->at, 0));
    barricade->health = 0;
    LIST_ADD(battle->breached, *barricade);
    defence_remove(battle, barricade);
}

/* No order can wall a pirate in, but an old save may hold one who is, and the wave must end. */
static void pirate_give_up(Battle *battle, Pirate *pirate, Events *events)
{
    pirate_drop_chests(battle, pirate, events);
    events_add(events, pirate_event(EVENT_STRANDED, pirate, 0));
    pirate->health = 0;
}

static void pirate_walk(Battle *battle, int32_t index, Events *events)
{
    Pirate *pirate = &battle->pirates.items[index];
    Walk walk = {.battle = battle,
                 .pirate = pirate,
                 .way = way_of_pirate(battle, pirate, false),
                 .gait = pirate_gait(pirate)};
    WayTile here = walk.way[map_index(&battle->map, pirate->anchor)];
    if (way_direction(here) == NOWHERE) {
        if (here == WAY_BLOCKED)
            pirate_give_up(battle, pirate, events);
        else if (!pirate_is(pirate, STATUS_PANIC))
            pirate_arrive(battle, pirate, events);
        return;
    }
    walk.next = point_step(pirate->anchor, way_direction(here));
    int32_t speed = pirate_speed(battle, pirate);
    if (walk.gait != GAIT_FLY &&
        battle_height(battle, walk.next) > battle_height(battle, pirate->anchor))
        speed = speed * CLIMB_PERCENT / 100;
    walk_move(&walk, walk_velocity(&walk, index, speed), speed);
    Tower *barricade = walk_barricade(&walk);
    if (barricade)
        barricade_hack(battle, barricade, pirate, events);
    else
        walk_advance(&walk, speed, events);
}

void pirates_walk(Battle *battle, Events *events)
{
    for (int32_t i = 0; i < battle->pirates.count; i++) {
        Pirate *pirate = &battle->pirates.items[i];
        if (pirate->health > 0 && !pirate_is(pirate, STATUS_STUN) &&
            !pirate_is(pirate, STATUS_WINDUP))
            pirate_walk(battle, i, events);
        pirate_recover(pirate);
    }
}
