#include "gen/build.h"

#include "gen/attempts.h"
#include "gen/caches.h"
#include "gen/carve.h"
#include "gen/obstacles.h"
#include "gen/validate.h"

/* Painting costs time for each tile, so a large map gets fewer tries. */
enum {
    PAINTINGS_MIN = 3,
    PAINTINGS_MAX = 200,
    PAINTED_TILES_MAX = 1 << 21,
    EFFORT_OF_FALLBACK = 5
};

static bool paint(Map *map, const Layout *layout)
{
    Footprint footprint = footprint_of(layout);
    carve_lanes(map, layout->land, &footprint);
    obstacles_grow(map, layout, &footprint);
    Verdict verdict = validate_island(map, &footprint, layout->spec->length);
    if (verdict == VERDICT_SHORTCUT) {
        obstacles_block_shortcuts(map, &footprint);
        verdict = validate_island(map, &footprint, layout->spec->length);
    }
    if (verdict == VERDICT_VALID)
        caches_bury(map, layout, &footprint);
    footprint_free(&footprint);
    return verdict == VERDICT_VALID;
}

static bool build_in(Map *map, const Land *land, const LaneSpec *spec, const LaneStyleInfo *style,
                     int32_t effort)
{
    int32_t paintings = int_min(PAINTED_TILES_MAX / (int32_t)map_area(map), PAINTINGS_MAX);
    paintings = (PAINTINGS_MIN + paintings) * effort / EFFORT_FULL + 1;
    Layout layout = layout_new(spec, land);
    Attempts attempts = attempts_begin(&layout, style, effort);
    bool built = false;
    while (!built && paintings-- > 0 && attempts_next(&attempts))
        built = paint(map, &layout);
    layout_free(&layout);
    return built;
}

static bool worth_trying(const Land *land, const LaneSpec *spec)
{
    Rect bounds = spec_bounds(spec, land);
    return spec->length >= spec_length_min(spec) && spec->length <= spec_length_max(spec, land) &&
           bounds.width > 0 && bounds.height > 0 &&
           (spec->chunk == NOT_GIVEN || spec->chunk > spec->lane_width);
}

/*
 * On a large map, the search for an extra can use up all the work allowed, so a second try goes
 * without the extras.
 */
static bool build_by_fallback(Map *map, const Land *land, const LaneSpec *spec)
{
    if (build_in(map, land, spec, fallback_style, EFFORT_OF_FALLBACK))
        return true;
    LaneSpec bare = spec_without_extras(spec);
    bool asks_less =
        bare.docks != spec->docks || bare.branches != spec->branches || bare.hoard != spec->hoard;
    return asks_less && build_in(map, land, &bare, fallback_style, EFFORT_OF_FALLBACK);
}

BuildResult build_island(Map *map, const Land *land, const LaneSpec *spec, int32_t effort)
{
    if (!worth_trying(land, spec))
        return BUILT_NOTHING;
    if (build_in(map, land, spec, lane_styles[spec->style], effort))
        return BUILT_IN_STYLE;
    return build_by_fallback(map, land, spec) ? BUILT_BY_FALLBACK : BUILT_NOTHING;
}
