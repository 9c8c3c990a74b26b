/* Each law is a row of the table at the end, and the functions that the row names. */
#include "effects/laws.h"

#include "base/hash.h"
#include "effects/common.h"
#include "rules/status.h"
#include "rules/terrain.h"

enum {
    MARKED_LEAST = 10, /* tiles of a route, for a law that marks them to matter */
    MIRES = 3,
    MIRE_TILES = 4,
    STONES = 6,
    STONE_TILES = 2, /* from the lane */
    FLOOD_TILES = 2, /* from the water */
};

static void mark(const Battle *battle, Point at, bool marked)
{
    Spot *spot = battle_spot(battle, at);
    spot->flags = (uint16_t)(marked ? spot->flags | SPOT_LAW : spot->flags & ~SPOT_LAW);
}

/* A route cuts the corners of the lane, and they are marked with it. */
static void mark_stretch(const Battle *battle, const Route *route, int32_t from, int32_t to,
                         bool marked)
{
    for (int32_t i = int_max(from, 1); i < int_min(to, route->length); i++) {
        Point at = route->tiles[i], last = route->tiles[i - 1];
        const Point tiles[] = {at, {at.x, last.y}, {last.x, at.y}};
        for (int32_t j = 0; j < COUNT_OF(tiles); j++)
            if (tile_is_lane(map_tile(battle_first_map(battle), tiles[j])))
                mark(battle, tiles[j], marked);
    }
}

static void mark_route(const Battle *battle, int32_t route, bool marked)
{
    mark_stretch(battle, &battle->routes->routes[route], 0, INT32_MAX, marked);
}

/* Routes are as the island began, so a mark on one moves out with each bend. */
static void marks_follow_bends(const Battle *battle)
{
    for (int32_t i = 0; i < battle->scars.count; i++) {
        const Scar *scar = &battle->scars.items[i];
        if (scar->kind != SCAR_BENT || !battle_spot_has(battle, scar->at, SPOT_LAW))
            continue;
        mark(battle, scar->at, false);
        for (int32_t nth = 0; nth < BEND_TILES; nth++) {
            Point at = bend_tile(scar->at, (Direction)scar->side, nth);
            if (map_contains(&battle->map, at))
                mark(battle, at, true);
        }
    }
}

typedef bool TileTest(const Battle *battle, Point at);

static void mark_where(const Battle *battle, TileTest *test)
{
    Rect whole = {0, 0, battle->map.width, battle->map.height};
    FOR_EACH_POINT(at, whole)
        mark(battle, at, test(battle, at));
}

/* It must touch some of the first route, and spare some. */
static bool touches_route(const Battle *battle, TileTest *test)
{
    const Route *route = &battle->routes->routes[0];
    int32_t touched = 0;
    for (int32_t i = 0; i < route->length; i++)
        touched += test(battle, route->tiles[i]);
    return touched >= MARKED_LEAST && 3 * touched <= 2 * route->length;
}

static bool has_narrow_lane(const Battle *battle)
{
    return battle->routes->lane_width == 1 && battle->arena->keeps_to_lane;
}

static bool from_half_way(const Battle *battle, int32_t wave)
{
    return wave >= setup_waves(&battle->setup) / 2;
}

static bool has_split(const Battle *battle)
{
    const Routes *routes = battle->routes;
    return has_narrow_lane(battle) && routes->route_count > 1 && !routes->routes[1].fords &&
           routes->routes[1].dock == routes->routes[0].dock;
}

static void eruption_marks(Self *self, const Incident *on)
{
    if (!has_split(on->battle))
        return;
    mark_route(on->battle, 0, true);
    mark_route(on->battle, 1, false);
    marks_follow_bends(on->battle);
    on->battle->barred = from_half_way(on->battle, on->battle->wave);
}

static int32_t eruption_closes(const Self *self, const Subject *of, int32_t open)
{
    const Route *route = &of->battle->routes->routes[of->route];
    for (int32_t i = 0; i < route->length && from_half_way(of->battle, of->wave); i++)
        if (battle_spot_has(of->battle, route->tiles[i], SPOT_LAW))
            return false;
    return open;
}

static bool has_second_dock(const Battle *battle)
{
    const Routes *routes = battle->routes;
    return routes->routes[routes->route_count - 1].dock != routes->routes[0].dock;
}

static bool is_from_first_dock(const Battle *battle, int32_t route)
{
    return battle->routes->routes[route].dock == battle->routes->routes[0].dock;
}

static void second_landing_marks(Self *self, const Incident *on)
{
    for (int32_t route = on->battle->routes->route_count - 1; route >= 0; route--)
        mark_route(on->battle, route, !is_from_first_dock(on->battle, route));
    marks_follow_bends(on->battle);
}

static int32_t second_landing_opens(const Self *self, const Subject *of, int32_t open)
{
    return open &&
           (from_half_way(of->battle, of->wave) || is_from_first_dock(of->battle, of->route));
}

static int32_t night(const Self *self, const Subject *of, int32_t in_sight)
{
    bool lit = pirate_is(of->pirate, STATUS_BURN) || pirate_is(of->pirate, STATUS_SPOTTED);
    int32_t near = self->figures[0] * RANGE_UNIT + RANGE_UNIT / 2;
    return in_sight && (lit || in_range(of->tower->at, pirate_tile(of->pirate), near));
}

static bool in_even_waves(const Battle *battle, int32_t wave)
{
    return wave % 2 == 1;
}

static bool floods(const Battle *battle, Point at)
{
    if (battle_height(battle, at) != 1)
        return false;
    Rect near = rect_around(at, FLOOD_TILES);
    FOR_EACH_POINT(tile, near)
        if (map_contains(&battle->map, tile) && tile_is_water(map_tile(&battle->map, tile)))
            return true;
    return false;
}

static bool has_low_road(const Battle *battle)
{
    return touches_route(battle, floods);
}

static void spring_tide_marks(Self *self, const Incident *on)
{
    mark_where(on->battle, floods);
}

static int32_t spring_tide_slows(const Self *self, const Subject *of, int32_t speed)
{
    bool wading = in_even_waves(of->battle, of->battle->wave) &&
                  pirate_treads(of->battle, of->pirate, SPOT_LAW);
    return more_if(wading, speed, -self->figures[0]);
}

static int32_t spring_tide_swamps(const Self *self, const Subject *of, int32_t reload)
{
    bool swamped = in_even_waves(of->battle, of->battle->wave) &&
                   battle_spot_has(of->battle, of->at, SPOT_LAW);
    return more_if(swamped, reload, self->figures[1]);
}

static int32_t gale(const Self *self, const Subject *of, int32_t speed)
{
    Point velocity = of->pirate->velocity;
    bool across = int_abs(velocity.x) > int_abs(velocity.y);
    return more_if(across, speed, int_sign(velocity.x) * self->figures[0]);
}

static void mires_mark(Self *self, const Incident *on)
{
    const Route *route = &on->battle->routes->routes[0];
    for (int32_t i = 1; i <= MIRES; i++) {
        int32_t first = route->length * i / (MIRES + 1) - MIRE_TILES / 2;
        mark_stretch(on->battle, route, first, first + MIRE_TILES, true);
    }
    marks_follow_bends(on->battle);
}

static int32_t mires_slow(const Self *self, const Subject *of, int32_t speed)
{
    bool mired = pirate_treads(of->battle, of->pirate, SPOT_LAW);
    return more_by(speed, mired ? -self->figures[0] : self->figures[1]);
}

/* One stands near each of several places along the first route, on a side that the seed picks. */
static void stones_mark(Self *self, const Incident *on)
{
    const Map *map = battle_first_map(on->battle);
    const Route *route = &on->battle->routes->routes[0];
    for (int32_t i = 1; i <= STONES; i++) {
        Point beside = route->tiles[route->length * i / (STONES + 2)];
        uint64_t first = hash_int(on->battle->arena->hash, i) % DIRECTIONS;
        for (uint64_t side = first; side < first + DIRECTIONS; side++) {
            Point at = point_stride(beside, (Direction)(side % DIRECTIONS), STONE_TILES);
            if (!tile_is_buildable(map_tile(map, at)) ||
                point_chebyshev(at, on->battle->routes->hoard) <= HOARD_CLEARANCE)
                continue;
            mark(on->battle, at, !tile_is_lane(map_tile(&on->battle->map, at)));
            break;
        }
    }
}

static int32_t stones_hallow(const Self *self, const Subject *of, int32_t might)
{
    bool hallowed = battle_spot_has(of->battle, of->at, SPOT_LAW);
    return more_by(might, hallowed ? self->figures[0] : -self->figures[1]);
}

static bool is_under_trees(const Battle *battle, Point at)
{
    for (Direction side = 0; side < (Direction)DIRECTIONS_STRAIGHT; side++)
        if (map_tile(&battle->map, point_step(at, side)) == TILE_JUNGLE)
            return tile_is_lane(map_tile(&battle->map, at));
    return false;
}

static bool has_canopy(const Battle *battle)
{
    return touches_route(battle, is_under_trees);
}

static void canopy_marks(Self *self, const Incident *on)
{
    mark_where(on->battle, is_under_trees);
}

static int32_t canopy_shelters(const Self *self, const Subject *of, int32_t damage)
{
    bool sheltered = of->hit->kind == HIT_DIRECT && pirate_treads(of->battle, of->pirate, SPOT_LAW);
    return more_if(sheltered, damage, -self->figures[0]);
}

/* clang-format off */
const LawInfo law_info[] = {
    {{"eruption", "Eruption", SAYS("Half way through, lava closes the marked lane."),
      .reacts[ON_SURVEY] = eruption_marks, .modifies[STAT_ROUTE_OPEN] = eruption_closes},
     "cracked lane, which lava will close", "lava", "#'", "%%", has_split, from_half_way},
    {{"second-landing", "Second landing", SAYS("Half way through, boats start to use the other dock."),
      .reacts[ON_SURVEY] = second_landing_marks, .modifies[STAT_ROUTE_OPEN] = second_landing_opens},
     "lane that is quiet, for now", NULL, "#?", "", has_second_dock, from_half_way},
    {{"night", "Night",
      SAYS1("Past ", 2, " tiles, towers see only who is alight, spotted or just hit."),
      .modifies[STAT_IN_SIGHT] = night},
     .suits = NULL},
    {{"spring-tide", "Spring tide",
      SAYS2("In even waves, floods slow pirates ", 35, "% and reloading ", 200, "%."),
      .reacts[ON_SURVEY] = spring_tide_marks,
      .modifies = {[STAT_SPEED] = spring_tide_slows, [STAT_RELOAD] = spring_tide_swamps}},
     "low ground, which will flood", "flood", " _", "~~", has_low_road, in_even_waves},
    {{"gale", "Westerly gale", SAYS1("Pirates go ", 40, "% faster eastward, and as much slower westward."),
      .modifies[STAT_SPEED] = gale},
     .suits = NULL},
    {{"mires", "Mires", SAYS2("Three mires slow pirates by ", 60, "%. Elsewhere they go ", 20, "% faster."),
      .reacts[ON_SURVEY] = mires_mark, .modifies[STAT_SPEED] = mires_slow},
     NULL, "mire", "", "oo", has_narrow_lane, NULL},
    {{"stones", "Standing stones", SAYS2("A tower on a stone does ", 80, "% more, any other ", 20, "% less."),
      .reacts[ON_SURVEY] = stones_mark, .modifies[STAT_MIGHT] = stones_hallow},
     NULL, "standing stone", "", "||", has_narrow_lane, NULL},
    {{"canopy", "Canopy", SAYS1("On lane beside jungle, pirates take ", 60, "% less from shots."),
      .reacts[ON_SURVEY] = canopy_marks, .modifies[STAT_DAMAGE] = canopy_shelters},
     NULL, "lane under the trees", "", "#&", has_canopy, NULL},
};
/* clang-format on */

int32_t law_count(void)
{
    return COUNT_OF(law_info);
}

const char *law_id(int32_t law)
{
    return law == NONE ? "none" : law < law_count() ? law_info[law].rule.id : NULL;
}

uint32_t laws_suited(const Battle *battle)
{
    uint32_t laws = 0;
    for (int32_t law = 0; law < law_count(); law++)
        laws |= (uint32_t)(!law_info[law].suits || law_info[law].suits(battle)) << law;
    return laws;
}

bool law_strikes(const Battle *battle, int32_t wave)
{
    int32_t law = battle->setup.law;
    return law != NONE && (!law_info[law].strikes || law_info[law].strikes(battle, wave));
}
