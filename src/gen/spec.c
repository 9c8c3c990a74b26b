/* Fills in what the options leave to the seed. */
#include "gen/spec.h"

#include "base/rng.h"

/* At the default size, and in proportion to the side at others. */
enum { LENGTH_LEAST = 60, LENGTH_MOST = 90 };
enum { SPLIT_ODDS = 55, SECOND_DOCK_ODDS = 34, DOCKS_AND_BRANCHES_ODDS = 25, THIRD_DOCK_ODDS = 20 };

/*
 * Percentages. A default lane fills at most ROOM_FILLED of the land. The others compare the room
 * that a lane has with the least that it needs.
 */
enum { ROOM_FILLED = 55, ROOM_AMPLE = 150, ROOM_TIGHT = 125 };
enum { SPACINGS_IN_A_LANE_MIN = 12 };

static int32_t given_or(int32_t given, int32_t otherwise)
{
    return given == NOT_GIVEN ? otherwise : given;
}

/* About how many tiles a lane has to wander over. */
static int32_t room_of(const Land *land)
{
    return (land->width - 2) * (land->height - 2) * 7 / 10;
}

static int32_t choose_length(Rng *rng, const LaneSpec *spec, const Land *land)
{
    int32_t side = island_side(land->width, land->height);
    int32_t most = LENGTH_MOST * side / ISLAND_SIDE_DEFAULT;
    /* A long thin map has room for a longer lane, unless it must fit the grid of rooms. */
    if (spec->style != LANES_ROOMS)
        most = int_clamp(int_max(land->width, land->height), most, 3 * most);
    most = int_min(most, room_of(land) * ROOM_FILLED / 100 / (spec->lane_width + 2));
    int32_t length = rng_between(rng, most * LENGTH_LEAST / LENGTH_MOST,
                                 most * biome_info[land->biome].length_max / LENGTH_MOST);
    return int_max(length, spec_length_min(spec));
}

/* The biome's spacing is reduced for a short lane, and for a long one that has little room. */
static int32_t spacing_for(const LaneSpec *spec, const Land *land)
{
    int32_t usual = biome_info[land->biome].spacing * island_side(land->width, land->height) /
                    ISLAND_SIDE_DEFAULT;
    int32_t packed = int_scale(room_of(land), 100, spec->length); /* in hundredths */
    int32_t least = spec->lane_width + 2;
    if (packed < least * ROOM_TIGHT)
        return least - 1;
    return int_max(
        least, int_min(int_min(usual, spec->length / SPACINGS_IN_A_LANE_MIN), packed / ROOM_AMPLE));
}

static Point land_nearest_middle(const Land *land, Rect bounds)
{
    Point middle = {land->width / 2, land->height / 2}, best = middle;
    int64_t nearest = INT64_MAX;
    int32_t furthest = int_max(land->width, land->height) / 2;
    for (int32_t ring = 0; ring <= furthest && (int64_t)ring * ring < nearest; ring++) {
        int32_t rows = int_min(ring, land->height / 2);
        for (int32_t y = -rows; y <= rows; y++) {
            for (int32_t x = -ring; x <= ring; x += int_abs(y) == ring ? 1 : 2 * ring) {
                Point at = point_add(middle, (Point){x, y});
                if (rect_contains(bounds, at) && land_level(land, at) >= LEVEL_SHORE &&
                    point_distance_squared(at, middle) < nearest) {
                    nearest = point_distance_squared(at, middle);
                    best = at;
                }
            }
        }
    }
    return best;
}

static void choose_extras(Rng *rng, LaneSpec *spec, const IslandOptions *options)
{
    int32_t branches = rng_percent(rng, SPLIT_ODDS) ? BRANCH_SPLIT : BRANCH_NONE;
    branches |= rng_percent(rng, biome_info[options->biome].ford_odds) ? BRANCH_FORD : BRANCH_NONE;
    int32_t docks = 1;
    if (rng_percent(rng, SECOND_DOCK_ODDS))
        docks = rng_percent(rng, THIRD_DOCK_ODDS) ? 3 : 2;
    spec->docks = given_or(options->docks, docks);
    /* Several docks and branches together are hard to read, so that is rare outside a marsh. */
    if (spec->docks > 1 && !rng_percent(rng, DOCKS_AND_BRANCHES_ODDS))
        branches &= options->biome == BIOME_MARSH ? BRANCH_FORD : BRANCH_NONE;
    spec->branches = (Branches)given_or(options->branches, branches);
    spec->needs_branches = options->branches != NOT_GIVEN;
    spec->needs_docks = options->docks != NOT_GIVEN;
}

LaneSpec spec_choose(const IslandOptions *options, const Land *land)
{
    LaneSpec spec = {.seed = hash_int(seed_hash(&options->seed), given_or(options->reroll, 0)),
                     .style = (LaneStyle)options->lanes,
                     .lane_width = given_or(options->lane_width, 1),
                     .chunk = options->chunk,
                     .hoard_at = options->hoard_at};
    Rng rng = rng_stream(spec.seed, "brief");
    spec.length = given_or(options->length, choose_length(&rng, &spec, land));
    spec.spacing = spacing_for(&spec, land);
    /* A short lane may not reach the middle, and a spiral has no room for both branches. */
    bool centre = rng_percent(&rng, biome_info[land->biome].centre_odds) &&
                  spec.length > int_min(land->width, land->height) &&
                  options->branches != BRANCH_BOTH;
    spec.hoard = (HoardPlace)given_or(options->hoard, centre ? HOARD_CENTRE : HOARD_FAR);
    spec.needs_hoard = options->hoard != NOT_GIVEN;
    if (spec.hoard == HOARD_CENTRE)
        spec.hoard_at = land_nearest_middle(land, spec_bounds(&spec, land));
    choose_extras(&rng, &spec, options);
    return spec;
}

LaneSpec spec_without_extras(const LaneSpec *spec)
{
    LaneSpec bare = *spec;
    bare.docks = spec->needs_docks ? spec->docks : 1;
    bare.branches = spec->needs_branches ? spec->branches : BRANCH_NONE;
    bare.hoard = spec->needs_hoard ? spec->hoard : HOARD_FAR;
    return bare;
}

int32_t spec_length_min(const LaneSpec *spec)
{
    return 8 + 2 * spec->lane_width;
}

int32_t spec_length_max(const LaneSpec *spec, const Land *land)
{
    int32_t packed = land->width * land->height / (spec->lane_width + 1);
    return int_min(packed, 10 * (land->width + land->height));
}

Rect spec_bounds(const LaneSpec *spec, const Land *land)
{
    int32_t margin = 2 + spec->lane_width / 2;
    return (Rect){margin, margin, land->width - 2 * margin, land->height - 2 * margin};
}
