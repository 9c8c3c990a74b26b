#include "rules/charges.h"

#include "rules/chests.h"
#include "rules/ground.h"
#include "rules/hit.h"
#include "rules/tuning.h"
#include "rules/victims.h"

bool charge_check(const Battle *battle, int32_t kind, Point at, Error *error)
{
    if (!map_contains(&battle->map, at))
        return FAIL(error, "%d,%d is off the map.", at.x, at.y);
    if (battle->charges.count == CHARGES_MAX)
        return FAIL(error, "An island holds no more than %d kegs.", CHARGES_MAX);
    Target target = powder_info[kind].target;
    if (target == TARGET_LANE)
        return tile_is_lane(map_tile(&battle->map, at)) || FAIL(error, "A keg goes on the lane.");
    if (target != TARGET_TOWER)
        return true;
    const Tower *tower = battle_tower_at(battle, at);
    if (!tower || tower->figures.attack == ATTACK_NONE)
        return FAIL(error, "A rally is for a tower that fires.");
    return !tower->rallied || FAIL(error, "That tower is rallied already.");
}

void charge_lay(Battle *battle, int32_t kind, Point at)
{
    battle->stores.powder--;
    tally_add(&battle_wave(battle)->fired, 1);
    LIST_ADD(battle->charges, ((Charge){kind, at, .fuse = kind != POWDER_KEG}));
    if (kind == POWDER_RALLY) {
        Tower *tower = battle_tower_at(battle, at);
        tower->rallied = true;
        tower->stun = 0;
    }
    battle->stale = true;
    REACT(battle, ON_POWDER, .events = NULL);
}

static int32_t lane_within(const Map *map, Rect box)
{
    int32_t tiles = 0;
    FOR_EACH_POINT(at, box)
        tiles += tile_is_lane(map_tile(map, at));
    return tiles;
}

Rect charge_bounds(const Battle *battle, int32_t kind, Point at)
{
    Rect whole = {0, 0, battle->map.width, battle->map.height};
    int32_t tiles = powder_info[kind].range / RANGE_UNIT;
    if (powder_info[kind].target != TARGET_LINE)
        return rect_overlap(rect_around(at, tiles), whole);
    Rect row = {at.x - tiles, at.y - 1, 2 * tiles + 1, 3};
    Rect column = {at.x - 1, at.y - tiles, 3, 2 * tiles + 1};
    bool across = lane_within(&battle->map, row) >= lane_within(&battle->map, column);
    return rect_overlap(across ? row : column, whole);
}

static bool strikes(const Charge *charge, Rect bounds, Point tile)
{
    const PowderInfo *info = &powder_info[charge->kind];
    return rect_contains(bounds, tile) &&
           (info->target == TARGET_LINE || in_range(charge->at, tile, info->range));
}

bool charge_covers(const Battle *battle, int32_t kind, Point at, Point tile)
{
    return strikes(&(Charge){.kind = kind, .at = at}, charge_bounds(battle, kind, at), tile);
}

static const Flame carcass_flame = {2 * FIRE_TURNS, CARCASS_HEAT, 0};

/* A flare roots even those who have hardened, since it can be fired only so often. */
static void flare_dazzle(Battle *battle, Pirate *pirate, int32_t might, Events *events)
{
    const int32_t *figures = powder_info[POWDER_FLARE].figures;
    int32_t turns = int_min(percent_of(figures[0], might), TIMER_MAX);
    if (!pirate_has(pirate, HABIT_UNSTOPPABLE))
        pirate->statuses[STATUS_STUN] = int_max(pirate->statuses[STATUS_STUN], turns);
    hit_deal(battle, pirate, &(Hit){HIT_POWDER, .traits = TRAIT_MARKS, .duration = figures[1]},
             events);
}

static void charge_strike(Battle *battle, int32_t kind, Pirate *pirate, Events *events)
{
    int32_t might = battle_stat(battle, STAT_POWDER_MIGHT, 100);
    if (kind == POWDER_FLARE) {
        flare_dazzle(battle, pirate, might, events);
        return;
    }
    if (kind == POWDER_GRAPPLE)
        pirate_return_chests(battle, pirate, events);
    if (kind == POWDER_CARCASS)
        pirate_ignite(pirate, carcass_flame);
    Hit hit = hit_of_share(HIT_POWDER, pirate, percent_of(powder_info[kind].figures[0], might));
    hit_deal(battle, pirate, &hit, events);
}

static void charge_go_off(Battle *battle, Charge charge, Events *events)
{
    events_add(events, place_event(EVENT_POWDER, charge.at, charge.kind));
    if (charge.kind == POWDER_RALLY)
        return;
    Rect bounds = charge_bounds(battle, charge.kind, charge.at);
    for (int32_t i = 0; i < battle->pirates.count; i++) {
        Pirate *pirate = &battle->pirates.items[i];
        if (pirate->health > 0 && strikes(&charge, bounds, pirate_tile(pirate)))
            charge_strike(battle, charge.kind, pirate, events);
    }
    if (charge.kind == POWDER_GRAPPLE)
        chests_return_near(battle, charge.at, powder_info[charge.kind].range);
    if (charge.kind != POWDER_CARCASS)
        return;
    FOR_EACH_POINT(at, bounds)
        if (strikes(&charge, bounds, at))
            ground_ignite(battle, at, carcass_flame, tile_is_lane(map_tile(&battle->map, at)),
                          events);
}

static bool is_lit(const Battle *battle, const Charge *keg)
{
    Victims near;
    victims_near(&near, battle, keg->at, RANGE_UNIT);
    for (int32_t i = 0; i < near.count; i++)
        if (!pirate_flies(near.items[i]))
            return true;
    return false;
}

void charges_burn(Battle *battle, Events *events)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < battle->charges.count; i++) {
        Charge charge = battle->charges.items[i];
        if (charge.fuse == 1) {
            charge_go_off(battle, charge, events);
            continue;
        }
        charge.fuse = charge.fuse > 0           ? charge.fuse - 1
                      : is_lit(battle, &charge) ? KEG_FUSE_TURNS
                                                : 0;
        battle->charges.items[kept++] = charge;
    }
    battle->charges.count = kept;
}

void charges_put_out(Battle *battle)
{
    for (int32_t i = 0; i < battle->charges.count; i++)
        battle->charges.items[i].fuse = 0;
}
