/* Who comes: each wave's tide and crews, drawn from a budget to suit the island. */
#include "base/rng.h"
#include "battle/rules.h"

enum {
    DETOUR_TILES = 4,  /* a gait is worth mustering if its way leaves the lane for this many, */
    EXPOSED_TILES = 9, /* and fair if it passes beside the lane, where towers go, for this many */
    FAVOURITES = 2,
    ODDS_UNIT = 64,
    WEARY_PERCENT = 45,        /* of a kind's odds are left each time that it has come */
    BUDGET_SWING_PERCENT = 15, /* either way */
    HEAD_START = 2, /* waves by which a later island may bring kinds forward, even to its first */
};

typedef struct {
    Battle *battle;
    Rng rng;
    int32_t odds[CAPTAIN_FIRST];
    int32_t next_route;
} Muster;

static bool gait_suits_dock(const Battle *battle, Gait gait, Point at)
{
    const Map *map = &battle->map;
    const Signpost *posts = way_find(battle, gait, NONE, TIDE_HIGH, false);
    int32_t detour = 0, exposed = 0;
    for (Direction step; (step = signpost_direction(posts[map_index(map, at)])) != NOWHERE;) {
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

static void muster_weigh_kinds(Muster *muster)
{
    for (int32_t kind = 0; kind < CAPTAIN_FIRST; kind++)
        if (gait_suits(muster->battle, pirate_info[kind].gait))
            muster->odds[kind] = pirate_info[kind].muster.odds * ODDS_UNIT;
    for (int32_t i = 0; i < FAVOURITES; i++)
        muster->odds[rng_between(&muster->rng, 1, CAPTAIN_FIRST - 1)] *= FAVOURITE_ODDS;
}

static bool is_escort(int32_t kind)
{
    return pirate_info[kind].habits & (HABIT_HEALS | HABIT_HASTENS);
}

/*
 * A wave opens with a crew that keeps to the lane. No kind but the deckhand comes twice in it, and
 * only one leaves the lane, so that no wave goes round the whole defence.
 */
static int32_t muster_draw_kind(Muster *muster, int32_t wave, const Crew *crews, int32_t count)
{
    int32_t season = wave + int_min(muster->battle->setup.depth, wave + HEAD_START);
    bool strays = count == 0;
    int32_t odds[CAPTAIN_FIRST];
    for (int32_t i = 0; i < count; i++)
        strays |= pirate_info[crews[i].kind].gait != GAIT_LANE;
    for (int32_t kind = 0; kind < CAPTAIN_FIRST; kind++) {
        const PirateInfo *info = &pirate_info[kind];
        bool barred = info->muster.debut > season || (strays && info->gait != GAIT_LANE) ||
                      (count == 0 && is_escort(kind));
        odds[kind] = barred ? 0 : muster->odds[kind];
    }
    for (int32_t i = 0; i < count; i++)
        if (crews[i].kind != PIRATE_DECKHAND)
            odds[crews[i].kind] = 0;
    return rng_weighted(&muster->rng, odds, CAPTAIN_FIRST);
}

/* Crews take the open routes in turn, so that every dock and branch is used. */
static int32_t muster_next_route(Muster *muster, Tide tide)
{
    const Routes *routes = muster->battle->routes;
    int32_t route;
    do
        route = muster->next_route++ % routes->route_count;
    while (routes->routes[route].fords && tide == TIDE_HIGH);
    return route;
}

static void crew_add(Battle *battle, Crew crew, int32_t kind, int32_t count)
{
    crew.kind = kind;
    crew.count = count;
    crew.from = battle->routes->routes[crew.route].tiles[0];
    crew.span = (count - 1) * pirate_info[kind].muster.gap;
    LIST_ADD(battle->crews, crew);
}

static void muster_crews(Muster *muster, int32_t wave, Tide tide)
{
    Battle *battle = muster->battle;
    int32_t first = battle->crews.count, crews = CREWS_FIRST + wave / WAVES_PER_EXTRA_CREW;
    int32_t budget = BUDGET_FIRST + BUDGET_PER_WAVE * wave;
    budget +=
        percent_of(budget, rng_between(&muster->rng, -BUDGET_SWING_PERCENT, BUDGET_SWING_PERCENT));
    Crew crew = {.wave = wave};
    LIST_RESERVE(battle->crews, first + crews);
    for (int32_t i = 0; i < crews; i++) {
        int32_t kind = muster_draw_kind(muster, wave, &battle->crews.items[first], i);
        int32_t cost = pirate_info[kind].muster.cost;
        int32_t count = int_max((budget / (crews - i) + cost / 2) / cost, 1);
        if (is_escort(kind)) {
            count = (count + 1) / 2;
            crew.delay += BEAT;
        } else {
            crew.route = muster_next_route(muster, tide);
            crew.delay = LANDING_TURNS * i / (crews - 1);
        }
        crew_add(battle, crew, kind, count);
        budget -= count * cost;
        if (kind != PIRATE_DECKHAND)
            muster->odds[kind] = percent_of(muster->odds[kind], WEARY_PERCENT);
    }
}

static void muster_stowaways(Battle *battle, int32_t first)
{
    for (int32_t i = first, end = battle->crews.count; i < end; i++) {
        Crew crew = battle->crews.items[i];
        crew.delay += crew.span + BEAT;
        if (!is_escort(crew.kind))
            crew_add(battle, crew, PIRATE_RAT, STOWAWAY_RATS);
    }
}

/* He lands in the midst of the wave's first crew, so that he has a flock to lead. */
static void muster_captain(Battle *battle, int32_t first)
{
    int32_t captain = battle->setup.captain;
    if (captain == NONE && battle_has_rule(battle, LEVEL_ARMADA))
        captain = CAPTAIN_FIRST + (int32_t)(map_seed(&battle->map) % CAPTAIN_COUNT);
    Crew crew = battle->crews.items[first];
    crew.delay += crew.span / 2;
    if (captain != NONE)
        crew_add(battle, crew, captain, 1);
}

void muster_waves(Battle *battle)
{
    Muster muster = {.battle = battle, .rng = rng_stream(map_seed(&battle->map), "waves")};
    muster_weigh_kinds(&muster);
    int32_t ebb = rng_between(&muster.rng, 1, TIDE_PERIOD - 1);
    for (int32_t wave = 0; wave < WAVE_COUNT; wave++) {
        bool low = wave % TIDE_PERIOD == ebb && !battle_has_relic(battle, RELIC_MOONSTONE);
        Tide tide = low ? TIDE_LOW : TIDE_HIGH;
        Wave record = {.tide = (int32_t)tide, .strength = 100 + STRENGTH_PER_WAVE * wave};
        LIST_ADD(battle->waves, record);
        int32_t first = battle->crews.count;
        muster_crews(&muster, wave, tide);
        if (battle_has_rule(battle, LEVEL_STOWAWAYS))
            muster_stowaways(battle, first);
        if (wave == WAVE_COUNT - 1)
            muster_captain(battle, first);
    }
}

const Crew *battle_crews(const Battle *battle, int32_t wave, int32_t *count)
{
    const Crew *crews = battle->crews.items;
    int32_t first = 0;
    while (first < battle->crews.count && crews[first].wave < wave)
        first++;
    int32_t end = first;
    while (end < battle->crews.count && crews[end].wave == wave)
        end++;
    *count = end - first;
    return crews + first;
}
