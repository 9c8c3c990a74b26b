/*
 * A branch meets the main lane at a port: a straight stub that reaches just clear of every shadow.
 * Between its ports it is drawn like any other lane, so it touches nothing else.
 */
#include "gen/branches.h"

#include "gen/ends.h"
#include "gen/lanes/styles.h"
#include "gen/search.h"

enum { PORTS_MAX = 64, PAIRS_TRIED = 2, DOCKS_TRIED = 6, FORD_SPACINGS_MAX = 4 };

/* A stretch of the main lane, in percent. */
typedef struct {
    int32_t from, to;
} Stretch;

static const Stretch split_leaves = {11, 30}, ford_leaves = {31, 50}, rejoins = {71, 90};
static const Stretch feeder_joins = {15, 60}, feeder_may_join = {10, 80};

typedef struct {
    int32_t node;
    Direction outward;
    Point mouth;
    bool on_left; /* of the main lane */
} Port;

typedef struct {
    Port list[PORTS_MAX];
    int32_t count;
} Ports;

static bool near_junction(const Plan *plan, int32_t node)
{
    for (int32_t i = 1; i < plan->lane_count; i++) {
        const Lane *lane = &plan->lanes[i];
        if (int_abs(node - lane->leaves) <= 2 * plan->reach ||
            int_abs(node - lane->joins) <= 2 * plan->reach)
            return true;
    }
    return false;
}

static void add_ports(const Plan *plan, int32_t node, Ports *ports)
{
    Direction in = plan->nodes[node].heading, out = plan->nodes[node + 1].heading;
    for (Direction side = NORTH; side <= WEST && ports->count < PORTS_MAX; side++) {
        Point mouth = point_stride(plan->nodes[node].at, side, plan->reach + 1);
        bool on_left = side == direction_turn(in, 3) || side == direction_turn(out, 3);
        if (plan_passable(plan, mouth) && !plan_shadow(plan, mouth))
            ports->list[ports->count++] = (Port){node, side, mouth, on_left};
    }
}

static void find_ports(const Plan *plan, Stretch stretch, Ports *ports)
{
    int32_t length = plan_lane_end(plan, 0), clear = 2 * plan->reach + 1;
    int32_t first = int_max((length * stretch.from + 99) / 100, clear);
    int32_t last = int_min(length * stretch.to / 100, length - clear) - 1;
    ports->count = 0;
    for (int32_t node = first; node <= last; node += 1 + (last - first) * 2 / PORTS_MAX)
        if (!near_junction(plan, node))
            add_ports(plan, node, ports);
}

static void leave_by(Plan *plan, Role role, const Port *port)
{
    plan_open_lane(plan, role, port->node);
    Point at = plan->nodes[port->node].at;
    while (!point_equal(at, port->mouth))
        plan_put(plan, at = point_step(at, port->outward), port->outward);
}

/* Sets the goal for a lane that has from `least` to `most` nodes once it has joined at the port. */
static void aim_at(Plan *plan, const Port *port, int32_t least, int32_t most)
{
    int32_t base = plan_lane(plan)->first - (plan->reach + 1);
    plan->goal = (Goal){port->mouth, base + least, base + most};
}

static void join_by(Plan *plan, const Port *port)
{
    Direction inward = direction_turn(port->outward, 2);
    for (int32_t i = 0; i <= plan->reach; i++)
        plan_put(plan, point_step(plan_head(plan), inward), inward);
    plan->lanes[plan->lane_count - 1].joins = port->node;
}

static int32_t ford_length_max(const Plan *plan, int32_t bypassed)
{
    return int_min(bypassed * 3 / 5, FORD_SPACINGS_MAX * plan->spacing);
}

/* Lower is better. A ford should be short, and a split long enough with few detours. */
static int32_t misfit(const Plan *plan, Role role, const Port *from, const Port *to)
{
    int32_t direct = point_manhattan(from->mouth, to->mouth) + 2 * (plan->reach + 1);
    int32_t bypassed = to->node - from->node;
    if (role == ROLE_SPLIT)
        return bypassed - direct / 2 + (from->on_left == to->on_left ? 0 : bypassed);
    if (from->on_left != to->on_left || direct > ford_length_max(plan, bypassed))
        return INT32_MAX;
    return 2 * direct + (plan_is_wet(plan, from->mouth) ? 0 : direct) - bypassed / 4;
}

/* Takes the best pair out of the lists. */
static bool take_pair(const Plan *plan, Role role, Ports *starts, Ports *ends, Port pair[2])
{
    int32_t best = INT32_MAX, start = 0, end = 0;
    for (int32_t i = 0; i < starts->count; i++) {
        for (int32_t j = 0; j < ends->count; j++) {
            int32_t score = misfit(plan, role, &starts->list[i], &ends->list[j]);
            if (score < best) {
                best = score;
                start = i;
                end = j;
            }
        }
    }
    if (best == INT32_MAX)
        return false;
    pair[0] = starts->list[start];
    pair[1] = ends->list[end];
    starts->list[start] = starts->list[--starts->count];
    ends->list[end] = ends->list[--ends->count];
    return true;
}

/* The cheapest way shows whether there is any. One that is too short is redrawn with detours. */
static bool draw_between(Plan *plan, Role role, const Port pair[2])
{
    int32_t bypassed = pair[1].node - pair[0].node;
    leave_by(plan, role, &pair[0]);
    if (role == ROLE_FORD)
        aim_at(plan, &pair[1], 0, ford_length_max(plan, bypassed));
    else
        aim_at(plan, &pair[1], bypassed, bypassed * 7 / 5);
    int32_t stub = plan->count;
    if (!search_line(plan, pair[1].mouth))
        return false;
    if (plan_at_goal(plan))
        return true;
    plan_rewind(plan, stub);
    return astar_route(plan);
}

/*
 * A split that runs beside the main lane is only a wider lane to defend, one that is mostly
 * causeway buries the coast, a long ford on dry land is a canal, and any is confusing where it
 * brushes past the hoard.
 */
static bool is_dull(const Plan *plan)
{
    int32_t first = plan_lane(plan)->first, crowded = 0, dry = 0;
    for (int32_t i = first + plan->reach + 1; i < plan->count; i++) {
        Node node = plan->nodes[i];
        if (point_chebyshev(node.at, plan->hoard) <= plan->reach + 2)
            return true;
        crowded += search_is_crowded(plan, node.at, node.heading);
        dry += !plan_is_wet(plan, node.at);
    }
    if (plan_lane(plan)->role == ROLE_FORD)
        return 2 * dry > 5 * plan->spacing;
    return 3 * crowded > plan->count - first || 2 * dry < plan->count - first;
}

/* A loop often has to go round the outside, so it may take to any water. */
static bool add_loop(Plan *plan, Role role, Stretch leaves)
{
    Ports starts, ends;
    Port pair[2];
    int32_t ceiling = plan->ceiling;
    plan->ceiling = COST_OFFING;
    find_ports(plan, leaves, &starts);
    find_ports(plan, rejoins, &ends);
    bool added = false;
    for (int32_t i = 0; i < PAIRS_TRIED && !added && take_pair(plan, role, &starts, &ends, pair);
         i++) {
        if (draw_between(plan, role, pair) && !(plan->fussy && is_dull(plan))) {
            join_by(plan, &pair[1]);
            added = ends_open_to_sea(plan);
        }
        plan_keep_lanes(plan, plan->lane_count - !added);
    }
    plan->ceiling = ceiling;
    return added;
}

bool branch_add_split(Plan *plan)
{
    return add_loop(plan, ROLE_SPLIT, split_leaves);
}

bool branch_add_ford(Plan *plan)
{
    return add_loop(plan, ROLE_FORD, ford_leaves);
}

/* The port that makes this dock's way to the hoard most like the first one's, with room to bend. */
static const Port *port_for_dock(const Plan *plan, const Ports *ports)
{
    const Port *best = NULL;
    int32_t head_start = plan_lane_end(plan, 0) * (plan->fussy ? 25 : 40) / 100;
    int32_t least = INT32_MAX, ashore = plan->count - plan_lane(plan)->first + plan->reach;
    for (const Port *port = ports->list; port < ports->list + ports->count; port++) {
        int32_t direct = point_manhattan(plan_head(plan), port->mouth);
        int32_t shorter = port->node - ashore - direct * 9 / 8;
        int32_t score = shorter + 2 * direct;
        if (shorter >= 0 && shorter <= head_start && direct >= plan->reach + 2 &&
            plan_allows(plan, port->mouth) && score < least) {
            least = score;
            best = port;
        }
    }
    return best;
}

static bool apart_from_docks(const Plan *plan)
{
    Point dock = plan->nodes[plan_lane(plan)->first].at;
    for (int32_t i = 0; i < plan->lane_count - 1; i++) {
        Node other = plan->nodes[plan->lanes[i].first];
        if (other.heading == NOWHERE &&
            point_chebyshev(dock, other.at) * plan->zoom < 2 * plan->brief->spacing - 1)
            return false;
    }
    return true;
}

static bool draw_feeder(Plan *plan, const Ports *ports)
{
    Direction seaward = (Direction)rng_below(&plan->rng, DIRECTIONS_STRAIGHT);
    if (plan->land->coast != NOWHERE)
        seaward = plan->land->coast;
    /* Across from some port, give or take. */
    int32_t spread = 3 * plan->spacing;
    Point inland = ports->list[rng_below(&plan->rng, ports->count)].mouth;
    inland = rng_point(&plan->rng, rect_around(inland, spread));
    if (!ends_moor(plan, ROLE_FEEDER, inland, seaward) || !apart_from_docks(plan))
        return false;
    const Port *port = port_for_dock(plan, ports);
    if (!port)
        return false;
    aim_at(plan, port, 0, port->node + 1);
    if (!search_line(plan, port->mouth))
        return false;
    join_by(plan, port);
    return ends_open_to_sea(plan);
}

bool branch_add_dock(Plan *plan)
{
    Ports ports;
    find_ports(plan, plan->fussy ? feeder_joins : feeder_may_join, &ports);
    int32_t lanes = plan->lane_count;
    for (int32_t i = 0; i < DOCKS_TRIED && ports.count > 0; i++) {
        if (draw_feeder(plan, &ports))
            return true;
        plan_keep_lanes(plan, lanes);
    }
    return false;
}
