#include "rules/manifest.h"

#include "content/fleets.h"
#include "rules/hooks.h"
#include "rules/land.h"
#include "rules/tuning.h"
#include "rules/ways.h"

enum {
    /*
     * Monkeys and waders come only to islands where their way leaves the lane for DETOUR_TILES. So
     * that towers can answer them, their way and a parrot's must pass near it for EXPOSED_TILES.
     */
    DETOUR_TILES = 4,
    EXPOSED_TILES = 9,
    ODDS_USUAL = 64,
    REPEAT_DIVISOR = 4,        /* of a kind's odds, each time that it has come in the same wave */
    BUDGET_SWING_PERCENT = 15, /* either way */
};

typedef struct {
    Battle *battle;
    const FleetInfo *fleet;
    Rng rng;
    int32_t next_route;
} Draw;

static bool gait_suits_dock(const Battle *battle, Gait gait, Point at)
{
    const Map *map = &battle->map;
    const WayTile *way = way_find(battle, gait, NONE, TIDE_HIGH, false);
    int32_t detour = 0, exposed = 0;
    for (Direction step; (step = way_direction(way[map_index(map, at)])) != NOWHERE;) {
        at = point_step(at, step);
        Tile tile = map_tile(map, at);
        Point lane;
        detour +=
            gait == GAIT_WADE ? tile == TILE_SHALLOWS || tile == TILE_FORD : !tile_is_lane(tile);
        exposed += exposed < EXPOSED_TILES && land_nearest_lane(battle, at, LANESIDE_TILES, &lane);
    }
    return (detour >= DETOUR_TILES || gait == GAIT_FLY) && exposed >= EXPOSED_TILES;
}

static bool gait_suits(const Battle *battle, Gait gait)
{
    const Routes *routes = battle->routes;
    for (int32_t i = 0; gait != GAIT_LANE && i < int_min(routes->dock_count, DOCKS_MAX); i++)
        if (!gait_suits_dock(battle, gait, routes->docks[i]))
            return false;
    return true;
}

uint32_t manifest_fleets(const Battle *battle, int32_t depth)
{
    bool suits[GAIT_COUNT];
    for (Gait gait = 0; gait < GAIT_COUNT; gait++)
        suits[gait] = gait_suits(battle, gait);
    uint32_t fleets = 0;
    for (int32_t fleet = 0; fleet < fleet_count(); fleet++) {
        const FleetInfo *info = &fleet_info[fleet];
        bool sails = depth >= info->first_depth && depth <= info->last_depth;
        for (int32_t i = 0; i < info->count; i++)
            sails &= suits[pirate_info[info->kinds[i]].gait];
        fleets |= (uint32_t)sails << fleet;
    }
    return fleets;
}

bool pirate_kind_is_rank_and_file(int32_t kind)
{
    const PirateInfo *info = &pirate_info[kind];
    return info->gait == GAIT_LANE && info->carries > 0 && !pirate_kind_escorts(kind);
}

/* Each wave brings in one more of the fleet's kinds. Past the first island, two come at once. */
static int32_t kinds_met(const Draw *draw, int32_t wave)
{
    return int_min(1 + wave + (draw->battle->setup.depth > 0), draw->fleet->count);
}

/* Only one crew of a wave leaves the lane, so that no wave goes round the whole defence. */
static int32_t kind_odds(int32_t kind, const Crew *crews, int32_t count)
{
    if (count == 0)
        return pirate_kind_is_rank_and_file(kind) ? ODDS_USUAL : 0;
    int32_t odds = ODDS_USUAL;
    for (const Crew *crew = crews; crew < crews + count; crew++) {
        if (pirate_info[crew->kind].gait != GAIT_LANE && pirate_info[kind].gait != GAIT_LANE)
            return 0;
        if (crew->kind == kind)
            odds = pirate_kind_escorts(kind) ? 0 : int_max(odds / REPEAT_DIVISOR, 1);
    }
    return odds;
}

/* The fleet's first kind opens the battle, and a kind that is new in a wave is its second crew. */
static int32_t draw_kind(Draw *draw, int32_t wave, const Crew *crews, int32_t count)
{
    int32_t met = kinds_met(draw, wave), odds[FLEET_KINDS_MAX];
    if (count == 0 && wave == 0)
        return (int32_t)draw->fleet->kinds[0];
    if (count == 1 && (wave == 0 || met > kinds_met(draw, wave - 1)))
        return (int32_t)draw->fleet->kinds[met - 1];
    for (int32_t i = 0; i < met; i++)
        odds[i] = kind_odds((int32_t)draw->fleet->kinds[i], crews, count);
    return (int32_t)draw->fleet->kinds[rng_weighted(&draw->rng, odds, met)];
}

static int32_t draw_elite(Draw *draw, int32_t wave, int32_t kind)
{
    int32_t odds =
        int_min(draw->battle->setup.depth, DEPTH_MOST_NUMEROUS) * ELITE_PERCENT_PER_DEPTH;
    if (wave == 0 || !pirate_kind_is_rank_and_file(kind) || !rng_percent(&draw->rng, odds))
        return ELITE_NONE;
    return rng_between(&draw->rng, ELITE_NONE + 1, ELITE_COUNT - 1);
}

int32_t manifest_open_route(const Battle *battle, int32_t wave, int32_t start)
{
    const Routes *routes = battle->routes;
    for (int32_t i = 0; i < routes->route_count; i++) {
        int32_t route = (start + i) % routes->route_count;
        bool dry = !routes->routes[route].fords || battle->waves.items[wave].tide == TIDE_LOW;
        if (dry && MODIFIED(battle, STAT_ROUTE_OPEN, true, .route = route, .wave = wave))
            return route;
    }
    return 0;
}

void manifest_add(Battle *battle, Crew like, int32_t kind, int32_t count)
{
    Crew crew = like;
    crew.kind = kind;
    crew.count = count;
    crew.from = battle->routes->routes[crew.route].tiles[0];
    crew.span = int_min((count - 1) * pirate_info[kind].spawn.gap, SPAN_MAX);
    battle_add_crew(battle, crew);
}

int32_t manifest_count(int32_t kind, int32_t elite, int32_t budget)
{
    int32_t cost = pirate_info[kind].spawn.cost;
    return int_max((percent_of(budget, elite_info[elite].count) + cost / 2) / cost, 1);
}

/* A short battle climbs more steeply, but does not get as far. */
int32_t manifest_stage(const Battle *battle, int32_t wave)
{
    int32_t last = int_max(setup_waves(&battle->setup) - 1, 1);
    return wave * 10 * (WAVE_COUNT - 1 + last) / (2 * last);
}

/* Crews take the open routes in turn, so that every dock and branch is used. */
static void draw_crews(Draw *draw, int32_t wave)
{
    Battle *battle = draw->battle;
    int32_t stage = manifest_stage(battle, wave), first = battle->crews.count;
    int32_t depth = int_min(battle->setup.depth, DEPTH_MOST_NUMEROUS);
    int32_t crews = CREWS_FIRST + stage / 10 / WAVES_PER_EXTRA_CREW + depth / DEPTHS_PER_EXTRA_CREW;
    int32_t budget = more_by(BUDGET_FIRST + BUDGET_PER_WAVE * stage / 10, BUDGET_PER_DEPTH * depth);
    budget = more_by(budget, rng_between(&draw->rng, -BUDGET_SWING_PERCENT, BUDGET_SWING_PERCENT));
    Crew crew = {.wave = wave};
    crew.poverty =
        100 - int_scale(100, 100 + BOUNTY_PER_DEPTH * depth, 100 + BUDGET_PER_DEPTH * depth);
    LIST_RESERVE(battle->crews, first + crews);
    for (int32_t i = 0; i < crews; i++) {
        int32_t kind = draw_kind(draw, wave, &battle->crews.items[first], i);
        int32_t share = budget / (crews - i);
        if (pirate_kind_escorts(kind)) {
            share /= 2;
            crew.delay += BEAT;
        } else {
            crew.route = manifest_open_route(battle, wave, draw->next_route);
            draw->next_route = crew.route + 1;
            crew.delay = LANDING_TURNS * i / (crews - 1);
        }
        crew.elite = draw_elite(draw, wave, kind);
        manifest_add(battle, crew, kind, manifest_count(kind, crew.elite, share));
        budget -= share;
    }
}

/* He lands in the middle of the wave, so that he has a flock before him and behind. */
static void add_boss(Battle *battle, int32_t first)
{
    int32_t boss = battle_stat(battle, STAT_CAPTAIN, battle->setup.captain);
    const Crew *crew = &battle->crews.items[first];
    if (boss != NONE)
        manifest_add(battle, (Crew){crew->wave, .route = crew->route, .delay = LANDING_TURNS / 2},
                     boss, 1);
}

void manifest_draw(Battle *battle)
{
    Setup *setup = &battle->setup;
    Rng rng = rng_stream(map_seed(&battle->map), "fleet");
    if (setup->fleet == NONE)
        setup->fleet = rng_bit(&rng, manifest_fleets(battle, setup->depth));
    Draw draw = {battle, &fleet_info[setup->fleet],
                 .rng = rng_stream(map_seed(&battle->map), "waves")};
    int32_t ebb = rng_between(&draw.rng, 1, TIDE_PERIOD - 1);
    for (int32_t wave = 0; wave < setup_waves(setup); wave++) {
        Wave record = {.tide = wave % TIDE_PERIOD == ebb ? TIDE_LOW : TIDE_HIGH,
                       .strength = 100 + STRENGTH_PER_WAVE * manifest_stage(battle, wave) / 10};
        LIST_ADD(battle->waves, record);
        int32_t first = battle->crews.count;
        draw_crews(&draw, wave);
        REACT(battle, ON_MANIFEST, .amount = wave);
        if (wave == setup_waves(setup) - 1)
            add_boss(battle, first);
    }
}
