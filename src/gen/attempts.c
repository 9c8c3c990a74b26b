#include "gen/attempts.h"

#include "base/mem.h"
#include "gen/branches.h"
#include "gen/chunks.h"
#include "gen/ends.h"
#include "gen/length.h"

enum { ATTEMPTS_MAX = 16000, WORK_MAX = 12000000, WORK_PER_NODE = 4, EXTRAS_MISSED_MAX = 1 };

/* An attempt can take seconds on a long lane, so it is stopped this far past the bound on work. */
enum { OVERRUN_MAX = 4000000 };

/* What each kind of failure adds to the penalty, and the penalty that relaxes each standard. */
enum { PENALTY_OF_ENDS = 1, PENALTY_OF_BRANCHES = 1, PENALTY_OF_LANE = 4 };
enum { PENALTY_TO_SHRINK = 6, PENALTY_TO_ENTER_WATER = 20, PENALTY_TO_CROWD = 200 };

/* The share of a lane that may cross water. Each step of a biome's tolerance adds as much again. */
enum { WET_PERCENT = 12 };

Attempts attempts_begin(Layout *layout, const LaneStyleInfo *style, int32_t effort)
{
    const LaneSpec *spec = layout->spec;
    layout->rng =
        rng_stream(spec->seed, style->is_fallback ? "serpentine" : lane_style_name(spec->style));
    /* Branches match the style that was asked for, even when the fallback draws the main lane. */
    layout->turn_cost = lane_styles[spec->style]->turn_cost;

    if (style->prepare)
        style->prepare(layout);
    int64_t work = WORK_MAX + (int64_t)WORK_PER_NODE * layout->width * layout->height;
    work = work * effort / 100;
    layout->work_limit = work + OVERRUN_MAX;
    return (Attempts){.layout = layout,
                      .style = style,
                      .attempts_left = ATTEMPTS_MAX * effort / 100,
                      .work_max = work,
                      .penalty = style->is_fallback ? PENALTY_TO_CROWD : 0};
}

/* A chunk's side, in CHUNK_PARTS of a node. */
static int32_t choose_size(const Attempts *attempts, ChunkRange range, int32_t extent, bool crowded)
{
    Layout *layout = attempts->layout;
    if (layout->spec->chunk != NOT_GIVEN)
        return layout->spec->chunk / layout->node_size * CHUNK_PARTS;
    int32_t unit = attempts->style->uneven ? 1 : CHUNK_PARTS,
            spacing = layout->spacing * CHUNK_PARTS / unit;
    int32_t least = spacing * range.least / (crowded ? 150 : 100);
    int32_t most = spacing * range.most / 100;
    int32_t length = layout->target_length / layout->node_size * (CHUNK_PARTS / unit);
    if (range.steps_max && most * range.steps_max < length)
        most = 3 * length / range.steps_max;
    int32_t size = rng_between(&layout->rng, least, most);
    if (attempts->penalty >= PENALTY_TO_SHRINK && layout->strict)
        size = rng_between(&layout->rng, least, size);
    return int_clamp(size * unit, (layout_clearance_min(layout) + 1) * CHUNK_PARTS,
                     extent / 3 * CHUNK_PARTS);
}

static void choose_chunks(const Attempts *attempts, bool crowded)
{
    Layout *layout = attempts->layout;
    const LaneStyleInfo *style = attempts->style;
    bool wide = layout->width >= layout->height;
    int32_t x =
        choose_size(attempts, wide ? style->along : style->across, layout->bounds.width, crowded);
    int32_t y =
        choose_size(attempts, wide ? style->across : style->along, layout->bounds.height, crowded);
    layout->chunk_size = (Point){x / CHUNK_PARTS, y / CHUNK_PARTS};
    layout->chunk_fraction = (Point){x % CHUNK_PARTS, y % CHUNK_PARTS};
    layout->chunk_phase = rng_point(&layout->rng, (Rect){0, 0, CHUNK_PARTS, CHUNK_PARTS});
}

/*
 * Walkers cut the corners of a wide lane, by an amount that depends on the style. The target is
 * scaled by the ratio seen in earlier attempts.
 */
static int32_t target_length_of(const Attempts *attempts)
{
    int32_t length = attempts->layout->spec->length;
    return attempts->walked ? (int32_t)(length * attempts->drawn / attempts->walked) : length;
}

/* A lane must keep near land and away from itself, until the penalty has grown too high. */
static void choose_limits(Attempts *attempts)
{
    static const int32_t cost_limits[] = {COST_SHALLOWS, COST_SHALLOWS, COST_SEA, COST_OUTER_SEA};
    Layout *layout = attempts->layout;
    int32_t water_tolerance = biome_info[layout->land->biome].water_tolerance +
                              attempts->penalty / PENALTY_TO_ENTER_WATER;
    layout->cost_max = cost_limits[int_min(water_tolerance, COUNT_OF(cost_limits) - 1)];
    layout->strict = attempts->penalty < PENALTY_TO_CROWD;
    bool crowded = !layout->strict && rng_percent(&layout->rng, 50);
    layout->target_length = target_length_of(attempts);
    choose_chunks(attempts, crowded);
    int32_t roomy =
        int_max(layout->spec->spacing * 2 / 3, layout->spec->lane_width + 1) / layout->node_size;
    int32_t most = int_min(layout->chunk_size.x, layout->chunk_size.y) - 1;
    attempts->clearance =
        int_clamp(crowded ? roomy / 2 : roomy, layout_clearance_min(layout), most);
    layout_set_clearance(layout, attempts->clearance);
}

/* Whether to go on without a branch or a dock. An extra is skipped once it has cost a retry. */
static bool may_skip(Attempts *attempts, bool needed)
{
    return !needed && attempts->extras_missed++ >= EXTRAS_MISSED_MAX;
}

static bool add_docks(Attempts *attempts)
{
    const LaneSpec *spec = attempts->layout->spec;
    if (spec->docks > 1 && attempts->layout->strict)
        layout_set_clearance(attempts->layout, attempts->clearance);
    for (int32_t i = 1; i < spec->docks; i++)
        if (!branch_add_dock(attempts->layout) && !may_skip(attempts, spec->needs_docks))
            return false;
    return true;
}

static bool add_loop(Attempts *attempts, Branches branch, bool (*add)(Layout *layout))
{
    Layout *layout = attempts->layout;
    if (!(layout->spec->branches & branch))
        return true;
    /* A loop may have to squeeze past the main lane here and there. */
    layout_set_clearance(layout, int_max(attempts->clearance - 1, layout_clearance_min(layout)));
    return add(layout) || may_skip(attempts, layout->spec->needs_branches);
}

/* A split is the hardest to fit, so it goes first, unless it is an extra and docks are needed. */
static bool add_branches(Attempts *attempts)
{
    Layout *layout = attempts->layout;
    bool docks_first = layout->spec->needs_docks && !layout->spec->needs_branches;
    return (!docks_first || add_docks(attempts)) &&
           add_loop(attempts, BRANCH_SPLIT, branch_add_split) &&
           (docks_first || add_docks(attempts)) && add_loop(attempts, BRANCH_FORD, branch_add_ford);
}

/* A lane that is mostly over water would hide the shape of the land. */
static bool too_wet(const Layout *layout)
{
    int32_t wet = 0;
    for (int32_t i = 0; i < layout->count; i++)
        wet += layout_is_water(layout, layout->nodes[i].at);
    int32_t percent = WET_PERCENT * (1 + biome_info[layout->land->biome].water_tolerance);
    return layout->strict && 100 * wet > percent * layout->count;
}

/* A lane one tile wide needs no check, since its goal has already bounded its length. */
static bool keeps_length(const Layout *layout)
{
    return layout->spec->lane_width == 1 ||
           length_meets(length_of_layout(layout), layout->spec->length);
}

static bool draw_main(Attempts *attempts)
{
    Layout *layout = attempts->layout;
    if (!attempts->style->draw(layout))
        return false;
    if (layout->spec->lane_width > 1) {
        attempts->drawn += (layout->count - 1) * layout->node_size + 1;
        attempts->walked += length_of_layout(layout);
    }
    return keeps_length(layout) && ends_open_to_sea(layout) && !too_wet(layout);
}

/* Returns the penalty for its failure, or 0 for success. */
static int32_t attempt(Attempts *attempts)
{
    Layout *layout = attempts->layout;
    layout_keep_lanes(layout, 0);
    choose_limits(attempts);
    if (!ends_begin(layout))
        return PENALTY_OF_ENDS;
    if (!draw_main(attempts))
        return PENALTY_OF_LANE;
    if (!add_branches(attempts) || !keeps_length(layout))
        return PENALTY_OF_BRANCHES;
    if (attempts->style->decorate)
        attempts->style->decorate(layout);
    return 0;
}

bool attempts_next(Attempts *attempts)
{
    while (attempts->attempts_left-- > 0 && attempts->layout->work < attempts->work_max) {
        int32_t penalty = attempt(attempts);
        /* An attempt that was cut short is discarded, so that more effort gives the same island. */
        if (penalty == 0)
            return attempts->layout->work <= attempts->layout->work_limit;
        attempts->penalty += penalty;
    }
    return false;
}
