/*
 * A branch meets the main lane at a junction: a straight stub whose tip is just outside every
 * claim. From tip to tip it is drawn like any other lane, so it touches nothing else.
 */
#include "gen/branches.h"

#include "gen/ends.h"
#include "gen/legs.h"
#include "gen/pathfind.h"

enum { JUNCTIONS_MAX = 64, PAIRS_TRIED = 2, DOCKS_TRIED = 6, FORD_SPACINGS_MAX = 4 };

/* A stretch of the main lane, in percent. */
typedef struct {
    int32_t from, to;
} Stretch;

static const Stretch split_leaves = {11, 30}, ford_leaves = {31, 50}, rejoins = {71, 90};
static const Stretch feeder_joins = {15, 60}, feeder_may_join = {10, 80};

typedef struct {
    int32_t node;
    Direction outward;
    Point tip;
    bool on_left; /* of the main lane */
} Junction;

typedef struct {
    Junction list[JUNCTIONS_MAX];
    int32_t count;
} Junctions;

static bool near_other_branch(const Layout *layout, int32_t node)
{
    for (int32_t i = 1; i < layout->lane_count; i++) {
        const Lane *lane = &layout->lanes[i];
        if (int_abs(node - lane->leaves) <= 2 * layout->clearance ||
            int_abs(node - lane->joins) <= 2 * layout->clearance)
            return true;
    }
    return false;
}

static void add_junctions(const Layout *layout, int32_t node, Junctions *junctions)
{
    Direction in = layout->nodes[node].heading, out = layout->nodes[node + 1].heading;
    for (Direction side = NORTH; side <= WEST && junctions->count < JUNCTIONS_MAX; side++) {
        Point tip = point_stride(layout->nodes[node].at, side, layout->clearance + 1);
        bool on_left = side == direction_turn(in, 3) || side == direction_turn(out, 3);
        if (layout_passable(layout, tip) && !layout_claim(layout, tip))
            junctions->list[junctions->count++] = (Junction){node, side, tip, on_left};
    }
}

static void find_junctions(const Layout *layout, Stretch stretch, Junctions *junctions)
{
    int32_t length = layout_lane_end(layout, 0), clear = 2 * layout->clearance + 1;
    int32_t first = int_max((length * stretch.from + 99) / 100, clear);
    int32_t last = int_min(length * stretch.to / 100, length - clear) - 1;
    junctions->count = 0;
    for (int32_t node = first; node <= last; node += 1 + (last - first) * 2 / JUNCTIONS_MAX)
        if (!near_other_branch(layout, node))
            add_junctions(layout, node, junctions);
}

static void leave_by(Layout *layout, LaneRole role, const Junction *junction)
{
    layout_open_lane(layout, role, junction->node);
    Point at = layout->nodes[junction->node].at;
    while (!point_equal(at, junction->tip))
        layout_put(layout, at = point_step(at, junction->outward), junction->outward);
}

/* Sets the goal so that the branch has from `least` to `most` nodes once it has joined. */
static void set_goal(Layout *layout, const Junction *junction, int32_t least, int32_t most)
{
    int32_t base = layout_lane(layout)->first - (layout->clearance + 1);
    layout->goal = (Goal){junction->tip, base + least, base + most};
}

static void join_by(Layout *layout, const Junction *junction)
{
    Direction inward = direction_turn(junction->outward, 2);
    for (int32_t i = 0; i <= layout->clearance; i++)
        layout_put(layout, point_step(layout_head(layout), inward), inward);
    layout->lanes[layout->lane_count - 1].joins = junction->node;
}

static int32_t ford_length_max(const Layout *layout, int32_t bypassed)
{
    return int_min(bypassed * 3 / 5, FORD_SPACINGS_MAX * layout->spacing);
}

/* Lower is better. A ford should be short, and a split long enough with few detours. */
static int32_t pair_cost(const Layout *layout, LaneRole role, const Junction *from,
                         const Junction *to)
{
    int32_t direct = point_manhattan(from->tip, to->tip) + 2 * (layout->clearance + 1);
    int32_t bypassed = to->node - from->node;
    if (role == ROLE_SPLIT)
        return bypassed - direct / 2 + (from->on_left == to->on_left ? 0 : bypassed);
    if (from->on_left != to->on_left || direct > ford_length_max(layout, bypassed))
        return INT32_MAX;
    return 2 * direct + (layout_is_water(layout, from->tip) ? 0 : direct) - bypassed / 4;
}

/* Takes the best pair out of the lists. */
static bool take_pair(const Layout *layout, LaneRole role, Junctions *starts, Junctions *ends,
                      Junction pair[2])
{
    int32_t best = INT32_MAX, start = 0, end = 0;
    for (int32_t i = 0; i < starts->count; i++) {
        for (int32_t j = 0; j < ends->count; j++) {
            int32_t score = pair_cost(layout, role, &starts->list[i], &ends->list[j]);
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

/*
 * Tries the cheapest path first, as the quickest test that there is any. If that is too short, it
 * is drawn again with detours.
 */
static bool draw_between(Layout *layout, LaneRole role, const Junction pair[2])
{
    int32_t bypassed = pair[1].node - pair[0].node;
    leave_by(layout, role, &pair[0]);
    if (role == ROLE_FORD)
        set_goal(layout, &pair[1], 0, ford_length_max(layout, bypassed));
    else
        set_goal(layout, &pair[1], bypassed, bypassed * 7 / 5);
    int32_t stub = layout->count;
    if (!pathfind_line(layout, pair[1].tip))
        return false;
    if (layout_at_goal(layout))
        return true;
    layout_rewind(layout, stub);
    return legs_draw_with_detours(layout);
}

/*
 * Whether the branch is valid but would make a poor map. A split close beside the main lane plays
 * as one wide lane, a split that is mostly over water hides the coast, a long ford on dry land
 * looks like a canal, and any branch that passes close to the hoard is hard to read.
 */
static bool is_poor(const Layout *layout)
{
    int32_t first = layout_lane(layout)->first, crowded = 0, dry = 0;
    for (int32_t i = first + layout->clearance + 1; i < layout->count; i++) {
        Node node = layout->nodes[i];
        if (point_chebyshev(node.at, layout->hoard) <= layout->clearance + 2)
            return true;
        crowded += layout_is_crowded(layout, node.at, node.heading);
        dry += !layout_is_water(layout, node.at);
    }
    if (layout_lane(layout)->role == ROLE_FORD)
        return 2 * dry > 5 * layout->spacing;
    return 3 * crowded > layout->count - first || 2 * dry < layout->count - first;
}

/* A split or a ford often has to go round the outside of the island, so it may cross any water. */
static bool add_loop(Layout *layout, LaneRole role, Stretch leaves)
{
    Junctions starts, ends;
    Junction pair[2];
    int32_t cost_max = layout->cost_max;
    layout->cost_max = COST_OUTER_SEA;
    find_junctions(layout, leaves, &starts);
    find_junctions(layout, rejoins, &ends);
    bool added = false;
    for (int32_t i = 0; i < PAIRS_TRIED && !added && take_pair(layout, role, &starts, &ends, pair);
         i++) {
        if (draw_between(layout, role, pair) && !(layout->strict && is_poor(layout))) {
            join_by(layout, &pair[1]);
            added = ends_open_to_sea(layout);
        }
        layout_keep_lanes(layout, layout->lane_count - !added);
    }
    layout->cost_max = cost_max;
    return added;
}

bool branch_add_split(Layout *layout)
{
    return add_loop(layout, ROLE_SPLIT, split_leaves);
}

bool branch_add_ford(Layout *layout)
{
    return add_loop(layout, ROLE_FORD, ford_leaves);
}

/* The junction that makes this dock's route nearest in length to the first dock's. */
static const Junction *junction_for_dock(const Layout *layout, const Junctions *junctions)
{
    const Junction *best = NULL;
    int32_t head_start = layout_lane_end(layout, 0) * (layout->strict ? 25 : 40) / 100;
    int32_t least = INT32_MAX,
            drawn = layout->count - layout_lane(layout)->first + layout->clearance;
    for (const Junction *junction = junctions->list; junction < junctions->list + junctions->count;
         junction++) {
        int32_t direct = point_manhattan(layout_head(layout), junction->tip);
        int32_t shorter = junction->node - drawn - direct * 9 / 8;
        int32_t score = shorter + 2 * direct;
        if (shorter >= 0 && shorter <= head_start && direct >= layout->clearance + 2 &&
            layout_allows(layout, junction->tip) && score < least) {
            least = score;
            best = junction;
        }
    }
    return best;
}

static bool apart_from_docks(const Layout *layout)
{
    Point dock = layout->nodes[layout_lane(layout)->first].at;
    for (int32_t i = 0; i < layout->lane_count - 1; i++) {
        Node other = layout->nodes[layout->lanes[i].first];
        if (other.heading == NOWHERE &&
            point_chebyshev(dock, other.at) * layout->node_size < 2 * layout->spec->spacing - 1)
            return false;
    }
    return true;
}

static bool draw_feeder(Layout *layout, const Junctions *junctions)
{
    Direction seaward = (Direction)rng_below(&layout->rng, DIRECTIONS_STRAIGHT);
    if (layout->land->coast != NOWHERE)
        seaward = layout->land->coast;
    /* The dock goes on the coast that faces a random point near a junction. */
    int32_t spread = 3 * layout->spacing;
    Point inland = junctions->list[rng_below(&layout->rng, junctions->count)].tip;
    inland = rng_point(&layout->rng, rect_around(inland, spread));
    if (!ends_add_dock(layout, ROLE_FEEDER, inland, seaward) || !apart_from_docks(layout))
        return false;
    const Junction *junction = junction_for_dock(layout, junctions);
    if (!junction)
        return false;
    set_goal(layout, junction, 0, junction->node + 1);
    if (!pathfind_line(layout, junction->tip))
        return false;
    join_by(layout, junction);
    return ends_open_to_sea(layout);
}

bool branch_add_dock(Layout *layout)
{
    Junctions junctions;
    find_junctions(layout, layout->strict ? feeder_joins : feeder_may_join, &junctions);
    int32_t lanes = layout->lane_count;
    for (int32_t i = 0; i < DOCKS_TRIED && junctions.count > 0; i++) {
        if (draw_feeder(layout, &junctions))
            return true;
        layout_keep_lanes(layout, lanes);
    }
    return false;
}
