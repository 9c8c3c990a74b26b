/* Carves a maze over the chunks, depth first, until it meets the hoard. Its stack is the lane. */
#include "base/mem.h"
#include "gen/chunks.h"
#include "gen/lanes/styles.h"
#include "gen/lanes/trek.h"

enum { TURN_ODDS = 3 };

static int32_t chunk_index(const Plan *plan, Point at)
{
    return at.y / plan->pitch.y * (plan->width / plan->pitch.x + 1) + at.x / plan->pitch.x;
}

static Point chunk_beside(const Plan *plan, Direction heading)
{
    return chunk_middle(plan, point_step(chunk_of(plan, plan_head(plan)), heading));
}

static bool carve_onward(const Trek *trek, const bool *visited)
{
    Plan *plan = trek->plan;
    int32_t odds[DIRECTIONS_STRAIGHT];
    for (Direction heading = NORTH; heading <= WEST; heading++) {
        Point to = chunk_beside(plan, heading);
        int32_t ease = trek_ease(trek, to);
        odds[heading] =
            ease && !visited[chunk_index(plan, to)] ? ease * (10 + trek_pace(trek, to)) : 0;
        odds[heading] *= heading == plan_heading(plan) ? 1 : TURN_ODDS;
    }
    plan->work += DIRECTIONS_STRAIGHT;
    for (int32_t pick; (pick = rng_weighted(&plan->rng, odds, DIRECTIONS_STRAIGHT)) >= 0;) {
        if (plan_line(plan, chunk_beside(plan, (Direction)pick)))
            return true;
        odds[pick] = 0;
    }
    return false;
}

static bool draw(Plan *plan)
{
    Trek trek = trek_begin(plan, NULL);
    int32_t start = plan->count, chunks = chunk_index(plan, (Point){plan->width, plan->height}) + 1;
    bool *visited = mem_zeroed((size_t)chunks, sizeof *visited);
    while (!point_equal(plan_head(plan), plan->hoard)) {
        visited[chunk_index(plan, plan_head(plan))] = true;
        if (carve_onward(&trek, visited))
            continue;
        if (plan->count == start)
            break;
        plan_rewind(plan, plan->count - int_abs(point_dot(direction_offset(plan_heading(plan)),
                                                          plan->pitch)));
    }
    free(visited);
    return plan_at_goal(plan);
}

const LaneStyleInfo dfs_style = {
    .name = "dfs",
    .takes_chunk = true,
    .along = {.least = 100, .most = 100},
    .across = {.least = 100, .most = 100},
    .turn_cost = 25,
    .draw = draw,
};
