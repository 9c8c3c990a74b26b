#include "rules/attack.h"

#include "rules/aim.h"
#include "rules/figures.h"
#include "rules/ground.h"
#include "rules/habits.h"
#include "rules/hit.h"
#include "rules/tuning.h"

/* One firing of a tower. The crowd's `found` holds the buckets that it reaches. */
typedef struct {
    Battle *battle;
    Tower *tower;
    Hit hit;
    Events *events;
} Firing;

/* False if there was nobody to fire at, so that the tower stays ready. */
typedef bool AttackAct(const Firing *firing);

/* Whether a tile is hit by a shot along `aim`. Both are measured from the tower. */
typedef bool Shape(Point aim, Point tile);

static Firing firing_of(Battle *battle, Tower *tower, int32_t damage, int32_t boost, Events *events)
{
    const TowerFigures *figures = &tower->figures;
    Hit hit = {HIT_DIRECT,        tower,         damage, figures->traits, figures->power,
               figures->duration, .boost = boost};
    return (Firing){battle, tower, hit, events};
}

static bool victims_strike(const Firing *firing, const Victims *victims)
{
    Hit hit = firing->hit;
    for (int32_t i = 0; i < victims->count; i++)
        hit.struck += tower_can_hit(firing->tower, victims->items[i]);
    for (int32_t i = 0; i < victims->count; i++)
        if (tower_can_hit(firing->tower, victims->items[i]))
            hit_deal(firing->battle, victims->items[i], &hit, firing->events);
    return hit.struck > 0;
}

static void victims_in_shape(Victims *victims, const Firing *firing, Shape *shape, Point aim)
{
    const Crowd *crowd = &firing->battle->arena->crowd;
    victims->count = 0;
    for (int32_t i = 0; i < crowd->found.count; i++) {
        const Bucket *bucket = &crowd->buckets.items[crowd->found.items[i]];
        if (shape(aim, point_sub(bucket->at, firing->tower->at)))
            victims_add(victims, firing->battle, bucket);
    }
}

static bool shape_strike(const Firing *firing, Shape *shape, Point aim)
{
    Victims victims;
    victims_in_shape(&victims, firing, shape, aim);
    return victims_strike(firing, &victims);
}

static bool shape_ring(Point aim, Point tile)
{
    (void)aim, (void)tile;
    return true;
}

static void firing_tell(const Firing *firing, EventKind kind, Point at)
{
    events_add(firing->events, tower_event(kind, firing->tower, at, firing->tower->figures.range));
}

static bool attack_watch(const Firing *firing)
{
    return shape_strike(firing, shape_ring, (Point){0, 0});
}

static bool attack_ring(const Firing *firing)
{
    if (!attack_watch(firing))
        return false;
    firing_tell(firing, EVENT_RING, firing->tower->at);
    return true;
}

static bool attack_shot(const Firing *firing)
{
    Victims targets;
    for (targets.count = 0; targets.count < firing->tower->figures.count;) {
        Pirate *target = aim_pick(firing->battle, firing->tower, &targets);
        if (!target)
            break;
        targets.items[targets.count++] = target;
        firing_tell(firing, EVENT_SHOT, pirate_tile(target));
    }
    return victims_strike(firing, &targets);
}

/* The last tile that a ball along `aim` comes to. */
static Point line_end(const Firing *firing, Point aim)
{
    const Tower *tower = firing->tower;
    Point end = point_add(tower->at, aim);
    int32_t steps = point_chebyshev(tower->at, end);
    for (Point target = end;;) {
        Point next = line_point(tower->at, target, ++steps);
        if (point_equal(next, end) ||
            !battle_reaches(firing->battle, &tower->figures, tower->at, next))
            return end;
        end = next;
    }
}

/* A ball that ends at jungle or rock may come back through the same pirates. */
static void line_rebound(const Firing *firing, Point aim, const Victims *victims)
{
    int32_t percent = MODIFIED(firing->battle, STAT_REBOUND, 0, .tower = firing->tower);
    if (percent == 0 || !tile_is_obstacle(map_tile(&firing->battle->map, line_end(firing, aim))))
        return;
    Firing back = *firing;
    back.hit.boost = percent_of(100 + back.hit.boost, percent) - 100;
    victims_strike(&back, victims);
}

static bool attack_line(const Firing *firing)
{
    const Pirate *target = aim_pick(firing->battle, firing->tower, NULL);
    if (!target)
        return false;
    Point aim = point_sub(pirate_tile(target), firing->tower->at);
    if (firing->events)
        firing_tell(firing, EVENT_SHOT, line_end(firing, aim));
    Victims victims;
    victims_in_shape(&victims, firing, in_line, aim);
    victims_strike(firing, &victims);
    line_rebound(firing, aim, &victims);
    return true;
}

static bool attack_cone(const Firing *firing)
{
    const Pirate *target = aim_pick(firing->battle, firing->tower, NULL);
    if (!target)
        return false;
    firing_tell(firing, EVENT_CONE, pirate_tile(target));
    shape_strike(firing, in_cone, point_sub(pirate_tile(target), firing->tower->at));
    return true;
}

/* The shells are aimed where the target will be when they land, two tiles apart along his way. */
static bool attack_shell(const Firing *firing)
{
    Battle *battle = firing->battle;
    const Tower *tower = firing->tower;
    const Pirate *target = aim_pick(battle, tower, NULL);
    if (!target)
        return false;
    int32_t flight = MODIFIED(battle, STAT_SHELL_FLIGHT, SHELL_FLIGHT, .tower = tower);
    for (int32_t i = 0; i < tower->figures.count && battle->shells.count < SHELLS_MAX; i++) {
        Point to = aim_lead(battle, tower, target, flight - 1, tower->figures.count - 1 - 2 * i);
        Shell shell = {tower->at, to, flight, flight, firing->hit.damage, firing->hit.boost};
        LIST_ADD(battle->shells, shell);
    }
    return true;
}

static void victims_at_post(Victims *victims, const Battle *battle, const Tower *tower)
{
    victims->count = 0;
    victims_add(victims, battle, crowd_bucket(&battle->arena->crowd, tower->post));
    int32_t held = 0, most = tower_marines(tower) * HELD_PER_MARINE;
    for (int32_t i = 0; i < victims->count && held < most; i++)
        if (!pirate_flies(victims->items[i]))
            victims->items[held++] = victims->items[i];
    victims->count = held;
}

static bool attack_marines(const Firing *firing)
{
    Victims victims;
    victims_at_post(&victims, firing->battle, firing->tower);
    return victims_strike(firing, &victims);
}

static AttackAct *const attack_acts[ATTACK_COUNT] = {
    [ATTACK_WATCH] = attack_watch, [ATTACK_MARINES] = attack_marines, [ATTACK_RING] = attack_ring,
    [ATTACK_SHOT] = attack_shot,   [ATTACK_LINE] = attack_line,       [ATTACK_CONE] = attack_cone,
    [ATTACK_SHELL] = attack_shell,
};

/* Marines hold pirates each turn, and heal while they hold none. If all fall, new ones follow. */
static void marines_hold(const Battle *battle, Tower *tower)
{
    Victims victims;
    victims_at_post(&victims, battle, tower);
    if (victims.count == 0)
        tower->health = int_min(tower->health + 1, tower_full_health(tower));
    for (int32_t i = 0; i < victims.count; i++) {
        Pirate *pirate = victims.items[i];
        pirate_afflict(battle, pirate, STATUS_SPOTTED, SPOTTED_TURNS);
        pirate_afflict(battle, pirate, STATUS_STUN, 1);
        tower->health -= pirate_hack_damage(pirate);
    }
    if (tower->health <= 0) {
        tower->health = tower_full_health(tower);
        tower->stun = MARINES_MUSTER_TURNS;
    }
}

/* Leaves the buckets that it reaches in the crowd's `found`. */
static bool tower_search(const Battle *battle, const Tower *tower)
{
    Crowd *crowd = &battle->arena->crowd;
    crowd_search(crowd, tower->at, tower->figures.range);
    int32_t *found = crowd->found.items, count = 0;
    for (int32_t i = 0; i < crowd->found.count; i++)
        if (battle_reaches(battle, &tower->figures, tower->at, crowd->buckets.items[found[i]].at))
            found[count++] = found[i];
    crowd->found.count = count;
    return count > 0;
}

static int32_t tower_reload(const Battle *battle, const Tower *tower)
{
    if (!tower->rallied)
        return tower->figures.reload;
    int32_t might = int_max(battle_stat(battle, STAT_POWDER_MIGHT, 100), 1);
    return int_max(tower->figures.reload * 100 / might / powder_info[POWDER_RALLY].figures[0], 1);
}

static void tower_act(Battle *battle, Tower *tower, Events *events)
{
    if (tower->stun > 0) {
        tower->stun--;
        return;
    }
    int32_t wait = tower->wait = int_max(tower->wait - 1, -TIMER_MAX);
    if (wait > 0 || (tower->figures.attack != ATTACK_MARINES && !tower_search(battle, tower)))
        return;
    int32_t boost = MODIFIED(battle, STAT_FIRING, 100, .tower = tower) - 100;
    Firing firing = firing_of(battle, tower, tower->figures.damage, boost, events);
    /* The reload starts first, since a kill may shorten it. */
    tower->wait = tower_reload(battle, tower);
    if (!attack_acts[tower->figures.attack](&firing))
        tower->wait = wait;
}

/* Marines go first, so that every gun sees who is being held this turn. */
void towers_act(Battle *battle, Events *events)
{
    for (int32_t i = 0; i < battle->towers.count; i++)
        if (battle->towers.items[i].figures.attack == ATTACK_MARINES)
            marines_hold(battle, &battle->towers.items[i]);
    for (int32_t i = 0; i < battle->towers.count; i++)
        if (battle->towers.items[i].figures.attack != ATTACK_NONE)
            tower_act(battle, &battle->towers.items[i], events);
}

static void shell_spill(const Firing *firing, Point centre)
{
    Battle *battle = firing->battle;
    const TowerFigures *figures = &firing->tower->figures;
    Rect box = range_bounds(centre, figures->splash, battle->map.width, battle->map.height);
    for (Point at = {0, box.y}; at.y < box.y + box.height; at.y++)
        for (at.x = box.x; at.x < box.x + box.width; at.x++) {
            if (!in_range(centre, at, figures->splash))
                continue;
            Tile tile = map_tile(&battle->map, at);
            bool trodden =
                tile_is_lane(tile) || (point_equal(at, centre) && tile_is_buildable(tile));
            if ((figures->traits & TRAIT_TARS) && trodden)
                ground_tar(battle, at, figures->duration);
            if (figures->traits & TRAIT_IGNITES)
                ground_ignite(battle, at, hit_flame(battle, &firing->hit),
                              trodden && (figures->traits & TRAIT_SCORCHES), firing->events);
        }
}

static void shell_burst(Battle *battle, const Shell *shell, Events *events)
{
    Tower *tower = battle_tower_at(battle, shell->from);
    if (!tower)
        return;
    Firing firing = firing_of(battle, tower, shell->damage, shell->boost, events);
    events_add(events, tower_event(EVENT_SPLASH, tower, shell->to, tower->figures.splash));
    Victims victims;
    victims_near(&victims, battle, shell->to, tower->figures.splash);
    victims_strike(&firing, &victims);
    if (tower->figures.traits & (TRAIT_TARS | TRAIT_IGNITES))
        shell_spill(&firing, shell->to);
}

void shells_fall(Battle *battle, Events *events)
{
    int32_t flying = 0;
    for (int32_t i = 0; i < battle->shells.count; i++) {
        Shell shell = battle->shells.items[i];
        if (--shell.left > 0)
            battle->shells.items[flying++] = shell;
        else
            shell_burst(battle, &shell, events);
    }
    battle->shells.count = flying;
}
