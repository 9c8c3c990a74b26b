/* Paints each layout until one passes the validator. */
#include "gen/build.h"

#include "gen/caches.h"
#include "gen/cover.h"
#include "gen/earthworks.h"
#include "gen/hedges.h"
#include "gen/layout.h"
#include "gen/validate.h"

/* Painting costs time for each tile, so a large map gets fewer tries. */
enum {
    PAINTINGS_MIN = 3,
    PAINTINGS_MAX = 200,
    PAINTED_TILES_MAX = 1 << 21,
    EFFORT_OF_FALLBACK = 5
};

static bool paint(Map *map, const Plan *plan)
{
    Track track = track_of(plan);
    earthworks_build(map, plan->land, &track);
    cover_grow(map, plan, &track);
    Verdict verdict = validate_island(map, &track, plan->brief->length);
    if (verdict == VERDICT_SHORTCUT) {
        hedges_grow(map, &track);
        verdict = validate_island(map, &track, plan->brief->length);
    }
    if (verdict == VERDICT_SOUND)
        caches_bury(map, plan, &track);
    track_free(&track);
    return verdict == VERDICT_SOUND;
}

static bool build_in(Map *map, const Land *land, const Brief *brief, const LaneStyleInfo *style,
                     int32_t effort)
{
    int32_t paintings = int_min(PAINTED_TILES_MAX / (int32_t)map_area(map), PAINTINGS_MAX);
    paintings = (PAINTINGS_MIN + paintings) * effort / EFFORT_FULL + 1;
    Plan plan = plan_new(brief, land);
    Layout layout = layout_begin(&plan, style, effort);
    bool built = false;
    while (!built && paintings-- > 0 && layout_next(&layout))
        built = paint(map, &plan);
    plan_free(&plan);
    return built;
}

static bool worth_trying(const Land *land, const Brief *brief)
{
    Rect bounds = brief_bounds(brief, land);
    return brief->length >= brief_length_min(brief) &&
           brief->length <= brief_length_max(brief, land) && bounds.width > 0 &&
           bounds.height > 0 && (brief->chunk == NOT_GIVEN || brief->chunk > brief->lane_width);
}

/* On a large plan, looking for room for a wish can use up all the work that is allowed. */
static bool build_by_last_resort(Map *map, const Land *land, const Brief *brief)
{
    if (build_in(map, land, brief, &serpentine_style, EFFORT_OF_FALLBACK))
        return true;
    Brief bare = brief_without_wishes(brief);
    bool asks_less = bare.docks != brief->docks || bare.branches != brief->branches ||
                     bare.hoard != brief->hoard;
    return asks_less && build_in(map, land, &bare, &serpentine_style, EFFORT_OF_FALLBACK);
}

Built build_island(Map *map, const Land *land, const Brief *brief, int32_t effort)
{
    if (!worth_trying(land, brief))
        return BUILT_NOTHING;
    if (build_in(map, land, brief, lane_styles[brief->style], effort))
        return BUILT_IN_STYLE;
    return build_by_last_resort(map, land, brief) ? BUILT_BY_FALLBACK : BUILT_NOTHING;
}
