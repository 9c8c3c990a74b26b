#include "bot/places.h"

#include "battle/query.h"
#include "bot/margin.h"
#include "bot/trial.h"

enum {
    TRIED_MOST = 10,
    TRIAL_EFFORT = 30 * SLICE_EFFORT,
    UPGRADES_EFFORT = 3 * TRIAL_EFFORT,
    OVERLOAD_PERCENT = 30, /* tougher than the defence can bear, to tell upgrades apart */
    GUESSES_KEPT = 3,      /* ahead of the sites that answer one crew */
    CLEARING_TILES = 3,    /* from a clearing, within which it opens sites and lines of fire */
    URGENT = 5,            /* times as much is a thief worth hitting, or one whose ward it breaks */
    KEG_LEAD = 2,          /* tiles that a pirate walks while a keg's fuse burns */
};

static void add(Places *places, Point at, int32_t worth)
{
    if (worth > 0)
        places->count = sites_rank(places->items, places->count, PLACES_MAX, (Site){at, worth});
}

static void move_up(Places *places, int32_t from, int32_t to)
{
    Site site = places->items[from];
    memmove(&places->items[to + 1], &places->items[to], (size_t)(from - to) * sizeof site);
    places->items[to] = site;
}

/* A place next to a better one would do much the same, so it goes behind all that are apart. */
static void spread(Places *places)
{
    for (int32_t i = 0, apart = 0; i < places->count; i++) {
        bool crowded = false;
        for (int32_t better = 0; better < apart; better++)
            crowded |= point_chebyshev(places->items[i].at, places->items[better].at) <= 1;
        if (!crowded)
            move_up(places, i, apart++);
    }
}

/* Puts a site at `rank`, unless it is already as high. False if it is. */
static bool promote(Places *places, Site site, int32_t rank)
{
    int32_t found = 0;
    while (found < places->count && !point_equal(places->items[found].at, site.at))
        found++;
    if (found < rank)
        return false;
    if (found == places->count) {
        places->count = int_min(places->count + 1, PLACES_MAX);
        found = places->count - 1;
        places->items[found] = site;
    }
    move_up(places, found, rank);
    return true;
}

/* A few waders can cost more than the crowd on the lane, so each way's best site is tried too. */
static void add_site_for_each_way(const Battle *battle, int32_t kind, Places *places)
{
    int32_t count, rank = int_min(places->count, GUESSES_KEPT);
    const Crew *crews = battle_crews(battle, battle->wave, &count);
    for (int32_t i = 0; i < count && rank < TRIED_MOST; i++) {
        bool first = crew_concerns(&crews[i], kind);
        for (int32_t other = 0; other < i; other++)
            first &= !crews_share_way(battle, &crews[i], &crews[other]);
        if (!first)
            continue;
        Site best;
        uint8_t *traffic = mem_zeroed(map_area(&battle->map), 1);
        traffic_add_crew(battle, &crews[i], UINT8_MAX, traffic);
        if (sites_on_traffic(battle, kind, traffic, &best, 1))
            rank += promote(places, best, rank);
        free(traffic);
    }
}

static void guess_sites(const Battle *battle, int32_t kind, Places *places)
{
    places->count = sites_best(battle, kind, places->items, PLACES_MAX);
    if (kind == TOWER_BARRICADE)
        spread(places);
    else if (tower_info[kind].grades[GRADE_FIRST].figures.range > 0)
        add_site_for_each_way(battle, kind, places);
}

static int32_t traffic_near(const Battle *battle, const uint8_t *traffic, Point at, int32_t range)
{
    int32_t total = 0;
    Rect box = range_bounds(at, range, battle->map.width, battle->map.height);
    FOR_EACH_POINT(tile, box)
        total += in_range(at, tile, range) ? traffic[map_index(&battle->map, tile)] : 0;
    return total;
}

/* It is worth the walking that it adds under the guns. */
static int32_t bend_worth(const Battle *battle, const uint8_t *traffic, const Scar *scar)
{
    int32_t guns = 100 - site_guns(battle, scar->at);
    for (int32_t nth = 0; nth < BEND_TILES; nth++)
        guns += site_guns(battle, bend_tile(scar->at, (Direction)scar->side, nth)) / BEND_TILES * 2;
    return percent_of(int_max(guns, 100), traffic[map_index(&battle->map, scar->at)]);
}

/* It goes under the dearest and busiest tower, or else on a site for a new one. */
static int32_t mound_worth(const Battle *battle, const uint8_t *traffic, Point at)
{
    enum { UNBUILT_GOLD = 10 };
    const Tower *tower = battle_tower_at(battle, at);
    if (tower && (tower->figures.damage > 0 || (tower->figures.traits & TRAIT_IGNITES)))
        return percent_of(traffic_near(battle, traffic, at, tower->figures.range), tower->paid);
    if (!site_check(battle, battle->setup.kit[0], at, NULL))
        return 0;
    return percent_of(traffic_near(battle, traffic, at, CLEARING_TILES * RANGE_UNIT), UNBUILT_GOLD);
}

static int32_t clearing_worth(const Battle *battle, const uint8_t *traffic, Point at)
{
    int32_t opened = 0;
    Rect felled = felling_bounds(at);
    FOR_EACH_POINT(tile, felled)
        opened += tile_is_obstacle(map_tile(&battle->map, tile));
    for (int32_t i = 0; i < battle->towers.count; i++)
        opened +=
            CLEARING_TILES * (point_chebyshev(battle->towers.items[i].at, at) <= CLEARING_TILES);
    return opened * traffic_near(battle, traffic, at, CLEARING_TILES * RANGE_UNIT);
}

static void guess_spadework(const Battle *battle, Order order, Places *places)
{
    uint8_t *traffic = traffic_new(battle, TOWER_BARRICADE);
    Rect whole = {0, 0, battle->map.width, battle->map.height};
    FOR_EACH_POINT(at, whole) {
        Scar scar;
        order.at = at;
        if (tile_is_lane(map_tile(&battle->map, at)) || !order_scar(battle, &order, &scar, NULL))
            continue;
        add(places, at,
            order.verb == VERB_BEND    ? bend_worth(battle, traffic, &scar)
            : order.verb == VERB_MOUND ? mound_worth(battle, traffic, at)
                                       : clearing_worth(battle, traffic, at));
    }
    free(traffic);
    if (order.verb == VERB_CLEAR)
        spread(places);
}

/* For each tile, how much it is worth to hit those who will be on it. The caller frees it. */
static int32_t *quarry_new(const Battle *battle, int32_t kind)
{
    int32_t *quarry = mem_zeroed(map_area(&battle->map), sizeof *quarry);
    for (int32_t i = 0; i < battle->pirates.count; i++) {
        const Pirate *pirate = &battle->pirates.items[i];
        Point at =
            kind == POWDER_KEG ? way_ahead(battle, pirate, false, KEG_LEAD) : pirate_tile(pirate);
        bool urgent = pirate->chests > 0 || pirate_is(pirate, STATUS_WARD);
        bool lurks = pirate_is_hidden(battle, pirate) && !pirate_is(pirate, STATUS_VEIL);
        if (!lurks && map_contains(&battle->map, at))
            tally_add(&quarry[map_index(&battle->map, at)],
                      urgent ? URGENT * pirate->full_health : pirate->health);
    }
    return quarry;
}

/* Of places that strike the same pirates, the one that is nearest to them wins. */
static int32_t charge_worth(const Battle *battle, const int32_t *quarry, int32_t kind, Point at)
{
    int32_t worth = 0;
    Rect bounds = charge_bounds(battle, kind, at);
    FOR_EACH_POINT(tile, bounds) {
        int32_t here = quarry[map_index(&battle->map, tile)];
        if (here > 0 && charge_covers(battle, kind, at, tile))
            tally_add(&worth, more_by(here, -point_manhattan(at, tile)));
    }
    return worth;
}

static bool is_by_quarry(const Map *map, const int32_t *quarry, Point at)
{
    Rect near = rect_overlap(rect_around(at, 1), (Rect){0, 0, map->width, map->height});
    FOR_EACH_POINT(tile, near)
        if (quarry[map_index(map, tile)] > 0)
            return true;
    return false;
}

/* Takes the best of the aims out of them. Those whom it strikes then count for less. */
static Site take_best_aim(const Battle *battle, int32_t kind, int32_t *quarry, Track *aims)
{
    Site best = {.cover = -1};
    int32_t index = 0;
    for (int32_t i = 0; i < aims->count; i++) {
        int32_t worth = charge_worth(battle, quarry, kind, aims->items[i]);
        if (worth > best.cover) {
            best = (Site){aims->items[i], worth};
            index = i;
        }
    }
    LIST_REMOVE(*aims, index);
    Rect bounds = charge_bounds(battle, kind, best.at);
    FOR_EACH_POINT(tile, bounds)
        if (charge_covers(battle, kind, best.at, tile))
            quarry[map_index(&battle->map, tile)] /= URGENT;
    return best;
}

/* The likeliest thieves may be doomed anyway, so the list goes round all the crowds in turn. */
static void guess_targets(const Battle *battle, int32_t kind, Places *places)
{
    int32_t *quarry = quarry_new(battle, kind);
    Track aims = {0};
    Rect whole = {0, 0, battle->map.width, battle->map.height};
    FOR_EACH_POINT(at, whole)
        if (is_by_quarry(&battle->map, quarry, at) && charge_check(battle, kind, at, NULL))
            LIST_ADD(aims, at);
    while (aims.count > 0 && places->count < TRIED_MOST)
        places->items[places->count++] = take_best_aim(battle, kind, quarry, &aims);
    free(aims.items);
    free(quarry);
}

static void guess_rallies(const Battle *battle, Places *places)
{
    for (int32_t i = 0; i < battle->towers.count; i++) {
        const Tower *tower = &battle->towers.items[i];
        if (charge_check(battle, POWDER_RALLY, tower->at, NULL))
            add(places, tower->at, 1 + tower->paid + (tower->damage - tower->damage_before) / 2);
    }
}

Places places_guess(const Battle *battle, Order order)
{
    Places places = {0};
    if (order.verb == VERB_BUILD)
        guess_sites(battle, order.tower, &places);
    else if (verb_has(order.verb, VERB_SPENDS_SPADE))
        guess_spadework(battle, order, &places);
    else if (powder_info[order.powder].target == TARGET_TOWER)
        guess_rallies(battle, &places);
    else
        guess_targets(battle, order.powder, &places);
    return places;
}

/*
 * Less is better. Chests come first. Where some are lost anyway, more damage is nearer to saving
 * one, and where none is, less health at the hoard is safer.
 */
static int64_t harm_done(const Wave *wave)
{
    int32_t nearness = wave->lost > 0 ? TALLY_MAX - wave->damage : wave->reached_health;
    return (int64_t)wave->lost * (TALLY_MAX + 1) + nearness;
}

/* The order is paid for, so that a place can be found before it can be afforded. */
static bool trial_play(Battle *trial, const Order *order, int32_t limit, int32_t *effort)
{
    if (order->verb == VERB_BUILD)
        trial->gold = int_max(trial->gold, battle_price(trial, order->tower));
    order_apply(trial, order, NULL, NULL);
    trial_launch(trial);
    *effort += (int32_t)map_area(&trial->map);
    while (trial->phase == PHASE_WAVE && *effort < limit)
        *effort += trial_step(trial);
    return trial->phase != PHASE_WAVE;
}

bool places_can_be_tried(const Battle *battle)
{
    return map_area(&battle->map) * TRIED_MOST < TRIAL_EFFORT;
}

void places_try(const Battle *battle, Order order, Places *places)
{
    Battle trial = {0};
    int64_t harms[TRIED_MOST];
    for (int32_t i = 0, effort = 0; i < int_min(places->count, TRIED_MOST); i++) {
        order.at = places->items[i].at;
        battle_copy(&trial, battle);
        if (!trial_play(&trial, &order, TRIAL_EFFORT, &effort))
            break;
        int64_t harm = harm_done(&trial.waves.items[battle->wave]);
        int32_t rank = i;
        for (; rank > 0 && harms[rank - 1] > harm; rank--)
            harms[rank] = harms[rank - 1];
        harms[rank] = harm;
        move_up(places, i, rank);
        if (harm == 0)
            break;
    }
    battle_free(&trial);
}

/* Puts an order among the first `count`, which are ranked by `costs`, the least first. */
static void rank_order(Order *orders, int64_t *costs, int32_t count, Order order, int64_t cost)
{
    for (; count > 0 && costs[count - 1] > cost; count--) {
        orders[count] = orders[count - 1];
        costs[count] = costs[count - 1];
    }
    orders[count] = order;
    costs[count] = cost;
}

Upgrades upgrades_guess(const Battle *battle)
{
    Upgrades upgrades = {0};
    int64_t costs[PLACES_MAX];
    for (int32_t i = 0; i < battle->towers.count; i++) {
        const Tower *tower = &battle->towers.items[i];
        for (int32_t grade = 0; grade < GRADE_COUNT; grade++) {
            Order order = order_upgrade(tower, grade);
            int64_t cost = tower->damage_before - tower->damage;
            if (!order_check(battle, &order, NULL) ||
                (upgrades.count == PLACES_MAX && cost >= costs[PLACES_MAX - 1]))
                continue;
            upgrades.count = int_min(upgrades.count + 1, PLACES_MAX);
            rank_order(upgrades.items, costs, upgrades.count - 1, order, cost);
        }
    }
    return upgrades;
}

void upgrades_try(const Battle *battle, int32_t margin, Upgrades *upgrades)
{
    Battle trial = {0};
    int64_t harms[PLACES_MAX];
    for (int32_t i = 0, effort = 0; i < upgrades->count; i++) {
        battle_copy(&trial, battle);
        if (margin >= 0)
            trial_load(&trial, more_by(100 + margin, OVERLOAD_PERCENT));
        if (!trial_play(&trial, &upgrades->items[i], UPGRADES_EFFORT, &effort))
            break;
        rank_order(upgrades->items, harms, i, upgrades->items[i],
                   harm_done(&trial.waves.items[battle->wave]));
    }
    battle_free(&trial);
}
