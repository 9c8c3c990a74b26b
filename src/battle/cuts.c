/*
 * One depth-first search from the hoard finds every cut at once (Tarjan's articulation points), so
 * a bot may ask of every site. Straight steps are enough: a diagonal needs both tiles beside it.
 */
#include "battle/cuts.h"

#include "battle/rules.h"

typedef struct {
    int32_t order;    /* in which it was reached, from 1 */
    int32_t earliest; /* the least order that the tiles below it in the search are next to */
    int32_t parent;
    uint8_t sides_tried;
    bool dock_below;
} Visit;

static bool is_passable(const Battle *battle, const FlowCosts *costs, Point at)
{
    const Tower *tower = battle_tower_at(battle, at);
    return costs->weights[map_tile(&battle->map, at)] != FLOW_BLOCKED &&
           (!tower || tower->kind == TOWER_BARRICADE);
}

/* Hands a finished tile's findings to its parent, and returns the parent. */
static int32_t visit_finish(Visit *visits, int32_t index, bool *cuts)
{
    const Visit *visit = &visits[index];
    if (visit->parent != NONE) {
        Visit *parent = &visits[visit->parent];
        cuts[visit->parent] |= visit->dock_below && visit->earliest >= parent->order;
        parent->earliest = int_min(parent->earliest, visit->earliest);
        parent->dock_below |= visit->dock_below;
    }
    return visit->parent;
}

static void cuts_find(const Battle *battle, bool *cuts)
{
    const Map *map = &battle->map;
    FlowCosts costs = flow_lane_costs(map, TIDE_HIGH);
    Visit *visits = mem_zeroed(map_area(map), sizeof *visits);
    for (int32_t dock = 0; dock < battle->routes->dock_count; dock++)
        visits[map_index(map, battle->routes->docks[dock])].dock_below = true;
    int32_t index = map_index(map, battle->routes->hoard), reached = 1;
    visits[index] = (Visit){.order = reached, .earliest = reached, .parent = NONE};
    while (index != NONE) {
        Visit *visit = &visits[index];
        if (visit->sides_tried == DIRECTIONS_STRAIGHT) {
            index = visit_finish(visits, index, cuts);
            continue;
        }
        Point at = point_step(map_point(map, index), (Direction)visit->sides_tried++);
        if (!is_passable(battle, &costs, at))
            continue;
        Visit *next = &visits[map_index(map, at)];
        if (next->order > 0) {
            visit->earliest = int_min(visit->earliest, next->order);
        } else {
            next->order = next->earliest = ++reached;
            next->parent = index;
            index = map_index(map, at);
        }
    }
    free(visits);
}

bool site_cuts_off(const Battle *battle, Point site)
{
    if (battle->arena->keeps_to_lane)
        return false;
    Cuts *cuts = &battle->arena->cuts;
    uint64_t key = battle->tower_key + battle->land_key;
    if (!cuts->tiles || cuts->key != key) {
        free(cuts->tiles);
        *cuts = (Cuts){key, mem_zeroed(map_area(&battle->map), sizeof *cuts->tiles)};
        cuts_find(battle, cuts->tiles);
    }
    return cuts->tiles[map_index(&battle->map, site)];
}
