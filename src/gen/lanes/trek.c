/* Draws legs, and backs up. */
#include "gen/lanes/trek.h"

#include "base/mem.h"

static int32_t target_of(const Plan *plan)
{
    return (plan->goal.least + plan->goal.most) / 2;
}

Trek trek_begin(Plan *plan, const void *context)
{
    return (Trek){.plan = plan,
                  .context = context,
                  .span = int_max(target_of(plan) - plan->count, 1),
                  .distance = int_max(point_manhattan(plan_head(plan), plan->goal.at), 1)};
}

int32_t trek_spare(const Trek *trek)
{
    const Plan *plan = trek->plan;
    return target_of(plan) - plan->count - point_manhattan(plan_head(plan), plan->goal.at);
}

int32_t trek_ease(const Trek *trek, Point to)
{
    const Plan *plan = trek->plan;
    Point head = plan_head(plan);
    int32_t count = plan->count + point_manhattan(head, to);
    int32_t left = point_manhattan(to, plan->goal.at);
    /* A lane that nears the goal early either shuts itself out or makes a poor game. */
    bool early = (int64_t)left * (3 * trek->span + 4 * trek->distance) <
                 (int64_t)(plan->goal.least - count) * 2 * trek->distance;
    if (count + left > plan->goal.most || early || count == plan->count || !plan_allows(plan, to))
        return 0;
    int32_t cost = COST_EASY + plan_cost(plan, to) +
                   plan_cost(plan, (Point){(head.x + to.x) / 2, (head.y + to.y) / 2});
    return int_clamp(400 * COST_EASY * COST_EASY / (cost * cost), 1, 100);
}

void trek_offer(Trek *trek, Point to, int32_t odds)
{
    int32_t ease = trek_ease(trek, to);
    if (ease > 0 && odds > 0 && trek->offer_count < OFFERS_MAX) {
        trek->offers[trek->offer_count] = to;
        trek->odds[trek->offer_count++] = odds * ease;
    }
}

int32_t trek_pace(const Trek *trek, Point to)
{
    const Plan *plan = trek->plan;
    int32_t to_go =
        int_max(target_of(plan) - plan->count - point_manhattan(plan_head(plan), to), 0);
    /* With a goal near the start, the lane should still range widely before it closes in. */
    int32_t ideal = int_max(int_scale(trek->distance, to_go, trek->span),
                            int_min(to_go / 2, (plan->width + plan->height) / 4));
    int32_t miss = int_abs(point_manhattan(to, plan->goal.at) - ideal) * plan->zoom;
    miss = int_min(miss * 8 / plan->brief->spacing, 1000);
    return int_max(6400 / (64 + miss * miss), 1);
}

void trek_offer_around(Trek *trek, int32_t leg)
{
    Plan *plan = trek->plan;
    Point head = plan_head(plan);
    if (point_manhattan(head, plan->goal.at) <= 2 * leg)
        trek_offer(trek, plan->goal.at, 10000);
    for (int32_t i = 0; i < 2 * OFFERS_MAX && trek->offer_count < OFFERS_MAX / 2; i++) {
        Point to = rng_point(&plan->rng, rect_around(head, leg));
        if (2 * point_chebyshev(head, to) > leg && plan_passable(plan, to))
            trek_offer(trek, to, trek_pace(trek, to));
    }
}

/* A leg that bends may come out too long for the goal to be met. */
static bool on_course(const Plan *plan)
{
    int32_t left = point_manhattan(plan_head(plan), plan->goal.at);
    return left > 0 ? plan->count + left <= plan->goal.most : plan_at_goal(plan);
}

static bool draw_leg(Trek *trek, const Gait *gait, int32_t *tries)
{
    Plan *plan = trek->plan;
    int32_t count = plan->count;
    trek->offer_count = 0;
    gait->offer(trek);
    plan->work += OFFERS_MAX;
    for (int32_t pick; (pick = rng_weighted(&plan->rng, trek->odds, trek->offer_count)) >= 0;) {
        if (gait->draw(plan, trek->offers[pick]) && on_course(plan))
            return true;
        plan_rewind(plan, count);
        trek->odds[pick] = 0;
        --*tries;
    }
    return false;
}

bool trek_run(Trek *trek, const Gait *gait)
{
    Plan *plan = trek->plan;

    int32_t tries = gait->patience * (2 + 2 * trek->span / (plan->pitch.x + plan->pitch.y));
    int32_t *starts = mem_resize(NULL, (size_t)tries, sizeof *starts);
    int32_t furthest = 0, setbacks = 0;
    while (!point_equal(plan_head(plan), plan->goal.at) && tries-- > 0) {
        starts[trek->legs] = plan->count;
        if (draw_leg(trek, gait, &tries)) {
            trek->legs++;
            setbacks = plan->count > furthest ? 0 : setbacks;
            furthest = int_max(furthest, plan->count);
        } else if (trek->legs > 0) {
            trek->legs = int_max(trek->legs - 1 - setbacks++, 0);
            plan_rewind(plan, starts[trek->legs]);
        } else {
            break;
        }
    }
    free(starts);
    return plan_at_goal(plan);
}
