/* Attempts at a whole set of lanes. */
#include "gen/layout.h"

#include "base/mem.h"
#include "gen/branches.h"
#include "gen/chunks.h"
#include "gen/ends.h"
#include "gen/length.h"

enum { ATTEMPTS_MAX = 16000, WORK_MAX = 12000000, WORK_PER_NODE = 4, WISHES_REFUSED_MAX = 1 };

/* An attempt may run this far past the bound on work. On a long lane, one could take seconds. */
enum { OVERRUN_MAX = 4000000 };

/* What each kind of failure adds to the strain, and the strain at which each thing is given up. */
enum { STRAIN_OF_ENDS = 1, STRAIN_OF_BRANCHES = 1, STRAIN_OF_LANE = 4 };
enum { STRAIN_TO_SHRINK = 6, STRAIN_TO_WADE = 20, STRAIN_TO_CROWD = 200 };

/* The share of a lane that may be causeway, and as much again for each step of a biome's wading. */
enum { WET_PERCENT = 12 };

Layout layout_begin(Plan *plan, const LaneStyleInfo *style, int32_t effort)
{
    plan->rng = rng_stream(plan->brief->seed, style->name);

    if (style->prepare)
        style->prepare(plan);
    int64_t work = WORK_MAX + (int64_t)WORK_PER_NODE * plan->width * plan->height;
    work = work * effort / 100;
    plan->work_limit = work + OVERRUN_MAX;
    return (Layout){.plan = plan,
                    .style = style,
                    .attempts_left = ATTEMPTS_MAX * effort / 100,
                    .work_max = work,
                    .strain = style->last_resort ? STRAIN_TO_CROWD : 0};
}

/* In UNEVEN parts of a node. */
static int32_t draw_size(const Layout *layout, PitchRange range, int32_t extent, bool crowded)
{
    Plan *plan = layout->plan;
    if (plan->brief->chunk != NOT_GIVEN)
        return plan->brief->chunk / plan->zoom * UNEVEN;
    int32_t unit = layout->style->uneven ? 1 : UNEVEN, spacing = plan->spacing * UNEVEN / unit;
    int32_t least = spacing * range.least / (crowded ? 150 : 100);
    int32_t most = spacing * range.most / 100;
    int32_t length = plan->aim / plan->zoom * (UNEVEN / unit);
    if (range.steps_max && most * range.steps_max < length)
        most = 3 * length / range.steps_max;
    int32_t size = rng_between(&plan->rng, least, most);
    if (layout->strain >= STRAIN_TO_SHRINK && plan->fussy)
        size = rng_between(&plan->rng, least, size);
    return int_clamp(size * unit, (plan_reach_min(plan) + 1) * UNEVEN, extent / 3 * UNEVEN);
}

static void draw_chunks(const Layout *layout, bool crowded)
{
    Plan *plan = layout->plan;
    const LaneStyleInfo *style = layout->style;
    bool wide = plan->width >= plan->height;
    int32_t x = draw_size(layout, wide ? style->along : style->across, plan->bounds.width, crowded);
    int32_t y =
        draw_size(layout, wide ? style->across : style->along, plan->bounds.height, crowded);
    plan->pitch = (Point){x / UNEVEN, y / UNEVEN};
    plan->stretch = (Point){x % UNEVEN, y % UNEVEN};
    plan->phase = rng_point(&plan->rng, (Rect){0, 0, UNEVEN, UNEVEN});
}

/* How much of a wide lane is lost on its bends depends on the style, so it is learnt by trial. */
static int32_t aim_of(const Layout *layout)
{
    int32_t length = layout->plan->brief->length;
    return layout->walked ? (int32_t)(length * layout->drawn / layout->walked) : length;
}

/* A lane keeps near land and leaves room between its passes, for as long as it can afford to. */
static void set_terms(Layout *layout)
{
    static const int32_t ceilings[] = {COST_SHALLOWS, COST_SHALLOWS, COST_SEA, COST_OFFING};
    Plan *plan = layout->plan;
    int32_t wading = biome_info[plan->land->biome].wading + layout->strain / STRAIN_TO_WADE;
    plan->ceiling = ceilings[int_min(wading, COUNT_OF(ceilings) - 1)];
    plan->fussy = layout->strain < STRAIN_TO_CROWD;
    bool crowded = !plan->fussy && rng_percent(&plan->rng, 50);
    plan->aim = aim_of(layout);
    draw_chunks(layout, crowded);
    int32_t roomy = int_max(plan->brief->spacing * 2 / 3, plan->brief->lane_width + 1) / plan->zoom;
    int32_t most = int_min(plan->pitch.x, plan->pitch.y) - 1;
    layout->reach = int_clamp(crowded ? roomy / 2 : roomy, plan_reach_min(plan), most);
    plan_set_reach(plan, layout->reach);
}

/* A wish that finds no room is worth another lane or two, and no more. */
static bool forgo(Layout *layout, bool needed)
{
    return !needed && layout->wishes_refused++ >= WISHES_REFUSED_MAX;
}

static bool add_docks(Layout *layout)
{
    const Brief *brief = layout->plan->brief;
    if (brief->docks > 1 && layout->plan->fussy)
        plan_set_reach(layout->plan, layout->reach);
    for (int32_t i = 1; i < brief->docks; i++)
        if (!branch_add_dock(layout->plan) && !forgo(layout, brief->needs_docks))
            return false;
    return true;
}

static bool add_loop(Layout *layout, Branches branch, bool (*add)(Plan *plan))
{
    Plan *plan = layout->plan;
    if (!(plan->brief->branches & branch))
        return true;
    /* A loop may have to squeeze past the main lane here and there. */
    plan_set_reach(plan, int_max(layout->reach - 1, plan_reach_min(plan)));
    return add(plan) || forgo(layout, plan->brief->needs_branches);
}

/* A split is the hardest to find room for, but one that is only wished for must wait its turn. */
static bool add_branches(Layout *layout)
{
    Plan *plan = layout->plan;
    bool docks_first = plan->brief->needs_docks && !plan->brief->needs_branches;
    return (!docks_first || add_docks(layout)) &&
           add_loop(layout, BRANCH_SPLIT, branch_add_split) && (docks_first || add_docks(layout)) &&
           add_loop(layout, BRANCH_FORD, branch_add_ford);
}

/* A lane that is mostly causeway would bury the shape of the land. */
static bool too_wet(const Plan *plan)
{
    int32_t wet = 0;
    for (int32_t i = 0; i < plan->count; i++)
        wet += plan_is_wet(plan, plan->nodes[i].at);
    int32_t percent = WET_PERCENT * (1 + biome_info[plan->land->biome].wading);
    return plan->fussy && 100 * wet > percent * plan->count;
}

/* A narrow lane is its own middle line, which the goal has kept to length. */
static bool keeps_length(const Plan *plan)
{
    return plan->brief->lane_width == 1 || length_meets(length_of_plan(plan), plan->brief->length);
}

static bool draw_main(Layout *layout)
{
    Plan *plan = layout->plan;
    if (!layout->style->draw(plan))
        return false;
    if (plan->brief->lane_width > 1) {
        layout->drawn += (plan->count - 1) * plan->zoom + 1;
        layout->walked += length_of_plan(plan);
    }
    return keeps_length(plan) && ends_open_to_sea(plan) && !too_wet(plan);
}

/* Returns the strain that it adds, which is none if it succeeds. */
static int32_t attempt(Layout *layout)
{
    Plan *plan = layout->plan;
    plan_keep_lanes(plan, 0);
    set_terms(layout);
    if (!ends_begin(plan))
        return STRAIN_OF_ENDS;
    if (!draw_main(layout))
        return STRAIN_OF_LANE;
    if (!add_branches(layout) || !keeps_length(plan))
        return STRAIN_OF_BRANCHES;
    if (layout->style->furnish)
        layout->style->furnish(plan);
    return 0;
}

bool layout_next(Layout *layout)
{
    while (layout->attempts_left-- > 0 && layout->plan->work < layout->work_max) {
        int32_t strain = attempt(layout);
        /* An attempt that was cut short is not the one that more effort would make. */
        if (strain == 0)
            return layout->plan->work <= layout->plan->work_limit;
        layout->strain += strain;
    }
    return false;
}
