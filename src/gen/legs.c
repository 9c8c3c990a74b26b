#include "gen/legs.h"

#include "base/mem.h"
#include "gen/pathfind.h"

static int32_t target_of(const Layout *layout)
{
    return (layout->goal.least + layout->goal.most) / 2;
}

LegSearch legs_begin(Layout *layout, const void *context)
{
    return (LegSearch){.layout = layout,
                       .context = context,
                       .span = int_max(target_of(layout) - layout->count, 1),
                       .distance =
                           int_max(point_manhattan(layout_head(layout), layout->goal.at), 1)};
}

int32_t legs_slack(const LegSearch *search)
{
    const Layout *layout = search->layout;
    return target_of(layout) - layout->count -
           point_manhattan(layout_head(layout), layout->goal.at);
}

int32_t legs_terrain_score(const LegSearch *search, Point to)
{
    const Layout *layout = search->layout;
    Point head = layout_head(layout);
    int32_t count = layout->count + point_manhattan(head, to);
    int32_t left = point_manhattan(to, layout->goal.at);
    /* A lane that nears the goal too early either blocks its own way in or makes a poor map. */
    bool early = (int64_t)left * (3 * search->span + 4 * search->distance) <
                 (int64_t)(layout->goal.least - count) * 2 * search->distance;
    if (count + left > layout->goal.most || early || count == layout->count ||
        !layout_allows(layout, to))
        return 0;
    int32_t cost = COST_EASY + layout_cost(layout, to) +
                   layout_cost(layout, (Point){(head.x + to.x) / 2, (head.y + to.y) / 2});
    return int_clamp(400 * COST_EASY * COST_EASY / (cost * cost), 1, 100);
}

void legs_offer(LegSearch *search, Point to, int32_t odds)
{
    int32_t suitability = legs_terrain_score(search, to);
    if (suitability > 0 && odds > 0 && search->offer_count < OFFERS_MAX) {
        search->offers[search->offer_count] = to;
        search->odds[search->offer_count++] = odds * suitability;
    }
}

int32_t legs_distance_score(const LegSearch *search, Point to)
{
    const Layout *layout = search->layout;
    int32_t to_go =
        int_max(target_of(layout) - layout->count - point_manhattan(layout_head(layout), to), 0);
    /* With a goal near the start, the lane should still range widely before it closes in. */
    int32_t ideal = int_max(int_scale(search->distance, to_go, search->span),
                            int_min(to_go / 2, (layout->width + layout->height) / 4));
    int32_t miss = int_abs(point_manhattan(to, layout->goal.at) - ideal) * layout->node_size;
    miss = int_min(miss * 8 / layout->spec->spacing, 1000);
    return int_max(6400 / (64 + miss * miss), 1);
}

void legs_offer_around(LegSearch *search, int32_t leg)
{
    Layout *layout = search->layout;
    Point head = layout_head(layout);
    if (point_manhattan(head, layout->goal.at) <= 2 * leg)
        legs_offer(search, layout->goal.at, 10000);
    for (int32_t i = 0; i < 2 * OFFERS_MAX && search->offer_count < OFFERS_MAX / 2; i++) {
        Point to = rng_point(&layout->rng, rect_around(head, leg));
        if (2 * point_chebyshev(head, to) > leg && layout_passable(layout, to))
            legs_offer(search, to, legs_distance_score(search, to));
    }
}

/* A leg that bends may come out too long for the goal to be met. */
static bool can_meet_goal(const Layout *layout)
{
    int32_t left = point_manhattan(layout_head(layout), layout->goal.at);
    return left > 0 ? layout->count + left <= layout->goal.most : layout_at_goal(layout);
}

static bool draw_leg(LegSearch *search, const LegRules *rules, int32_t *tries)
{
    Layout *layout = search->layout;
    int32_t count = layout->count;
    search->offer_count = 0;
    rules->offer(search);
    layout->work += OFFERS_MAX;
    for (int32_t pick;
         (pick = rng_weighted(&layout->rng, search->odds, search->offer_count)) >= 0;) {
        if (rules->draw(layout, search->offers[pick]) && can_meet_goal(layout))
            return true;
        layout_rewind(layout, count);
        search->odds[pick] = 0;
        --*tries;
    }
    return false;
}

bool legs_run(LegSearch *search, const LegRules *rules)
{
    Layout *layout = search->layout;

    int32_t tries = rules->tries_per_leg *
                    (2 + 2 * search->span / (layout->chunk_size.x + layout->chunk_size.y));
    int32_t *starts = mem_resize(NULL, (size_t)tries, sizeof *starts);
    int32_t furthest = 0, setbacks = 0;
    while (!point_equal(layout_head(layout), layout->goal.at) && tries-- > 0) {
        starts[search->legs] = layout->count;
        if (draw_leg(search, rules, &tries)) {
            search->legs++;
            setbacks = layout->count > furthest ? 0 : setbacks;
            furthest = int_max(furthest, layout->count);
        } else if (search->legs > 0) {
            search->legs = int_max(search->legs - 1 - setbacks++, 0);
            layout_rewind(layout, starts[search->legs]);
        } else {
            break;
        }
    }
    free(starts);
    return layout_at_goal(layout);
}

static void offer_detours(LegSearch *search)
{
    legs_offer_around(search, 3 * search->layout->spacing);
}

bool legs_draw_with_detours(Layout *layout)
{
    LegSearch search = legs_begin(layout, NULL);
    return legs_run(&search, &(LegRules){offer_detours, pathfind_line, 2});
}
