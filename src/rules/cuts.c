/*
 * One depth-first search from the hoard finds every cut at once (Tarjan's articulation points), so
 * a bot may ask of every site. Straight steps are enough: a diagonal needs both tiles beside it.
 */
#include "rules/cuts.h"

#include "rules/ways.h"

/* The tiles below it in the search are those whose order is from its own to its `latest`. */
typedef struct {
    int32_t order; /* in which it was reached, from 1, or 0 if it was not */
    int32_t latest;
    int32_t earliest; /* the least order that the tiles below it are next to */
    int32_t parent;
    uint8_t sides_tried;
    bool dock_below;
} CutTile;

static bool is_passable(const Battle *battle, const FlowCosts *costs, Point at)
{
    const Tower *tower = battle_tower_at(battle, at);
    return map_contains(&battle->map, at) &&
           costs->weights[map_tile(&battle->map, at)] != FLOW_BLOCKED &&
           (!tower || tower->kind == TOWER_BARRICADE);
}

/* Hands a finished tile's findings to its parent, and returns the parent. */
static int32_t tile_finish(CutTile *tiles, int32_t index, int32_t reached)
{
    CutTile *tile = &tiles[index];
    tile->latest = reached;
    if (tile->parent != NONE) {
        CutTile *parent = &tiles[tile->parent];
        parent->earliest = int_min(parent->earliest, tile->earliest);
        parent->dock_below |= tile->dock_below;
    }
    return tile->parent;
}

static CutTile *search_run(const Battle *battle, FlowCosts costs)
{
    const Map *map = &battle->map;
    CutTile *tiles = mem_zeroed(map_area(map), sizeof *tiles);
    for (int32_t dock = 0; dock < battle->routes->dock_count; dock++)
        tiles[map_index(map, battle->routes->docks[dock])].dock_below = true;
    int32_t index = map_index(map, battle->routes->hoard), reached = 1;
    tiles[index] = (CutTile){.order = reached, .earliest = reached, .parent = NONE};
    while (index != NONE) {
        CutTile *tile = &tiles[index];
        if (tile->sides_tried == DIRECTIONS_STRAIGHT) {
            index = tile_finish(tiles, index, reached);
            continue;
        }
        Point at = point_step(map_point(map, index), (Direction)tile->sides_tried++);
        if (!is_passable(battle, &costs, at))
            continue;
        CutTile *next = &tiles[map_index(map, at)];
        if (next->order > 0) {
            tile->earliest = int_min(tile->earliest, next->order);
        } else {
            next->order = next->earliest = ++reached;
            next->parent = index;
            index = map_index(map, at);
        }
    }
    return tiles;
}

/* Lane crews are searched as monkeys are, since on a broken lane they cross the same tiles. */
static const CutTile *search_for(const Battle *battle, Gait gait, Tide tide)
{
    Arena *arena = battle->arena;
    TileCache *search = gait == GAIT_WADE ? &arena->cuts_wading : &arena->cuts_on_foot[tide];
    uint64_t key = battle->tower_key + battle->land_key;
    if (!search->tiles || search->key != key) {
        free(search->tiles);
        FlowCosts costs = gait_costs(battle, gait == GAIT_WADE ? GAIT_WADE : GAIT_COUNTRY, tide);
        *search = (TileCache){key, search_run(battle, costs)};
    }
    return search->tiles;
}

/* The neighbour on that side, if a tower on the site would cut it off from the hoard; or NULL. */
static const CutTile *severed_side(const Map *map, const CutTile *tiles, Point site, Direction side)
{
    Point at = point_step(site, side);
    if (!map_contains(map, at))
        return NULL;
    int32_t index = map_index(map, site);
    const CutTile *tile = &tiles[map_index(map, at)];
    bool severed = tile->order > 0 && tile->parent == index && tile->earliest >= tiles[index].order;
    return severed ? tile : NULL;
}

bool site_cuts_off(const Battle *battle, Point site)
{
    if (battle->arena->keeps_to_lane)
        return false;
    const CutTile *tiles = search_for(battle, GAIT_LANE, TIDE_HIGH);
    for (Direction side = 0; side < (Direction)DIRECTIONS_STRAIGHT; side++) {
        const CutTile *severed = severed_side(&battle->map, tiles, site, side);
        if (severed && severed->dock_below)
            return true;
    }
    return false;
}

static bool site_strands(const Battle *battle, Point site, int32_t kind, int32_t route, Point at)
{
    Gait gait = pirate_info[kind].gait;
    if (gait == GAIT_FLY || (gait == GAIT_LANE && battle->arena->keeps_to_lane))
        return false;
    Tide tide = way_tide(battle, gait, route, (Tide)battle_wave(battle)->tide);
    const CutTile *tiles = search_for(battle, gait, tide);
    int32_t order = tiles[map_index(&battle->map, at)].order;
    for (Direction side = 0; side < (Direction)DIRECTIONS_STRAIGHT; side++) {
        const CutTile *severed = severed_side(&battle->map, tiles, site, side);
        if (severed && order >= severed->order && order <= severed->latest)
            return true;
    }
    return point_equal(site, at);
}

/* Before the launch a guardian may be walled in, since he then comes round by sea. */
static bool site_strands_guardian(const Battle *battle, Point site)
{
    if (battle->phase != PHASE_WAVE || battle_wave(battle)->turns > 0)
        return false;
    int32_t count;
    const Crew *crews = battle_crews(battle, battle->wave, &count);
    for (const Crew *crew = crews; crew < crews + count; crew++)
        if (crew->route == NONE && site_strands(battle, site, crew->kind, NONE, crew->from))
            return true;
    return false;
}

bool site_walls_in(const Battle *battle, Point site)
{
    for (int32_t i = 0; i < battle->pirates.count; i++) {
        const Pirate *pirate = &battle->pirates.items[i];
        int32_t route = battle->crews.items[pirate->crew].route;
        if (site_strands(battle, site, pirate->kind, route, pirate->anchor))
            return true;
    }
    return site_strands_guardian(battle, site);
}
