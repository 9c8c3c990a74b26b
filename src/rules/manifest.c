#include "rules/manifest.h"

#include "base/rng.h"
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
    FAVOURITES = 2,
    ODDS_UNIT = 64,
    REPEAT_PERCENT = 45,       /* of a kind's odds are left each time that it has come */
    BUDGET_SWING_PERCENT = 15, /* either way */
    HEAD_START = 2, /* on later islands, kinds may come in wave 1 that would wait this long */
};

typedef struct {
    Battle *battle;
    Rng rng;
    int32_t odds[CAPTAIN_FIRST];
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

static void weigh_kinds(Draw *draw)
{
    for (int32_t kind = 0; kind < CAPTAIN_FIRST; kind++)
        if (gait_suits(draw->battle, pirate_info[kind].gait))
            draw->odds[kind] = pirate_info[kind].spawn.odds * ODDS_UNIT;
    for (int32_t i = 0; i < FAVOURITES; i++)
        draw->odds[rng_between(&draw->rng, 1, CAPTAIN_FIRST - 1)] *= FAVOURITE_ODDS;
}

/*
 * A wave opens with a crew that keeps to the lane. No kind but the deckhand comes twice in it, and
 * only one leaves the lane, so that no wave goes round the whole defence.
 */
static int32_t draw_kind(Draw *draw, int32_t wave, const Crew *crews, int32_t count)
{
    int32_t season = wave + int_min(draw->battle->setup.depth, wave + HEAD_START);
    bool strays = count == 0;
    int32_t odds[CAPTAIN_FIRST];
    for (int32_t i = 0; i < count; i++)
        strays |= pirate_info[crews[i].kind].gait != GAIT_LANE;
    for (int32_t kind = 0; kind < CAPTAIN_FIRST; kind++) {
        const PirateInfo *info = &pirate_info[kind];
        bool barred = info->spawn.debut > season || (strays && info->gait != GAIT_LANE) ||
                      (count == 0 && pirate_kind_escorts(kind));
        odds[kind] = barred ? 0 : draw->odds[kind];
    }
    for (int32_t i = 0; i < count; i++)
        if (crews[i].kind != PIRATE_DECKHAND)
            odds[crews[i].kind] = 0;
    return rng_weighted(&draw->rng, odds, CAPTAIN_FIRST);
}

/* Crews take the open routes in turn, so that every dock and branch is used. */
static int32_t next_route(Draw *draw, Tide tide)
{
    const Routes *routes = draw->battle->routes;
    int32_t route;
    do
        route = draw->next_route++ % routes->route_count;
    while (routes->routes[route].fords && tide == TIDE_HIGH);
    return route;
}

void manifest_add(Battle *battle, Crew like, int32_t kind, int32_t count)
{
    Crew crew = like;
    crew.kind = kind;
    crew.count = count;
    crew.from = battle->routes->routes[crew.route].tiles[0];
    crew.span = (count - 1) * pirate_info[kind].spawn.gap;
    LIST_ADD(battle->crews, crew);
}

static void draw_crews(Draw *draw, int32_t wave, Tide tide)
{
    Battle *battle = draw->battle;
    int32_t first = battle->crews.count, crews = CREWS_FIRST + wave / WAVES_PER_EXTRA_CREW;
    int32_t budget = BUDGET_FIRST + BUDGET_PER_WAVE * wave;
    budget +=
        percent_of(budget, rng_between(&draw->rng, -BUDGET_SWING_PERCENT, BUDGET_SWING_PERCENT));
    Crew crew = {.wave = wave};
    LIST_RESERVE(battle->crews, first + crews);
    for (int32_t i = 0; i < crews; i++) {
        int32_t kind = draw_kind(draw, wave, &battle->crews.items[first], i);
        int32_t cost = pirate_info[kind].spawn.cost;
        int32_t count = int_max((budget / (crews - i) + cost / 2) / cost, 1);
        if (pirate_kind_escorts(kind)) {
            count = (count + 1) / 2;
            crew.delay += BEAT;
        } else {
            crew.route = next_route(draw, tide);
            crew.delay = LANDING_TURNS * i / (crews - 1);
        }
        manifest_add(battle, crew, kind, count);
        budget -= count * cost;
        if (kind != PIRATE_DECKHAND)
            draw->odds[kind] = percent_of(draw->odds[kind], REPEAT_PERCENT);
    }
}

/* The captain lands amid the wave's first crew, so that he has a flock to lead. */
static void add_captain(Battle *battle, int32_t first)
{
    int32_t captain = battle_stat(battle, STAT_CAPTAIN, battle->setup.captain);
    Crew crew = battle->crews.items[first];
    crew.delay += crew.span / 2;
    if (captain != NONE)
        manifest_add(battle, crew, captain, 1);
}

void manifest_draw(Battle *battle)
{
    Draw draw = {.battle = battle, .rng = rng_stream(map_seed(&battle->map), "waves")};
    weigh_kinds(&draw);
    int32_t ebb = rng_between(&draw.rng, 1, TIDE_PERIOD - 1);
    for (int32_t wave = 0; wave < WAVE_COUNT; wave++) {
        int32_t usual = wave % TIDE_PERIOD == ebb ? TIDE_LOW : TIDE_HIGH;
        Tide tide = (Tide)battle_stat(battle, STAT_TIDE, usual);
        Wave record = {.tide = (int32_t)tide, .strength = 100 + STRENGTH_PER_WAVE * wave};
        LIST_ADD(battle->waves, record);
        int32_t first = battle->crews.count;
        draw_crews(&draw, wave, tide);
        REACT(battle, ON_MANIFEST, .amount = wave);
        if (wave == WAVE_COUNT - 1)
            add_captain(battle, first);
    }
}
